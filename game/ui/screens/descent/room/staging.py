"""Shows what a move has paid one line at a time: a charm jumps, and oil and coins fly to their places."""

from dataclasses import dataclass

from game.descent.run import Payout, Run

LINE_SECONDS, FLIGHT_SECONDS, JUMP_SECONDS, FLIGHTS_APART = 0.42, 0.5, 0.38, 0.08


@dataclass
class Flight:
    """A drop of oil or a coin."""

    picture: str
    charm: str
    """Where it comes from; empty for the table."""
    age: float


class Staging:
    """The figures as they are shown, which catch up with the run's."""

    def __init__(self, run: Run) -> None:
        self.jumps: dict[str, float] = {}
        """The seconds since a charm, or the figure of that name, was last set off."""
        self.run = run
        self.catch_up(run)

    @property
    def lines(self) -> tuple[Payout, ...]:
        return self.run.play.payouts[: self._shown]

    @property
    def points(self) -> int:
        return sum(each.gain.points for each in self.lines)

    @property
    def multiplier(self) -> int:
        return 1 + sum(each.gain.multiplier for each in self.lines)

    @property
    def done(self) -> bool:
        return self._shown == len(self.run.play.payouts) and not self.flights

    @property
    def moving(self) -> bool:
        return bool(self.jumps) or not self.done

    def catch_up(self, run: Run) -> None:
        self.run, self.oil, self.coins = run, run.oil, run.coins
        self._shown, self._wait = len(run.play.payouts), 0.0
        self.flights: list[Flight] = []

    def follow(self, run: Run) -> None:
        """A move has been made. Its oil burns at once, and what it pays waits for `advance`."""
        self.catch_up(self.run)
        self.run, self.oil, self.jumps["oil"] = run, max(0, self.oil - run.play.cost), 0

    def advance(self, seconds: float, may_show: bool) -> tuple[Payout | None, list[Flight]]:
        """Returns the line that is now shown, if one is, and the flights that have landed."""
        self.jumps = {name: age + seconds for name, age in self.jumps.items() if age < JUMP_SECONDS}
        self._wait -= seconds
        for flight in self.flights:
            flight.age += seconds
        landed = [flight for flight in self.flights if flight.age >= FLIGHT_SECONDS]
        self.flights = [flight for flight in self.flights if flight.age < FLIGHT_SECONDS]
        for flight in landed:
            self.oil = min(self.run.perks.capacity, self.oil + (flight.picture == "drop"))
            self.coins += flight.picture == "coin"
            self.jumps["oil" if flight.picture == "drop" else "coins"] = 0
        if self.done:
            self.oil, self.coins = self.run.oil, self.run.coins
        due = may_show and self._wait <= 0 and self._shown < len(self.run.play.payouts)
        return self._show_next() if due else None, landed

    def _show_next(self) -> Payout:
        payout = self.run.play.payouts[self._shown]
        self._shown, self._wait, gain = self._shown + 1, LINE_SECONDS, payout.gain
        stirred = ((payout.charm, 1), ("points", gain.points), ("multiplier", gain.multiplier))
        self.jumps |= {name: 0 for name, amount in stirred if name and amount}
        pictures = ["drop"] * gain.oil + ["coin"] * gain.coins
        self.flights += [Flight(each, payout.charm, -FLIGHTS_APART * at) for at, each in enumerate(pictures)]
        return payout
