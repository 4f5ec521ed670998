"""One seeded event through c07lint and through gacrux, value by value and tie by tie."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import edition_on
from c07lint.tiebreak.groups import Group, split
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.ranking import Applied, rank
from tests.generator import generate, random_plan
from tests.oracle import differences
from tests.oracle.gacrux import Answer, Column, ask_gacrux
from tests.read.support import read_trf

_CUTS, _MEDIANS = ("", "/C1", "/C2"), ("/M1", "/M2")
_LISTS_AN_EVENT = 4


def _each(names: str, *options: Sequence[str]) -> list[str]:
    codes = names.split()
    for choices in options:
        codes = [code + choice for code in codes for choice in choices]
    return codes


def valued_codes(teams: bool) -> list[str]:
    scores = ("", ":MP", ":GP") if teams else ("",)
    codes = [
        *_each("BPG BWG REP TPR PTP APRO APPO"),
        *_each("WIN WON STD", scores),
        *_each("TPN RTNG", ("", "/R")),
        *_each("PS", scores, _CUTS),
        *_each("BH FB SB", scores, _CUTS + _MEDIANS, ("", "/P")),
        *_each("AOB", scores, ("", "/F")),
        *_each("KS", scores, ("", "/L+1", "/L+2", "/L-1", "/L-2")),
        *_each("ARO", _CUTS + _MEDIANS),
    ]
    if teams:
        codes += _each("MPvGP BC") + _each("SSSC", ("", "/F"), ("", "/P"), ("", "/K4"))
        codes += _each("EMMSB EMGSB EGMSB EGGSB", _CUTS + _MEDIANS, ("", "/P"))
    return codes


def ordering_codes(teams: bool) -> list[str]:
    if not teams:
        return ["DE", "DE/P"]
    return _each("DE DE:MP DE:GP EDE EDEBT EDEBB EDET EDEB", ("", "/P")) + _each("TBR BBE") * 2


@dataclass
class Tally:
    events: Counter[str] = field(default_factory=Counter)
    compared: Counter[str] = field(default_factory=Counter)
    known: Counter[str] = field(default_factory=Counter)  # by kind of difference
    unexplained: list[str] = field(default_factory=list)


class Comparison:
    def __init__(self, seed: int, tally: Tally) -> None:
        self.tally, self.random = tally, Random(f"comparison {seed}")
        self.plan = plan = random_plan(seed)
        self.trf = generate(plan)
        event = read_trf("event.trf", self.trf.encode())
        if plan.game_points and plan.cycles:  # stated by the list, which is not read here
            event = replace(event, primary="GP")
        earlier = self.random.randint(1, event.rounds) if self.random.random() < 0.15 else None
        self.edition = edition_on(event.start_dates[0])
        switches = replace(self.edition.switches, unrated=self.random.choice((None, 1400)))
        self.ledger = Ledger.of(event, switches, earlier)

    def run(self) -> None:
        plan, ledger = self.plan, self.ledger
        self.tally.events.update([plan.system, self.edition.name])
        self.tally.events["part-way"] += ledger.rounds < plan.scheduled_rounds
        codes = [code for code in valued_codes(bool(plan.boards)) if self._can_ask(code)]
        # Fore Buchholz leaves something behind in gacrux, so it has a call to itself.
        fore = [code for code in codes if differences.is_fore(tiebreak_named(code))]
        for batch in ([code for code in codes if code not in fore], fore):
            self._compare_values(batch)
        for _ in range(_LISTS_AN_EVENT):
            self._compare_ranks(self._random_list(codes))

    def _can_ask(self, code: str) -> bool:
        if kind := differences.crash(self.ledger, tiebreak_named(code)):
            self.tally.known[kind] += 1
        return not kind

    def _ask(self, codes: Sequence[str]) -> Answer:
        ledger = self.ledger
        teams = ledger.tournament.participants if self.plan.boards else ()
        answer = ask_gacrux(
            self.trf,
            codes,
            self.plan.system,
            after_round=ledger.rounds,
            unrated=ledger.switches.unrated,
            primary=f"{ledger.primary or 'P'}TS",
            team_ratings={team.number: team.rating for team in teams if team.rating},
        )
        assert answer.edition == self.edition.name
        return answer

    def _random_list(self, valued: Sequence[str]) -> list[str]:
        """A name is drawn before its modifiers, or Buchholz would crowd out the rest."""
        random, by_name = self.random, dict[str, list[str]]()
        for code in valued:
            by_name.setdefault(tiebreak_named(code).kind.code, []).append(code)
        ordering = ordering_codes(bool(self.plan.boards))
        families = list(by_name.values())
        codes = [
            random.choice(ordering if random.random() < 0.35 else random.choice(families))
            for _ in range(random.randint(1, 4))
        ]
        if random.random() < 0.25:
            repeated = random.choice(ordering)
            return [repeated, *codes, repeated]
        return codes

    def _compare_values(self, codes: Sequence[str]) -> None:
        answer = self._ask(codes)
        ranking = rank(self.ledger, [tiebreak_named(code) for code in codes])
        if ranking.points != answer.points:
            self._record(None, f"points: {ranking.points} against {answer.points}")
        for applied, column in zip(ranking.applied, answer.values, strict=True):
            self.tally.compared["values"] += len(column)
            for number, theirs in column.items():
                if (ours := applied.value(number)) != theirs:
                    kind = differences.in_value(self.ledger, applied.tiebreak, number, theirs)
                    self._record(kind, f"{applied.tiebreak.code} of {number}: {ours}, not {theirs}")

    def _compare_ranks(self, codes: Sequence[str]) -> None:
        """Where ranks differ, judge every tie of the first code that treats one otherwise."""
        answer = self._ask(codes)
        ranking = rank(self.ledger, [tiebreak_named(code) for code in codes])
        self.tally.compared.update({"lists": 1, "ranks": len(answer.ranks)})
        if ranking.ranks == answer.ranks:
            return
        self.tally.compared["lists that differ"] += 1
        for index, (applied, column) in enumerate(zip(ranking.applied, answer.values, strict=True)):
            differing = [
                (group, ours, theirs)
                for group, ours in applied.outcomes
                if _sets(ours) != _sets(theirs := _parts(applied, group, column))
            ]
            for group, ours, theirs in differing:
                if applied.tiebreak.kind.orders_group:
                    kind = differences.in_order(self.ledger, applied.tiebreak, theirs)
                else:
                    kind = self._by_values(applied, group, column, codes[:index])
                where = f"{applied.tiebreak.code} in {','.join(codes)}"
                self._record(kind and f"{kind} [ties]", f"{where}: {ours}, not {theirs}")
            if differing:
                return
        self._record(None, f"{','.join(codes)}: {ranking.ranks}, not {answer.ranks}")

    def _by_values(
        self, applied: Applied, group: Group, column: Column, earlier: Sequence[str]
    ) -> str | None:
        ledger, tiebreak = self.ledger, applied.tiebreak
        after_fore = any(differences.is_fore(tiebreak_named(code)) for code in earlier)
        alone = self._ask([tiebreak.code]).values[0] if after_fore else column
        kinds = [
            differences.in_value(ledger, tiebreak, number, alone[number])
            for number in group
            if applied.value(number) != alone[number]
        ]
        if any(alone[number] != column[number] for number in group):
            kinds.append(differences.FORE_LEAK)
        if not kinds:
            return differences.in_use_of_values(ledger, tiebreak, group)
        return kinds[0] if all(kinds) else None

    def _record(self, kind: str | None, detail: str) -> None:
        if kind:
            self.tally.known[kind] += 1
        else:
            where = f"seed {self.plan.seed}, {self.plan.system}, round {self.ledger.rounds}"
            self.tally.unexplained.append(f"{where}: {detail}")


def _parts(applied: Applied, group: Group, column: Column) -> list[Group]:
    """The group as gacrux orders it. To gacrux, having no value is having the lowest."""
    return split(
        group,
        lambda number: (column[number] is not None, column[number] or 0),
        applied.tiebreak.lowest_first,
    )


def _sets(parts: Sequence[Group]) -> list[set[int]]:
    return [set(part) for part in parts]


def compare(seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        Comparison(seed, tally).run()
    return tally
