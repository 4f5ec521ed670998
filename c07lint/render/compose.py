"""Writes regulations out as headings and paragraphs. A part with nothing to say is left out."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from c07lint.model.regulations import Regulations
from c07lint.model.scoring import Scoring
from c07lint.model.stray import applicable
from c07lint.render.document import Block, Document, Heading, Items, Paragraph
from c07lint.render.prizes import prize_clause
from c07lint.render.tiebreaks import entry, listed_in
from c07lint.render.words import Words, sentence
from c07lint.text import capital
from c07lint.tiebreak.editions import edition_on

_UNDER_ARTICLE_16 = {"buchholz", "sonneborn-berger", "schedule-strength"}
_PLAYOFF_TERMS = ("format", "pairing_numbers", "colours", "time_control", "schedule")


def compose(events: Sequence[Regulations], language: str) -> Document:
    """`events` is one event, or sections of one festival."""
    words = Words(language)
    events = [applicable(event) for event in events]
    name = events[0].name
    title = words.say("title", name=name) if name else words.say("untitled")
    openings = [_paragraph(_dates_and_rating(event, words)) for event in events]
    shared = all(one == openings[0] for one in openings)
    blocks = list(openings[0]) if shared else []
    stated = [event.particulars.items() for event in events]
    common = [pair for pair in stated[0] if all(pair in other for other in stated)]
    blocks += _particulars(common, words)
    for event, own in zip(events, openings, strict=True):
        if event.section:
            blocks.append(Heading(event.section, 1))
        blocks += [] if shared else own
        blocks += _particulars(
            [one for one in event.particulars.items() if one not in common], words
        )
        for part, content in _parts(event, words):
            if content:
                blocks += [Heading(words.say(f"headings.{part}"), 2 if event.section else 1)]
                blocks += content
    return Document(title, language, tuple(blocks))


def _parts(event: Regulations, words: Words) -> Iterator[tuple[str, list[Block]]]:
    scoring = [*_scoring(event, words), *_primary(event, words)]
    yield "system", _paragraph(_system(event, words)) + _paragraph(scoring)
    yield "byes", _paragraph(_byes(event, words))
    yield "tiebreaks", list(_tiebreaks(event, words))
    yield "unrated", _paragraph(_unrated(event, words))
    yield "unplayed", [Paragraph(text) for text in _unplayed(event, words)]
    yield "playoff", list(_playoff(event, words))
    yield "remaining", _paragraph(_remaining(event, words))
    yield "prizes", list(prize_clause(event.prizes, words)) if event.prizes else []


def _paragraph(sentences: Iterable[str]) -> list[Block]:
    text = " ".join(sentences)
    return [Paragraph(text)] if text else []


def _particulars(stated: Sequence[tuple[str, str]], words: Words) -> list[Block]:
    lines = tuple(
        words.say("entry", name=words.say(f"particulars.{key}"), text=sentence(text))
        for key, text in stated
    )
    return [Items(lines)] if lines else []


def _dates_and_rating(event: Regulations, words: Words) -> Iterator[str]:
    start, end = (words.day(day) if day else None for day in (event.start, event.end))
    if start and end:
        yield words.say("event.on" if start == end else "event.between", start=start, end=end)
    elif start or end:
        yield words.say("event.starts" if start else "event.ends", start=start, end=end)
    if "rated" in event.spans:
        yield words.say("event.rated" if event.rated else "event.unrated")
    if event.norms is not None:
        yield words.say("event.norms" if event.norms else "event.no_norms")


def _system(event: Regulations, words: Words) -> Iterator[str]:
    if event.system and event.system.value in words.entry("system"):
        yield words.say(f"system.{event.system.value}")
    if event.cycles:
        yield words.say("system.one_cycle" if event.cycles == 1 else "system.cycles", event.cycles)
    if event.rounds:
        yield words.say("system.rounds", event.rounds)
    if event.participants:
        yield words.say("system.teams" if _teams(event) else "system.players", event.participants)
    if event.boards:
        yield words.say("system.boards", event.boards)
    for group, stated in (("pairing", event.pairing), ("acceleration", event.acceleration)):
        if stated:
            known = stated.strip().casefold()
            key = known if known in words.entry(group) else "other"
            yield words.say(f"{group}.{key}", text=sentence(stated))


def _scoring(event: Regulations, words: Words) -> Iterator[str]:
    if event.scoring:
        yield words.say("scoring.games", None, **_outcomes(event.scoring, words))
    if event.match_scoring:
        yield words.say("scoring.matches", None, **_outcomes(event.match_scoring, words))


def _byes(event: Regulations, words: Words) -> Iterator[str]:
    given = event.byes
    units = {
        "match_points" if _teams(event) else "points": given.pairing_allocated,
        "game_points": given.pairing_allocated_game_points,
    }
    if worth := [words.say(unit, n) for unit, n in units.items() if n is not None]:
        yield words.say("byes.allocated", points=words.series(worth))
    if given.half_point_max == 0:
        yield words.say("byes.no_half")
    elif given.half_point_offered:
        most = given.half_point_max
        yield words.say("byes.half_max" if most else "byes.half", most)
        if given.half_point_last_round:
            yield words.say("byes.half_until", given.half_point_last_round)
        elif last := given.half_point_not_in_last:
            yield words.say("byes.half_not_last" if last == 1 else "byes.half_not_in_last", last)
    if given.full_point_offered is not None:
        yield words.say("byes.full" if given.full_point_offered else "byes.no_full")


def _outcomes(points: Scoring, words: Words) -> dict[str, str]:
    return {key: words.say("points", getattr(points, key)) for key in ("win", "draw", "loss")}


def _teams(event: Regulations) -> bool:
    return event.system is not None and event.system.teams


def _primary(event: Regulations, words: Words) -> Iterator[str]:
    listed = listed_in(event)
    if score := event.primary or (listed.primary if listed else None):
        yield words.say(f"scoring.{score}")


def _tiebreaks(event: Regulations, words: Words) -> Iterator[Block]:
    listed = listed_in(event)
    if listed and listed.items:
        lead = "list" if len(listed.items) > 1 else "single"
        yield Paragraph(words.say(f"ties.{lead if listed.points_first else 'order'}"))
        yield Items(tuple(entry(item, words) for item in listed.items), numbered=True)


def _remaining(event: Regulations, words: Words) -> Iterator[str]:
    if event.remaining_ties:
        yield words.say(f"ties.{event.remaining_ties}")


def _unrated(event: Regulations, words: Words) -> Iterator[str]:
    if event.unrated is not None:
        yield words.say("ties.unrated", event.unrated)


def _unplayed(event: Regulations, words: Words) -> Iterator[str]:
    if event.system is None:
        return
    switches = edition_on(event.start or date.today()).switches
    # Only today's rule is written out. An older one would be copied into next year's text.
    write_out = switches.dummy == "capped"
    listed = listed_in(event)
    families = {one.kind.family for one in listed.tiebreaks} if listed else set()
    if event.system.round_robin and families:
        yield words.say("unplayed.reference")
        if write_out:
            yield words.say("unplayed.round_robin")
    elif event.system.swiss and (event.unplayed_rounds or families & _UNDER_ARTICLE_16):
        usual = {key: getattr(switches, key) for key in ("adjusted_score", "dummy", "cut")}
        own = {
            key: value
            for key, value in event.unplayed_rounds.items()
            if not (write_out and value == usual[key])
        }
        yield words.say("unplayed.reference_with_own" if own else "unplayed.reference")
        for key, value in usual.items():
            if key in own:
                yield words.say("unplayed.own", rule=words.say(f"{key}.{own[key]}"))
            elif write_out:
                rule = words.say(f"{key}.{value}")
                yield sentence(capital(rule))
    if event.withdrawals and event.system.round_robin:
        yield words.say(f"unplayed.{event.withdrawals}")


def _playoff(event: Regulations, words: Words) -> Iterator[Block]:
    terms = event.playoff
    if terms is None:
        return
    which = "places" if len(terms.places) > 1 else "place" if terms.places else "held"
    opening = [words.say(f"playoff.{which}", places=words.series(terms.places))]
    if terms.before_tiebreaks is not None:
        opening.append(words.say("playoff.before" if terms.before_tiebreaks else "playoff.after"))
    yield Paragraph(" ".join(opening))
    details = tuple(
        words.say("entry", name=words.say(f"playoff.{key}"), text=sentence(text))
        for key in _PLAYOFF_TERMS
        if (text := getattr(terms, key))
    )
    if details:
        yield Items(details)
