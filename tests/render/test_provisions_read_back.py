"""The provisions that `render` writes read back with the same values."""

from pathlib import Path

import pytest
import yaml

from c07lint.model.span import Prose, Source
from c07lint.prose import understand
from c07lint.read.regulations import read_regulations
from c07lint.render import compose, encode, languages

pytestmark = pytest.mark.parametrize("language", languages())

OPEN = {"system": "swiss", "rounds": 7, "tiebreaks": ["DE", "BH/C1"]}
TEAMS = {"system": "team-swiss", "rounds": 5, "tiebreaks": ["MPvGP", "EMGSB", "EDE"]}
FIELDS = ("format", "pairing_numbers", "colours", "time_control", "schedule")
BY_LOT = {
    "de": "durch Los",
    "en": "by lot",
    "es": "por sorteo",
    "fr": "par tirage au sort",
    "it": "per sorteggio",
    "pt": "por sorteio",
    "ru": "по жребию",
}
AT_MOST_TWO = {
    "de": ["bis zu zwei", "höchstens zwei"],
    "en": ["up to two", "a maximum of two"],
    "es": ["hasta dos", "un máximo de dos"],
    "fr": ["jusqu'à deux", "deux au maximum"],
    "it": ["fino a due", "un massimo di due"],
    "pt": ["até dois", "no máximo dois"],
    "ru": ["до двух", "не более двух"],
}
HALF_POINT_BYES = {
    "de": "Byes mit einem halben Punkt",
    "en": "Half-point byes",
    "es": "Byes de medio punto",
    "fr": "Byes d'un demi-point",
    "it": "Bye da mezzo punto",
    "pt": "Byes de meio ponto",
    "ru": "Пропуск тура с начислением пол-очка",
}


def rendered(event, language):
    events = read_regulations("event.yaml", yaml.safe_dump(event).encode())
    return encode(compose(events, language), "markdown").decode()


def read(text):
    return understand(Prose.of(Source("event.md", text)))


def value(text, key):
    provision = read(text).provisions.get(key)
    return provision and provision.value


@pytest.mark.parametrize("fields", [FIELDS, *((field,) for field in FIELDS)])
def test_lots_for_a_play_off_detail_settle_no_tie(language, fields):
    playoff = {"places": [1], **dict.fromkeys(fields, BY_LOT[language])}
    text = rendered({**OPEN, "playoff": playoff, "remaining_ties": "shared"}, language)
    found = read(text)
    assert "lots-settle-ties" not in {one.topic for one in found.statements}
    assert [[entry.meaning for entry in one.entries] for one in found.lists] == [["DE", "BH/C1"]]
    assert value(text, "remaining_ties") == "shared"


@pytest.mark.parametrize("remaining", ["play-off", "shared"])
@pytest.mark.parametrize("before", [True, False, None])
def test_order_of_play_off_and_tiebreaks(language, before, remaining):
    playoff = {"places": [1]} | ({} if before is None else {"before_tiebreaks": before})
    text = rendered({**OPEN, "playoff": playoff, "remaining_ties": remaining}, language)
    assert value(text, "playoff.before_tiebreaks") is before


@pytest.mark.parametrize("step", [1, -1])
def test_a_team_section_leaves_the_others_individual(language, step):
    masters = {"system": "round-robin", "tiebreaks": ["DE", "SB"]}
    sections = [{"name": n, **e} for n, e in zip("ABC", (OPEN, masters, TEAMS), strict=True)]
    found = read(rendered({"name": "Riviera", "sections": sections[::step]}, language))
    assert [one.system for one in found.lists] == ["swiss", "round-robin", "team-swiss"][::step]


@pytest.mark.parametrize("split", ["none", "equal", "hort", "uscf"])
def test_a_whole_prize_clause_is_read_as_no_other_provision(language, split):
    events = yaml.safe_load(Path(__file__).with_name("events.yaml").read_bytes())
    event = events["every-prize"]
    event["prizes"]["split"] = split
    text = rendered(event, language)
    del event["prizes"]
    others = {key for key in read(text).provisions if not key.startswith("prizes")}
    assert others == set(read(rendered(event, language)).provisions)
    assert value(text, "prizes.split") == split


def test_most_byes_after_a_label(language):
    for limit in AT_MOST_TWO[language]:
        text = f"{rendered(OPEN, language)}\n{HALF_POINT_BYES[language]}: {limit}.\n"
        assert value(text, "byes.half_point.max") == 2, limit


@pytest.mark.parametrize("primary", ["MP", "GP"])
def test_primary_score(language, primary):
    text = rendered({**TEAMS, "pairing": "team", "scoring": {"primary": primary}}, language)
    assert value(text, "scoring.primary") == primary
    assert ": team" not in text


@pytest.mark.parametrize("barred", [1, 2])
def test_rounds_without_byes_are_counted_back_from_the_last(language, barred):
    byes = {"half_point": {"max": 1, "last_round": -barred}}
    text = rendered({"system": "swiss", "tiebreaks": ["BH"], "byes": byes}, language)
    assert value(text, "byes.half_point.not_in_last") == barred
    seven = rendered(OPEN, language)
    assert value(f"{seven}\n{text}", "byes.half_point.last_round") == 7 - barred


def test_an_acceleration_without_a_name_is_given_none(language):
    text = rendered({**OPEN, "acceleration": "unnamed"}, language)
    assert "unnamed" not in text.lower()
    assert value(text, "acceleration") == "unnamed"
