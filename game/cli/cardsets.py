"""The commands `import` and `cardsets`, and the option `--cards`."""

import json
import signal
from argparse import Namespace

from game.cardsets.shelf import LICENCE_FILE, CardSet, Shelf
from game.cli.output import complain, show_progress
from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.files.errors import printable
from game.content.files.leftovers import sweep_imports
from game.engine.errors import UserError


def import_sets(args: Namespace) -> None:
    """Sets that cannot be used are named, but fail the command only if there is no other."""
    from game.cardsets.importing import Import

    shelf = Shelf()
    sweep_imports(shelf.home)
    work = Import([args.path], shelf, Catalog().decks())
    work.on_progress = lambda: show_progress(f"{work.share:4.0%}  {printable(work.name)[:50]}")
    # As Ctrl+C does, so that nothing is left behind.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        work.run()
        show_progress("")
        if not work.staged:
            raise UserError("\n".join(work.problems))
        for staged in work.staged:
            kept = shelf.keep(staged.cards)
            print(json.dumps(_facts(kept)) if args.json else f"Imported {_line(kept)}")
            for remark in staged.remarks:
                complain(f"{kept.id}: {remark}")
        for problem in work.problems:
            complain(problem)
    finally:
        work.close()
        signal.signal(signal.SIGTERM, handler)


def list_sets(args: Namespace) -> None:
    shelf = Shelf()
    sweep_imports(shelf.home)
    for each in shelf.all():
        print(json.dumps(_facts(each)) if args.json else _line(each))
    for problem in shelf.problems:
        complain(problem)


def chosen_cards(args: Namespace, deck: Deck) -> dict[str, str]:
    """What `--cards` asks for, as a set's id by its deck's."""
    if (name := getattr(args, "cards", None)) is None:
        return {}
    shelf = Shelf()
    chosen = shelf.get(name)
    if chosen.deck != deck.id:
        others = [each.id for each in shelf.all() if each.deck == deck.id]
        advice = f"; choose from {', '.join(others[:8])}" if others else ""
        raise UserError(f"the card set '{chosen.id}' is for the {chosen.deck} deck, not {deck.id}{advice}")
    return {deck.id: chosen.id}


def _facts(cards: CardSet) -> dict[str, object]:
    return {
        "id": cards.id,
        "name": cards.name,
        "deck": cards.deck,
        "faces": len(cards.faces()),
        "backs": len(cards.backs()),
        "author": cards.author,
        "licence": cards.licence,
    }


def _line(cards: CardSet) -> str:
    licence = cards.licence or (cards.papers and f"see {printable(cards.folder / LICENCE_FILE)}")
    credit = "".join(f"; {part}" for part in (cards.author, licence) if part)
    return f"{cards.id}: {cards.name}, {len(cards.faces())} faces for the {cards.deck} deck{credit}"
