"""Each limit on the input is refused with status 2 and a message that names it."""

import struct

import pytest

from c07lint.prose import understanding
from c07lint.read.documents import document, xmltree
from c07lint.read.tables import printed, webpage
from tests import documents
from tests.generator.plan import Plan
from tests.generator.writing import generate
from tests.running import run

SENTENCE = "Ties are broken by Buchholz, then by Sonneborn-Berger."
HEADER = "Rank,Name,Points,BH\n"


@pytest.fixture(autouse=True)
def folder(here):
    return here


@pytest.fixture
def check(folder):
    def check(name, content):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("check", name)

    return check


@pytest.fixture
def refusal(check):
    def refusal(name, content):
        result = check(name, content)
        assert result.exit_code == 2
        return " ".join(result.output.split())

    return refusal


def test_file_size(folder):
    with (folder / "open.trf").open("wb") as file:
        file.truncate(50_000_001)
    result = run("check", "open.trf")
    assert result.exit_code == 2
    assert "larger than the limit of 50 MB" in result.output


@pytest.mark.parametrize("suffix", ["docx", "odt", "xlsx", "ods"])
def test_unpacked_size(refusal, suffix):
    data = bytearray(documents.archive({"content.xml": "<a/>"}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 200_000_001)  # the declared size
    assert "unpacks to more than the limit of 200 MB" in refusal(f"open.{suffix}", data)


def test_pages(refusal):
    assert "more than 2,000 pages" in refusal("open.pdf", documents.pdf(SENTENCE, *[""] * 2_000))


def test_rounds_of_a_trf(refusal):
    lines = (
        f"001 {own:4}      Player {own}".ljust(80)
        + f"50.5 {own:4}"
        + f"  {3 - own:4} {colour} =" * 101
        for own, colour in ((1, "w"), (2, "b"))
    )
    assert "The limit is 100 rounds" in refusal("open.trf", "\n".join(lines))


def test_rounds_of_a_crosstable(refusal):
    rounds = ",".join(f"R{number}" for number in range(1, 102))
    text = f"Rank,Name,{rounds},Points\n1,Ann,{'2w1,' * 101}101\n2,Bob,{'1b0,' * 101}0\n"
    assert "The limit is 100 rounds" in refusal("open.csv", text)


def test_a_round_robin_may_have_more_rounds(check):
    assert check("open.trf", generate(Plan(size=52, cycles=2))).exit_code in (0, 1)


def test_yaml_depth(refusal):
    assert "nested more than 50 levels" in refusal("open.yaml", f"tiebreaks: {'[' * 51}{']' * 51}")


def test_yaml_expansion(refusal):
    levels = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(6))
    assert "more than 100,000 values" in refusal("open.yaml", f"a0: &a0 1\n{levels}")


def test_lines(refusal):
    assert "more than 2,000,000 lines" in refusal("open.trf", "\n" * 2_000_001)


def test_length_of_text(refusal):
    assert "limit of 2,000,000 characters" in refusal("open.md", "a" * 2_000_001)


@pytest.mark.parametrize(
    ("name", "build"),
    [
        ("open.html", "<p>{}</p>".format),
        ("open.yaml", "system: swiss\ntext: {}".format),
        ("open.docx", documents.docx),
        ("open.odt", documents.odt),
        ("open.pdf", documents.pdf),
    ],
)
def test_length_in_every_format(refusal, monkeypatch, name, build):
    monkeypatch.setattr(document, "MOST_CHARACTERS", len(SENTENCE) - 1)
    assert "This text is longer than the limit" in refusal(name, build(SENTENCE))


def test_words(refusal, monkeypatch):
    monkeypatch.setattr(understanding, "MOST_WORDS", 5)
    assert "limit of 5 words" in refusal("open.md", SENTENCE)


def test_xml_attributes_count_as_elements(refusal, monkeypatch):
    monkeypatch.setattr(xmltree, "_MOST_ELEMENTS", 20)
    data = documents.docx_of('<w:p w:a="1" w:b="2"/>' * 7)
    assert "more than 20 elements and attributes" in refusal("open.docx", data)


@pytest.mark.parametrize(
    ("row", "times", "message"),
    [
        ("1,Ann,1,1\n", 100_000, "over 100,000 lines"),
        ("a", 100_001, "over 100,000 characters"),
        ("," * 1_000 + "\n", 2_000, "over 2,000,000 cells"),
    ],
    ids=["lines", "line", "cells"],
)
def test_size_of_a_text_table(refusal, row, times, message):
    assert message in refusal("open.csv", HEADER + row * times)


def test_size_of_a_fixed_width_table(refusal, monkeypatch):
    monkeypatch.setattr(printed, "MOST_TEXT_CELLS", 1_000)
    rows = "".join(f"{rank:4}  Ann   4.5     30\n" for rank in range(1, 99) for _ in range(3))
    assert "over 1,000 cells" in refusal("open.txt", f"Rank  Name  Points  BH\n{rows}")


def test_size_of_a_web_table(refusal, monkeypatch):
    monkeypatch.setattr(webpage, "_MOST_BOXES", 20)
    assert "over 20 cells and paragraphs" in refusal("open.xls", "<table>" + "<td>1" * 30)
