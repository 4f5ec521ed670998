"""A play-off's effect on the ranking: C.07 3. Its games are not in the results file."""

from dataclasses import replace

from c07lint.model.regulations import Playoff
from c07lint.tiebreak.groups import Group
from c07lint.tiebreak.ranking import Ranking


def contests(ranking: Ranking, playoff: Playoff | None) -> list[list[Group]]:
    """For each score with a place to play for, the groups that may take part, best first."""
    if playoff is None:
        return []
    covered, found = set(playoff.places or (1,)), []
    by_score: dict[object, list[Group]] = {}
    for group in ranking.groups:
        by_score.setdefault(ranking.points[group[0]], []).append(group)
    for level in by_score.values():
        places = [range(ranking.ranks[one[0]], ranking.ranks[one[0]] + len(one)) for one in level]
        holders = [index for index, own in enumerate(places) if not covered.isdisjoint(own)]
        if not holders or sum(map(len, level)) == 1:
            continue
        first, last = holders[0], holders[-1]
        if playoff.before_tiebreaks is not False:
            first, last = 0, len(level) - 1
        elif sum(map(len, level[first : last + 1])) == 1 and not playoff.only_if_still_level:
            last += 1  # the holder of the place needs an opponent: the next on tie-break
        named = [index for index, one in enumerate(level) if set(one) & set(playoff.finish)]
        found.append(level[min([first, *named]) : max([last, *named]) + 1])
    return [one for one in found if sum(map(len, one)) > 1]


def finishers(ranking: Ranking, playoff: Playoff | None) -> list[int]:
    """Those whom `finish` places, best first. Before the last round it places nobody."""
    if not playoff or not playoff.finish or not ranking.ledger.final:
        return []
    playing = {n for contest in contests(ranking, playoff) for group in contest for n in group}
    return [one for one in playoff.finish if isinstance(one, int) and one in playing]


def played_off(ranking: Ranking, playoff: Playoff | None) -> Ranking:
    """The ranking with the play-off's recorded result. Everybody else keeps their order."""
    if not finishers(ranking, playoff):
        return ranking
    return replace(ranking, groups=_regrouped(ranking, playoff, join_the_rest=False))


def open_order(ranking: Ranking, playoff: Playoff | None) -> list[Group]:
    """The same, with those whose order an unrecorded play-off may have set joined as one."""
    return _regrouped(ranking, playoff, join_the_rest=True) if playoff else ranking.groups


def _regrouped(ranking: Ranking, playoff: Playoff | None, join_the_rest: bool) -> list[Group]:
    placed = finishers(ranking, playoff)
    instead: dict[int, list[Group]] = {}  # by the first member of each group that is replaced
    for contest in contests(ranking, playoff):
        first = [[one] for one in placed if any(one in group for group in contest)]
        rest = [left for group in contest if (left := [n for n in group if n not in placed])]
        if join_the_rest and rest:
            rest = [[number for group in rest for number in group]]
        instead |= {group[0]: [] for group in contest} | {contest[0][0]: first + rest}
    return [part for group in ranking.groups for part in instead.get(group[0], [group])]
