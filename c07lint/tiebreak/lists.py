"""A list as it was written to the tie-breaks that follow the primary score."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from c07lint.model.errors import UsageError
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.tiebreak import Listed, ResolvedList, Tiebreak, secondary_score_code
from c07lint.model.tournament import TeamScore
from c07lint.tiebreak.codes import orders, parse, tiebreak_named, words_of

_TEAM_SCORES: dict[str, TeamScore] = {"MPTS": "MP", "GPTS": "GP"}


def list_from_option(given: str | Iterable[str], assumed: TeamScore | None = None) -> ResolvedList:
    """`DE,BH/C1,SB`, or its items. A code that is not understood is a usage error."""
    texts = [text.strip() for text in (given.split(",") if isinstance(given, str) else given)]
    entries = tuple(TiebreakEntry(text, text, None) for text in texts if text)
    resolved = resolve(TiebreakList(entries, None), "option", None, assumed)
    if faults := [item.fault for item in resolved.items if item.fault]:
        raise UsageError("\n".join(f"{fault.cause}. {fault.help}" for fault in faults))
    return resolved


def resolve(
    written: TiebreakList, origin: str, primary: TeamScore | None, assumed: TeamScore | None
) -> ResolvedList:
    """`primary` is the team score that the same source names; `assumed`, that another does."""
    items = [
        Listed(entry, *parse(meaning))
        for index, entry in enumerate(written.entries)
        for meaning in _meanings(entry, opens_list=index == 0)
    ]
    codes = [item.tiebreak.code for item in items]
    scores = [code for code in codes if code == "PTS" or code in _TEAM_SCORES]
    opening = _TEAM_SCORES.get(codes[0]) if codes else None
    # Points can only break a tie if they have not ranked already.
    whole = written.whole or (origin in ("option", "regulations") and scores[:1] == ["PTS"])
    points_first = not (whole and codes) or codes[0] in scores
    if not points_first:
        opening = _TEAM_SCORES.get(scores[0]) if scores else None
    elif opening and not whole and primary not in (None, opening) and f"{primary}TS" not in codes:
        opening = None  # the first tie-break after the score, not the score itself
    elif opening or codes[:1] == ["PTS"]:
        del items[0]
    first = opening or primary or assumed
    secondary = "MPTS" if first == "GP" else "GPTS"
    for index, item in enumerate(items):
        if item.tiebreak.code == secondary:
            items[index] = Listed(item.entry, secondary_score().after(first))
        elif (named := item.tiebreak.after(first)) is not item.tiebreak:
            items[index] = replace(item, tiebreak=named)
    return ResolvedList(written, tuple(items), origin, opening, points_first)


def secondary_score() -> Tiebreak:
    """What `MPTS` or `GPTS` means in a list where the other of the two ranks the teams."""
    return tiebreak_named(secondary_score_code())


def _meanings(entry: TiebreakEntry, opens_list: bool) -> Sequence[str]:
    """The name of a whole order stands for its items; its primary score can only come first."""
    order = orders().get(words_of(entry.meaning))
    if order is None:
        return [entry.meaning]
    return order[1:] if order[0] in _TEAM_SCORES and not opens_list else order


def keys_of(tiebreaks: Sequence[Tiebreak]) -> list[str]:
    """The codes, with a second listing as `DE#2`."""
    seen: dict[str, int] = defaultdict(int)
    keys = []
    for tiebreak in tiebreaks:
        code = tiebreak.code
        seen[code] += 1
        keys.append(code if seen[code] == 1 else f"{code}#{seen[code]}")
    return keys
