"""An event played out round by round, in TRF's result codes."""

from collections import Counter
from random import Random
from typing import NamedTuple

from tests.generator.pairing import Pair, round_robin_pairs, swiss_pairs
from tests.generator.plan import Plan

STANDARD = {"1": 1, "+": 1, "F": 1, "U": 1, "=": 0.5, "H": 0.5}
_BOARD_ORDER_GAP = 30


class Cell(NamedTuple):
    opponent: int = 0
    colour: str = "-"
    result: str = "Z"  # a blank: no result yet
    boards: str = ""  # a team's results from board 1 down


class Play:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.random = plan, Random(plan.seed)
        numbers = range(1, plan.size + 1)
        strengths = sorted((self.random.randint(1500, 2500) for _ in numbers), reverse=True)
        self.ratings = dict(zip(numbers, strengths, strict=True))
        self.cells: dict[int, list[Cell]] = {number: [] for number in numbers}
        self._present = {number: self._attendance() for number in numbers}
        self._met: dict[int, set[int]] = {number: set() for number in numbers}
        self._score = dict.fromkeys(numbers, 0.0)
        self._whites: Counter[int] = Counter()
        self._had_free_point: set[int] = set()
        for round_number in range(1, plan.paired_rounds + 1):
            self._play_round(round_number)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def board_rating(self, team: int, board: int) -> int:
        return self.ratings[team] - _BOARD_ORDER_GAP * board

    def _attendance(self) -> range:
        plan, last = self.plan, self.plan.scheduled_rounds
        late = not plan.cycles and self.chance(plan.late_entries)
        first = min(self.random.randint(2, 3), last) if late else 1
        if first < last and self.chance(plan.withdrawals):
            last = self.random.randint(first, last - 1)
        return range(first, last + 1)

    def _play_round(self, round_number: int) -> None:
        for cells in self.cells.values():
            cells.append(Cell())
        plan = self.plan
        pairs = (
            round_robin_pairs(plan.size, round_number)
            if plan.cycles
            else self._pair_swiss(round_number)
        )
        for white, black in pairs:
            first, second = self._meet(white, black, round_number)
            self.cells[white][-1] = Cell(black, "w", *first)
            self.cells[black][-1] = Cell(white, "b", *second)
            self._met[white].add(black)
            self._met[black].add(white)
            self._whites[white] += 1
            self._whites[black] -= 1
        for number, cells in self.cells.items():
            self._score[number] += STANDARD.get(cells[-1].result, 0)
            if cells[-1].result in "+FU":
                self._had_free_point.add(number)

    def _pair_swiss(self, round_number: int) -> list[Pair]:
        ranked = []
        for number, rounds in self._present.items():
            if round_number in rounds and self.chance(self.plan.byes):
                codes = "HHHHZZ" if self.plan.lawful else "FHHHZZ"
                self.cells[number][-1] = Cell(result=self.random.choice(codes))
            elif round_number in rounds:
                ranked.append(number)
        ranked.sort(key=lambda number: (-self._score[number], self.random.random()))
        if len(ranked) % 2:
            eligible = (number for number in ranked[::-1] if number not in self._had_free_point)
            odd = next(eligible, ranked[-1])
            ranked.remove(odd)
            self.cells[odd][-1] = Cell(result="U")
        whites, barred = self._whites, self._met
        if self.plan.lawful:
            whites = Counter({number: self._too_much_white(number) for number in ranked})
            alike = {side: {n for n in ranked if whites[n] == side} for side in (-2, 2)}
            barred = {n: self._met[n] | alike.get(whites[n], set()) for n in ranked}
        return [
            (one, other) if whites[one] <= whites[other] else (other, one)
            for one, other in swiss_pairs(ranked, barred)
        ]

    def _too_much_white(self, number: int) -> int:
        """2 must have Black and -2 White (C.04.1); 1 and -1 would rather."""
        played = "".join(one.colour for one in self.cells[number] if one.result in "1=0")
        lead = played.count("w") - played.count("b")
        return {"ww": 2, "bb": -2}.get(played[-2:], lead)

    def _meet(self, white: int, black: int, round_number: int) -> list[tuple[str, str]]:
        """Each side's result, and its boards."""
        plan = self.plan
        came = [round_number in self._present[number] for number in (white, black)]
        if not all(came):
            outcome = "".join("+" if present else "-" for present in came)
        elif round_number == plan.paired_rounds and self.chance(plan.pending):
            outcome = "  "
        else:
            outcome = self._forfeit()
        if outcome or not plan.boards:
            return [(code, code * plan.boards) for code in outcome or self._game(white, black)]
        # One game at least is played, or the match would be a forfeit.
        played = self.random.randrange(plan.boards)
        games = [
            (board != played and self._forfeit()) or self._game(white, black)
            for board in range(plan.boards)
        ]
        sides = ["".join(side) for side in zip(*games, strict=True)]
        first, second = (sum(STANDARD.get(code, 0) for code in side) for side in sides)
        outcome = "10" if first > second else "01" if first < second else "=="
        return list(zip(outcome, sides, strict=True))

    def _forfeit(self) -> str:
        if self.chance(self.plan.double_forfeits):
            return "--"
        return self.random.choice(("+-", "-+")) if self.chance(self.plan.forfeits) else ""

    def _game(self, white: int, black: int) -> str:
        if self.chance(self.plan.draws):
            return "=="
        gap = self.ratings[black] - self.ratings[white]
        return "10" if self.chance(1 / (1 + 10 ** (gap / 800))) else "01"
