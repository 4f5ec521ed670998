"""What kind of event to make."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random


@dataclass(frozen=True)
class Plan:
    """The same plan always gives the same file. Every float is a chance, from 0 to 1."""

    seed: int = 0
    size: int = 12  # players, or teams
    rounds: int = 5  # of a Swiss
    cycles: int = 0  # of a round robin; 0 is a Swiss
    boards: int = 0  # 0 is an individual event
    byes: float = 0  # F, H or Z in a Swiss; the odd one out gets U in any case
    forfeits: float = 0
    double_forfeits: float = 0
    withdrawals: float = 0
    late_entries: float = 0  # in a Swiss
    unrated: float = 0
    draws: float = 0.3
    three_one_zero: bool = False  # for teams, the match points
    half_point_bye: bool = False  # a player's pairing-allocated bye is worth a draw
    game_points: bool = False  # they are the teams' primary score
    start: date = date(2026, 6, 1)
    stop_after: int | None = None  # the event is in progress
    pending: float = 0  # games of the latest round that have no result yet
    lawful: bool = False  # a Swiss keeps the limits on colours, and gives no F

    @property
    def scheduled_rounds(self) -> int:
        return self.cycles * (self.size - 1 + self.size % 2) or self.rounds

    @property
    def paired_rounds(self) -> int:
        return min(self.stop_after or self.scheduled_rounds, self.scheduled_rounds)

    @property
    def system(self) -> str:
        return ("team-" if self.boards else "") + ("round-robin" if self.cycles else "swiss")


def random_plan(seed: int) -> Plan:
    """A small event of any kind, with many ties and many unplayed rounds."""
    random = Random(f"plan {seed}")
    cycles = random.choice((0, 0, 0, 0, 1, 1, 2))
    boards = random.choice((0, 0, 0, 0, 0, 0, 2, 3, 4, 4))
    rounds = random.randint(3, 7 if boards else 9)
    size = random.randint(4, 10 // cycles + 1) if cycles else rounds + random.randint(3, 12)
    plan = Plan(
        seed,
        size,
        rounds,
        cycles,
        boards,
        byes=random.choice((0, 0.05, 0.15)),
        forfeits=random.choice((0, 0.05, 0.15)),
        double_forfeits=random.choice((0, 0, 0.04)),
        withdrawals=random.choice((0, 0.1, 0.2)),
        late_entries=random.choice((0, 0.1)),
        unrated=random.choice((0, 0, 0, 0.2)),
        draws=random.choice((0.1, 0.3, 0.6)),
        three_one_zero=random.random() < 0.2,
        half_point_bye=random.random() < 0.2,
        game_points=bool(boards) and random.random() < 0.35,
        start=random.choice((date(2025, 6, 1), date(2026, 6, 1))),
    )
    if random.random() < 0.15:
        return replace(plan, stop_after=random.randint(1, plan.scheduled_rounds - 1))
    return plan
