"""The games among those who are tied: C.07 6 and 13.3."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import accumulate

from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.tiebreak.families.boards import compare_boards, level_on, points_by_board
from c07lint.tiebreak.groups import Group, Stage, split
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.working import Scaled

CHAINS = {"EDEBT": ("BC", "TBR"), "EDEBB": ("BC", "BBE"), "EDET": ("TBR",), "EDEB": ("BBE",)}


def direct_encounter(
    ledger: Ledger, tiebreak: Tiebreak, group: Group, log: list[Stage]
) -> list[Group]:
    return _exhaust(group, lambda part: _once(ledger, tiebreak, tiebreak.score, part, log))


def extended_direct_encounter(
    ledger: Ledger, tiebreak: Tiebreak, group: Group, log: list[Stage]
) -> list[Group]:
    def by_secondary(part: Group) -> list[Group]:
        return _once(ledger, tiebreak, ledger.secondary, part, log)

    def by_either_score(part: Group) -> list[Group]:
        parts = _once(ledger, tiebreak, None, part, log)
        if len(parts) == 1:
            # FIDE's exercises try the secondary score again on what it leaves level.
            stay = ledger.switches.after_secondary == "stay"
            parts = _exhaust(part, by_secondary) if stay else by_secondary(part)
        return parts if len(parts) > 1 else _by_boards(ledger, tiebreak, part, log)

    return _exhaust(group, by_either_score)


def _exhaust(group: Group, step: Callable[[Group], list[Group]]) -> list[Group]:
    """Apply `step` afresh to each subset that it leaves level, until nothing more separates."""
    settled, waiting = [], [group]
    while waiting:
        part = waiting.pop()
        parts = step(part) if len(part) > 1 else [part]
        if len(parts) == 1:
            settled.append(part)
        else:
            waiting += reversed(parts)
    return settled


def _once(
    ledger: Ledger, tiebreak: Tiebreak, score: TeamScore | None, group: Group, log: list[Stage]
) -> list[Group]:
    scores, rule = ledger.scores(score), ledger.switches.direct_encounter
    sums, unmet = _table(ledger, tiebreak, score, group)
    if not any(unmet.values()):
        parts, article = split(group, sums.__getitem__), "6.2"
    elif rule == "either-end":
        parts, article = _apart(group, sums, unmet, scores.win), "6.3"
    elif rule == "any-system" or (rule == "standard" and not ledger.fixed_pairings):
        parts, article = _beyond_reach(group, sums, unmet, scores.win), "6.3"
    else:
        parts, article = [group], "6.2"
    what = f"mutual-{score or ledger.primary or 'points'}"
    log.append(Stage(what, article, sums, parts, unmet, scale=scores.unit))
    return parts


def _table(
    ledger: Ledger, tiebreak: Tiebreak, score: TeamScore | None, group: Group
) -> tuple[dict[int, Scaled], dict[int, int]]:
    """Each member's points against the others, and how many of them they did not meet."""
    earned, members = ledger.scores(score).earned, set(group)
    games = ledger.games(tiebreak.forfeits or ledger.fixed_pairings)
    sums: dict[int, Scaled] = {}
    unmet, records, rivals = {}, ledger.records, len(group) - 1
    for number in group:
        met, points = [], []
        for index, one in enumerate(records[number]):
            if one.opponent in members and one.opponent != number:
                counts = one.result in games
                if counts or ledger.switches.unplayed_encounter == "met":
                    met.append(one.opponent)
                    points.append(earned[number][index] if counts else 0)
        unmet[number] = rivals - (different := len(set(met)))
        sums[number] = sum(points) if different == len(met) else _averaged(met, points)
    return sums, unmet


def _averaged(met: list[int], points: list[int]) -> Scaled:
    """Repeated meetings count as one, with their mean (6.1.2)."""
    times = Counter(met)
    return sum(Fraction(own, times[rival]) for rival, own in zip(met, points, strict=True))


def _beyond_reach(
    group: Group, sums: dict[int, Scaled], unmet: dict[int, int], win: int
) -> list[Group]:
    """Places from the top, for as long as no outcome of the missing games could change them."""
    ordered = sorted(group, key=sums.__getitem__, reverse=True)
    if sums[ordered[0]] <= sums[ordered[1]] + win * unmet[ordered[1]]:
        return [sorted(group)]  # as nearly every group of a Swiss is
    reach = [sums[number] + win * unmet[number] for number in reversed(ordered[1:])]
    best_below = list(accumulate(reach, max))
    placed = 0
    while best_below and sums[ordered[placed]] > best_below.pop():
        placed += 1
    return [*([number] for number in ordered[:placed]), sorted(ordered[placed:])]


def _apart(group: Group, sums: dict[int, Scaled], unmet: dict[int, int], win: int) -> list[Group]:
    """A split wherever nobody below could reach anybody above."""
    parts: list[Group] = []
    reach: Scaled = -1
    for number in sorted(group, key=sums.__getitem__):
        if not parts or sums[number] > reach:
            parts.append([])
        parts[-1].append(number)
        reach = max(reach, sums[number] + win * unmet[number])
    return parts[::-1]


def _by_boards(ledger: Ledger, tiebreak: Tiebreak, group: Group, log: list[Stage]) -> list[Group]:
    """The ending of a chain: two teams, level on both scores, by their boards (13.3.2)."""
    chain = CHAINS.get(tiebreak.kind.code)
    level = level_on(ledger, "MP", group) and level_on(ledger, "GP", group)
    if not chain or len(group) != 2 or not level:
        return [group]
    games = ledger.games(tiebreak.forfeits or ledger.fixed_pairings)
    in_match, points = ledger.switches.chain_boards == "match", {}
    for number, rival in (group, group[::-1]):
        matches = ledger.records[number]
        if in_match:
            matches = [one for one in matches if one.opponent == rival and one.result in games]
        if not matches:
            return [group]
        points[number] = points_by_board(ledger, matches)
    for code in chain:
        if len(parts := compare_boards(code, points, log, in_match)) > 1:
            return parts
    return [group]
