"""The invented passages and the corpus cases, in every language."""

import json
from pathlib import Path

import pytest

from tests.prose.reading import faults, lists, only_list, only_system, read
from tests.shared import SHARED, needs_shared

LANGUAGES = ("en", "de", "es", "fr", "it", "pt", "ru")
CORPUS = SHARED / "corpus/wording/cases.jsonl"
CASES = [*map(json.loads, CORPUS.read_text("utf-8").splitlines())] if CORPUS.exists() else []


def passages():
    for language in LANGUAGES:
        name = "passages.txt" if language == "en" else f"passages_{language}.txt"
        for passage in Path(__file__).with_name(name).read_text("utf-8").split("\n== ")[1:]:
            labels, text = passage.split("\n", 1)
            yield pytest.param(language, labels, text, id=f"{language}-{text[:50]}")


@pytest.mark.parametrize(("language", "labels", "text"), list(passages()))
def test_invented_passage(language, labels, text):
    understanding = read(text)
    found = (
        " ".join(sorted((system for system, _ in understanding.systems), reverse=True)),
        "; ".join(" ".join(codes) for codes in lists(text)),
        " ".join(faults(understanding)),
    )
    if language != "en":
        assert understanding.language == language
    assert " | ".join(part or "-" for part in found) == labels


@needs_shared
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_corpus_case(case):
    understanding = read(case["text"])
    codes = only_list(understanding)
    if case["lang"] in ("de", "fr") and any(code.startswith("OTHER_") for code in codes or ()):
        codes = None  # as these cases label a list with an entry that has no FIDE code
    assert understanding.language == case["lang"]
    assert only_system(understanding) == case["system"]
    assert codes == case["tiebreaks"]
    assert faults(understanding) == sorted(case["expect"])
