"""The events of a PGN file, from its tag pairs."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from c07lint.model.errors import InputError, Problem
from c07lint.model.results import Results
from c07lint.model.span import Source, Span
from c07lint.model.statement import Remark
from c07lint.read.dates import readings
from c07lint.read.decoding import Decoded
from c07lint.read.games.events import MOST_GAMES, Game, Listing, Side, events_of, results_of
from c07lint.read.games.notation import (
    Score,
    as_round,
    as_score,
    is_pending,
    means,
    name_key,
    round_named,
)
from c07lint.read.system import Declaration, Format
from c07lint.text import count

_TOKEN = re.compile(
    r"""\{[^}]*\}? | ;[^\r\n]* | (?<![^\r\n])%[^\r\n]*
    | \[[ \t]{0,9}(?P<name>[A-Za-z]\w{0,60})[ \t]{0,40}"
      (?:(?P<value>(?:\\[^\r\n]|[^\\\r\n])*?\\?)"[ \t]{0,9}\] | [^\r\n]*)
    """,
    re.VERBOSE,
)
_TAG_LINE = re.compile(r'(?:^|[\r\n\]])[ \t\ufeff]{0,9}\[[ \t]{0,9}([A-Za-z]+)[ \t]{0,40}"')
_OPENING = re.compile(r"(?:\s|\ufeff|[;%][^\r\n]*|\{[^}]*\})*+\[")
_ESCAPE = re.compile(r'\\(["\\])')
_MOVE = re.compile(r"[a-h][1-8]")
_ROSTER = frozenset({"event", "site", "date", "round", "white", "black", "result"})
_NOBODY = ("", "nn", "unknown")
_FORMATS: dict[str, Format] = {"swiss": "swiss", "k.o.": "other", "schev": "other"}
_SNIFFED = 20_000
_MOST_EVENTS = 10_000
_GIVE_ONE = "Give every game of one event, or its TRF or crosstable."


class _Header(NamedTuple):
    tags: dict[str, str]  # by name in lower case, without those that say "unknown"
    places: dict[str, tuple[int, int]]
    faults: list[Problem]


def fits(text: str) -> bool:
    """It opens with the tags of a game, or has several games below some other words."""
    start = text[:_SNIFFED]
    names = Counter(name.lower() for name in _TAG_LINE.findall(start))
    games = min(names["white"], names["black"], names["result"])
    return games > 2 or (len(_ROSTER & names.keys()) > 2 and bool(_OPENING.match(start)))


def read(decoded: Decoded) -> list[Results]:
    """One for each event. A collection of games gives one that is not `recognised`."""
    source = decoded.source
    try:
        headers = list(_headers(source))
    except InputError as error:
        return [Results(problems=error.problems, recognised=False)]
    groups = defaultdict(list)
    for header in headers:
        groups[_text_key(header, "event"), _text_key(header, "section")].append(header)
    if len(groups) > _MOST_EVENTS:
        cause = f"This PGN is a collection of games from over {_MOST_EVENTS:,} events"
        return [Results(problems=(Problem(Span(source.name), cause, _GIVE_ONE),), recognised=False)]
    found = [(_events(decoded, group, len(groups) > 1), group) for group in groups.values()]
    events = [one for results, _ in found for one in results if one.recognised]
    if not events:
        # A broadcast may name each round, or each game, as an event of its own.
        together = _events(decoded, headers, False) if len(found) != 1 else found[0][0]
        if len(groups) < 2 or all(one.tournament for one in together):
            return together
        cause = f"This PGN is a collection of games from {len(groups)} events, none of them whole"
        return [Results(problems=(Problem(Span(source.name), cause, _GIVE_ONE),), recognised=False)]
    strays = [h for results, group in found if not results[0].recognised for h in group]
    if not strays:
        return events
    message = f"{count(len(strays), 'game is', 'games are')} left out, as part of no whole event"
    remark = Remark("other-games", message, _place(source, strays[0], "event"))
    return [_with_remark(one, remark) for one in events]


def _with_remark(results: Results, remark: Remark) -> Results:
    if results.tournament is None:
        return results
    remarks = (*results.tournament.remarks, remark)
    return replace(results, tournament=replace(results.tournament, remarks=remarks))


def _headers(source: Source) -> Iterator[_Header]:
    """A game with moves gets the tag ` moves`, which no file can hold."""
    text, end, games = source.text, 0, 0
    header, closed = _Header({}, {}, []), False
    for token in _TOKEN.finditer(text):
        if (between := text[end : token.start()]).strip():
            closed = True
            if _MOVE.search(between):
                header.tags[" moves"] = "yes"
        end = token.end()
        if not token["name"]:
            if token[0][0] == "{" and token[0][-1] != "}":
                place = source.span(token.start(), token.start() + 1)
                raise InputError.at(place, "This comment is never closed", "End it with `}`.")
            continue
        name = token["name"].lower()
        if closed or (name in _ROSTER and name in header.places):
            if header.places:
                yield header
                games += 1
            header, closed = _Header({}, {}, []), False
        if games >= MOST_GAMES:
            cause = f"This PGN has over {MOST_GAMES:,} games"
            raise InputError.at(source.name, cause, "Give only those of the event.")
        header.places[name] = token.span()
        if token["value"] is None:
            if name in _ROSTER:
                cause, cure = "This tag is not closed", 'End it with `"]`.'
                header.faults.append(Problem(source.span(*token.span()), cause, cure))
        elif (value := " ".join(_ESCAPE.sub(r"\1", token["value"]).split())).strip("?.") not in (
            "",
            "-",
        ):
            header.tags[name] = value
    if _MOVE.search(text, end):
        header.tags[" moves"] = "yes"
    if header.places:
        yield header


def _text_key(header: _Header, tag: str) -> str:
    return name_key(header.tags.get(tag, ""))


def _place(source: Source, header: _Header, tag: str) -> Span:
    return source.span(*(header.places.get(tag) or min(header.places.values())))


def _events(decoded: Decoded, headers: Sequence[_Header], named: bool) -> list[Results]:
    source = decoded.source
    with_moves = 2 * sum(" moves" in one.tags for one in headers) > len(headers)
    read = [(one, game) for one in headers if (game := _game(source, one, with_moves))]
    if not read:
        problem = Problem(Span(source.name), "This PGN is not a whole event: it names no players")
        return [Results(problems=(problem,), recognised=False)]
    games, tags = [game for _, game in read], headers[0].tags
    one_name = len({_text_key(one, "event") for one in headers}) == 1
    name = tags.get("event") if one_name else tags.get("broadcastname")
    listing = Listing(
        source.name,
        "PGN",
        name,
        (" ".join(filter(None, (name, tags.get("section")))) or "unnamed") if named else None,
        colours_known=True,
        start_dates=_first_day(headers, games),
        declaration=_declaration(tags.get("eventtype", "")),
        remarks=decoded.remarks,
    )
    if matches := _matches(read):
        games, boards = matches
        listing = listing._replace(boards=boards, colours_known=False)
    events = events_of(listing, games)
    faults = [*(f for one in headers for f in one.faults), *_unreadable_results(source, headers)]
    if faults and any(one.recognised for one in events):
        return [Results(section=listing.section, problems=tuple(faults))]
    return events


def _game(source: Source, header: _Header, with_moves: bool) -> Game | None:
    tags = header.tags
    white, black = _side(tags, "white"), _side(tags, "black")
    score = as_score(tags.get("result", ""))
    if white and means("bye", white.name):
        white, black, score = black, white, score and score.turned
    if not white or not black:
        return None
    if score and means("forfeit", tags.get("termination", "")):  # "time forfeit" was played
        score = score._replace(forfeit=True)
    bye = means("bye", black.name)
    # A win without a move, among games that have theirs, may well be a forfeit.
    unplayed = with_moves and " moves" not in tags and score and score.first != score.second
    return Game(
        white,
        None if bye else black,
        score,
        partial(_place, source, header, "white"),
        as_round(tags.get("round", "")) or round_named(tags.get("event", "")),
        _day(tags.get("date") or tags.get("utcdate", "")),
        sure=score is not None and (bye or score.forfeit or not unplayed),
    )


def _side(tags: dict[str, str], colour: str) -> Side | None:
    name = tags.get(colour, "")
    if name_key(name) in _NOBODY:
        return None
    rating, fide_id = _figure(tags.get(f"{colour}elo")), _figure(tags.get(f"{colour}fideid"))
    return Side(name, rating, str(fide_id) if fide_id else None)


def _figure(text: str | None) -> int | None:
    return int(text) or None if text and text.isdecimal() and len(text) < 15 else None


@lru_cache(maxsize=1024)
def _day(text: str) -> date | None:
    days = set(readings(text).values())
    return days.pop() if len(days) == 1 else None


def _first_day(headers: Sequence[_Header], games: Sequence[Game]) -> tuple[date, ...]:
    stated = {_day(one.tags.get("eventdate", "")) for one in headers} - {None}
    first = [game.day for game in games if game.day and (game.round or 1) == 1]
    # Some programs write the day of each game as the event's, and some the day of the export.
    days = [day for day in (*stated, *first) if day]
    return (min(days),) if days else ()


def _declaration(event_type: str) -> Declaration:
    for word, form in _FORMATS.items():
        if word in event_type.lower():
            return Declaration(form, f"the tag EventType says {word}")
    return Declaration()


def _unreadable_results(source: Source, headers: Sequence[_Header]) -> Iterator[Problem]:
    for header in headers:
        text = header.tags.get("result", "")
        score = as_score(text)
        if score.total > 1 if score else not is_pending(text):
            cure = "A game ends `1-0`, `0-1`, `1/2-1/2` or `*`."
            yield Problem(_place(source, header, "result"), f"`{text[:40]}` is not a result", cure)


def _matches(read: Sequence[tuple[_Header, Game]]) -> tuple[list[Game], int] | None:
    """None unless the teams meet as teams: an individual event may name its players' clubs."""
    matches: dict[Hashable, list[tuple[_Header, Game]]] = defaultdict(list)
    meetings: Counter[Hashable] = Counter()
    for header, game in read:
        teams = frozenset((_text_key(header, "whiteteam"), _text_key(header, "blackteam")))
        if len(teams - {""}) == 2 and game.second:
            when = game.round or game.day
            players = frozenset((name_key(game.first.name), name_key(game.second.name)))
            meetings[when, players, game.first.name] += 1
            if meetings[when, players, game.first.name] == 1:
                matches[when, teams].append((header, game))
    in_matches = sum(len(games) for games in matches.values() if len(games) > 1)
    if not matches or 10 * in_matches < 8 * len({(g.round or g.day, g[:2]) for _, g in read}):
        return None
    sizes = Counter(map(len, matches.values()))
    boards = max(size for size, times in sizes.items() if 5 * times >= max(sizes.values()))
    return [_match(games, boards) for games in matches.values()], boards


def _board(header: _Header) -> int:
    """0 where it is not given."""
    after_round = header.tags.get("round", "").partition(".")[2].rpartition(".")[2]
    return _figure(header.tags.get("board")) or _figure(after_round) or 0


def _match(read: list[tuple[_Header, Game]], boards: int) -> Game:
    read = sorted(read, key=lambda one: _board(one[0]))
    top, first = read[0]
    scores = [
        game.score
        if _text_key(one, "whiteteam") == _text_key(top, "whiteteam")
        else game.score.turned
        for one, game in read
        if game.score
    ]
    total = Score(
        sum((one.first for one in scores), Fraction(0)),
        sum((one.second for one in scores), Fraction(0)),
        all(one.forfeit for one in scores),
    )
    whole = len(scores) == len(read) == boards
    in_order = whole and len({_board(one) for one, _ in read} - {0}) == boards
    return first._replace(
        first=Side(top.tags["whiteteam"]),
        second=Side(top.tags["blackteam"]),
        score=total if len(scores) == len(read) else None,
        sure=whole,
        boards=tuple(map(results_of, scores)) if in_order else (),
    )
