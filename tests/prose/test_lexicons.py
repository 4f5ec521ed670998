import re
import shutil

import pytest

from c07lint.prose import lexicon
from c07lint.prose.patterns import Condition
from c07lint.prose.phrases import PhraseBook
from c07lint.prose.words import split_words
from c07lint.resources import data_file
from tests.prose.reading import faults, lists, read

FROM_PYTHON = {
    "name",
    "date",
    "number",
    "dotted-number",
    "edition-month",
    "bracketed",
    "own-number",
    "listed",
    "list-step",
    *["day", "days", "figure", "amount", "field-value", "clock", "score-triple", "schedule-end"],
    *["numeral", "one-half", "range-end", "increment", "label", "closing-figure"],
    *["weekday", "first-round", "later-round", "date-label", "line-opening", "title-line"],
    "above-first-round",
}
NOTATION = {
    *["or", "and", "is", "no", "in", "until", "here", "before", "after", "near"],
    *[
        "clause",
        "part",
        "sentence",
        "previous",
        "next",
        "vicinity",
        "item",
        "lead",
        "heading",
        "text",
    ],
}

SMALL_RUSSIAN = """
frequent: по при и не
---
endings: а ом у е ая ой ый ым
proper: {BH: "[коэффициент+] бухгольц+", SB: "[коэффициент+] бергер+"}
modifier: {C1: усечённ+}
concepts:
  tie: равенств+ [очков]
  round-robin: кругов+ систем+
  lots: жреби*
  unused: не (применяется | проводится)
  conjunction: и
"""
SMALL_GERMAN = """
frequent: die der das bei und wird
---
concepts:
  tie: "*gleich*"
  round-robin: "*rundenturnier*"
  lots: losentscheid | das los
  other-lots-purpose: "*farb*"
"""


@pytest.fixture
def more_languages(tmp_path, monkeypatch):
    for name in ("_international", "en"):
        shutil.copy(lexicon.lexicon_folder() / f"{name}.yaml", tmp_path)
    (tmp_path / "ru.yaml").write_text(SMALL_RUSSIAN, "utf-8")
    (tmp_path / "de.yaml").write_text(SMALL_GERMAN, "utf-8")
    monkeypatch.setattr(lexicon, "lexicon_folder", lambda: tmp_path)
    caches = (lexicon.frequent_words, lexicon.load_lexicon)
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in caches:
        cache.cache_clear()


def test_a_language_with_inflection_is_one_file(more_languages):
    text = "Круговая система. При равенстве очков: а) усеченный Бухгольц; б) коэффициент Бергера."
    assert read(text).language == "ru"
    assert lists(text) == [["BH/C1", "SB"]]
    assert faults(read(text)) == ["buchholz-in-round-robin"]
    assert faults(read("При равенстве очков жребий не применяется.")) == []


def test_a_language_with_compounds_is_one_file(more_languages):
    text = "Vereinsrundenturnier. Bei Punktgleichheit die Buchholz-\nwertung und das Los."
    assert read(text).language == "de"
    assert faults(read(text)) == ["buchholz-in-round-robin", "drawing-of-lots"]
    assert faults(read("Bei Punktgleichheit bestimmt das Los die Farbverteilung.")) == []


@pytest.mark.parametrize(
    ("phrase", "text", "matched"),
    [
        ("draw+ [of] (lot | lots)", "by Drawing of lots", ["Drawing of lots"]),
        ("tie break*", "tie-breakers, a tie, break", ["tie-breakers"]),
        ("GE", "GE Ge ge", ["GE"]),
        ("~buchholz", "Buccholz Bucholtz bucket", ["Buccholz", "Bucholtz"]),
        ("cut % _", "cut 12 now, cut it now", ["cut 12 now"]),
    ],
)
def test_phrase_notation(phrase, text, matched):
    book = PhraseBook({}, ["ing"])
    book.add("label", phrase)
    words = split_words(text)
    found = book.matches(words, 0, len(words))
    assert [text[words[start].start : words[stop - 1].end] for start, stop, _ in found] == matched


def test_faulty_notation_is_refused():
    with pytest.raises(ValueError, match="lacks its"):
        PhraseBook({}, []).add("label", "(a | b")
    with pytest.raises(ValueError, match="cannot read the condition 'tie beside'"):
        Condition.parse("tie beside")


PATTERN_FILES = ("patterns/ties.yaml", "patterns/provisions.yaml")


def conditions_of_each_pattern(file):
    """Its name, and its conditions as one text. A named condition counts as a pattern."""
    data = data_file(file)
    for name, lines in data.get("conditions", {}).items():
        yield name, " or ".join(lines)
    for section in data.keys() - {"editions", "conditions"}:
        for each in data[section]:
            lines = (
                *each.get("when", ()),
                *each.get("unless", ()),
                *each.get("flags", {}).values(),
            )
            yield f"{next(iter(each.values()))} at {each['at']}", " and ".join(lines)


@pytest.mark.parametrize("file", PATTERN_FILES)
def test_no_pattern_has_more_than_a_dozen_tests(file):
    long = [
        (name, count)
        for name, text in conditions_of_each_pattern(file)
        if (count := len(re.split(r" and | or ", text))) > 12
    ]
    assert long == []


def test_an_unknown_named_condition_is_refused():
    with pytest.raises(ValueError, match="no condition is named 'purple'"):
        Condition.parse("tie here and is purple")


def test_patterns_name_only_concepts_that_exist():
    patterns = data_file("patterns/ties.yaml") | data_file("patterns/provisions.yaml")
    known = {*FROM_PYTHON, *NOTATION, *lexicon.VALUED_SECTIONS}
    known |= {name for file in PATTERN_FILES for name in data_file(file).get("conditions", ())}
    known |= {
        pattern["concept"] for pattern in (*patterns["concepts"], *patterns["provision-concepts"])
    }
    for name in ("_international", "en"):
        body = lexicon._body(name)
        for section in ("concepts", "provisions", "proper", "described", "everyday"):
            known |= body.get(section, {}).keys()
    texts = [text for file in PATTERN_FILES for _, text in conditions_of_each_pattern(file)]
    texts += [
        each["at"]
        for part in patterns.keys() - {"editions", "conditions"}
        for each in patterns[part]
    ]
    assert set(re.findall(r"\b[A-Za-z][\w-]*", " ".join(texts))) - known == set()
