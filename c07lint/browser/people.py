"""Choosing among an event's participants: by a search, or as the second of a comparison."""

from c07lint.api.standings import Ranked
from c07lint.event.matching import loosely, words
from c07lint.explain.account import place_in_words
from c07lint.explain.narrator import Narrator
from c07lint.model.tournament import Participant, Tournament
from c07lint.sentences import say


def found(tournament: Tournament, wanted: str) -> list[int]:
    """Those who fit every word: as part of the name or, if it is a number, as theirs."""
    asked = words(wanted)

    def fits(one: Participant) -> bool:
        name = words(one.name)
        numbers = {*name, str(one.number)} if tournament.numbered else set(name)
        spellings = " ".join((*name, *map(loosely, name)))
        return all(
            word in numbers
            if word.isdecimal()
            else word in spellings or (loosely(word) or word) in spellings
            for word in asked
        )

    return [one.number for one in tournament.participants if fits(one)]


def rivals(ranked: Ranked, number: int) -> list[tuple[str, list[tuple[int, str]]]]:
    """Everyone else in order of place, under two headings. Those on the same score come first."""
    ranking = ranked.ranking
    narrator = Narrator(ranking.ledger, ranked.event.governing.edition)
    level: list[tuple[int, str]] = []
    rest: list[tuple[int, str]] = []
    for other in (other for group in ranking.groups for other in group if other != number):
        label = say(
            "people.rival",
            place=place_in_words(ranking, other),
            name=narrator.name(other),
            points=narrator.amount(ranking.points[other]),
        )
        (level if ranking.points[other] == ranking.points[number] else rest).append((other, label))
    groups = ((say("people.same-score"), level), (say("people.other-scores"), rest))
    return [group for group in groups if group[1]]
