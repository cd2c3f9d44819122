"""The promises worked out again through the engine alone, with every legal move and no lower bound."""

from functools import cache

from game.engine.moves import is_build


class Unpruned:
    def __init__(self, rules):
        self.rules = rules
        self.moves, self.solutions, self.fewest = map(cache, (self.moves, self.solutions, self.fewest))

    def moves(self, state):
        """Each legal move and where it leads. With one pack and no talon, cards go home by themselves."""
        return [
            (move, self._dropped(self.rules.apply(state, move)[0])) for move in self.rules.legal_moves(state)
        ]

    def _dropped(self, state):
        if state.stock:
            return state
        while self.rules.packs == 1 and (homes := self.rules.home_moves(state)):
            state = self.rules.apply(state, homes[0])[0]
        return state._replace(columns=tuple(sorted(state.columns)))

    def solutions(self, state, builds):
        """Every win of at most so many builds, as the cards moved and whether each was parked."""
        found = {()} if state.won else set()
        for move, after in self.moves(state) if builds or state.stock or self.rules.packs > 1 else ():
            if not is_build(move):
                found |= self.solutions(after, builds)
            elif builds:
                cards = tuple(card[:2] for card in state.stack_at(move.source)[-move.size :])
                build = cards, not state.stack_at(move.target)
                found |= {tuple(sorted((build, *rest))) for rest in self.solutions(after, builds - 1)}
        return found

    def fewest(self, state, builds):
        further = [self.fewest(after, builds - 1) for _, after in self.moves(state)] if builds else []
        return min([len(state.cards), *further])

    def makes_par(self, state, par, sight, random):
        """One try of the n-build player at an endgame."""
        for left in range(par, 0, -1):
            looks = {after: self.fewest(after, min(sight, left) - 1) for _, after in self.moves(state)}
            if not looks:
                break
            state = random.choice([after for after, cards in looks.items() if cards == min(looks.values())])
        return state.won
