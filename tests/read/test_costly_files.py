"""Small files that would take long or fill the memory are answered, or refused with the cause."""

from itertools import count

import pytest

import c07lint
from benchmarks import worst_results as worst
from benchmarks.worst_results import INPUTS, each, name
from c07lint import prose
from c07lint.event import allowance, matching
from c07lint.lint import matching as findings
from c07lint.model.span import Prose
from c07lint.prose import lexicon
from c07lint.read import results as reading
from c07lint.read.crosstable import rounds
from c07lint.read.formats import open_bytes
from c07lint.read.results import results_in_blocks
from c07lint.read.tables import blocks, fixedwidth
from c07lint.read.tables.header import round_headers
from tests.documents import pdf
from tests.read.tables.workbooks import zipped
from tests.running import run

REFUSED = {
    "TRF: 5,000 tie-breaks": "over 100 tie-breaks",
    "ODS: a million repeated rows": "spans over 100,000 rows",
    "ODS: 5,000 sheets": "over 1,000 lists",
    "PGN: 20,000 events": "from over 10,000 events",
    "YAML: 50,000 ignore comments": "more than 1,000 times",
    "Rule: a text that grows": "`replace` would add more than 1,000,000 characters",
    "YAML: 1,000 sections share results": "name the same results again",
    "ZIP: 9 MB of text": "more than 100 times its size",
    "Rule: deep brackets": "nested too deep",
    "Mail: 200,000 parameters": "more than 100 parameters",
    "Mail: 900 parts deep": "nested too deep",
}


@pytest.fixture
def refusal(tmp_path, monkeypatch):
    def said(files):
        monkeypatch.chdir(tmp_path)
        for file, content in files.items():
            (tmp_path / file).parent.mkdir(exist_ok=True)
            (tmp_path / file).write_bytes(content.encode() if isinstance(content, str) else content)
        result = run("check", next(iter(files)))
        assert result.exit_code == 2
        return " ".join(result.output.split())

    return said


@pytest.mark.parametrize("case", REFUSED)
def test_the_cause_is_named(case, refusal):
    assert REFUSED[case] in refusal(INPUTS[case]())


SPANS = worst.PAGE + (worst.ROW + "<td colspan=990>") * 100 + "</table>"
SMALLER = {
    "600,000 cells, counting those that others span": lambda: {"a.html": SPANS * 7},
    "over 400,000 filled cells": lambda: {"a.ods": worst.repeated(401, 1000)},
    "20,000,000 characters": lambda: {"a.ods": worst.repeated(30, 100, "Ash " * 2500)},
    "more than 100 problems": lambda: {"a.yaml": worst.SWISS + each(101, "key{}: 1\n".format)},
}


@pytest.mark.parametrize("cause", SMALLER)
def test_just_past_a_limit(cause, refusal):
    assert cause in refusal(SMALLER[cause]())


@pytest.mark.parametrize(
    ("limit", "gap", "unit"),
    [
        ("MOST_FILLED_ROWS", ";", "filled rows"),
        ("MOST_FILLED_CELLS", ";", "filled cells"),
        ("_MOST_PRINTED_LINES", "  ", "lines of text"),
        ("_MOST_PRINTED_WORDS", "  ", "words"),
        ("_MOST_PRINTED_CHARACTERS", "  ", "characters"),
    ],
)
def test_size_of_a_page(limit, gap, unit, refusal, monkeypatch):
    monkeypatch.setattr(blocks, limit, 9)
    table = worst.table(9).replace(";", gap).replace(",", "")
    assert f"over 9 {unit}" in refusal({"a.csv": table})


def test_a_prize_list_of_strangers(refusal, monkeypatch):
    monkeypatch.setattr(matching, "_MOST_COMPARED", 20)
    paid = "Place;Name;Prize\n" + each(3, lambda n: f"{n};{name(n + 99)};100\n")
    assert "Too many names" in refusal(worst.event(worst.trf(8, 1), worst.PAID, prize_list=paid))


def sections(many):
    return each(many, lambda n: f"Group {n}\n" + worst.table(2, lambda k: name(2 * n + k)))


def test_no_section_is_dropped(refusal):
    assert len(open_bytes("a.csv", sections(600).encode()).results) == 600
    assert "over 1,000 lists" in refusal({"a.csv": sections(1001)})


def test_a_rule_cannot_grow_a_text_by_joining(refusal):
    when = "player.name" + " | join('aaaaaaaaa')" * 9 + " == 'a'"
    assert "`join` would add more than" in refusal(worst.with_rule(when))


def test_too_many_words_to_place_under_headers(refusal, monkeypatch):
    monkeypatch.setattr(fixedwidth, "_MOST_TRIALS", 100)
    assert "parted by blanks alone" in refusal({"a.txt": worst.table(9).replace(";", "  ")})


def test_games_that_were_read_need_no_other_cut(monkeypatch):
    monkeypatch.setattr(blocks, "_MOST_PRINTED_LINES", 2)
    games = "Round;White;Black;Result\n1;Ash;Elm;1-0\n1;Fir;Oak;½-½\n2;Oak;Ash;0-1\n2;Elm;Fir;1-0\n"
    (results,) = open_bytes("a.csv", games.encode()).results
    assert len(results.tournament.participants) == 4


def test_a_document_too_long_for_a_table_keeps_its_prose(monkeypatch):
    monkeypatch.setattr(blocks, "_MOST_PRINTED_LINES", 200)
    contents = open_bytes("a.pdf", pdf(*[each(30, lambda n: f"Ask {name(n)} first.\n")] * 9))
    assert "Ask" in contents.document.prose.text
    assert not contents.results[0].recognised


def test_a_documents_table_that_is_too_long_is_refused(monkeypatch):
    monkeypatch.setattr(blocks, "MOST_FILLED_ROWS", 200)
    (page, *_) = open_bytes("a.csv", worst.table(300).encode()).pages()
    (results,) = results_in_blocks("a.docx", page.blocks)
    assert results.recognised
    assert "over 200 filled rows" in results.problems[0].cause


def test_rounds_are_counted_from_the_first_of_equal_headers():
    assert round_headers(["Name", "R1", "R1", "R2", "R2", "R3"]) == [1, 3, 5]


def test_a_crosstable_with_too_many_results(refusal, monkeypatch):
    monkeypatch.setattr(rounds, "_MOST_RESULTS", 59)
    assert "over 59 results" in refusal({"a.csv": worst.crosstable(20, 3)})


def test_a_wide_line_keeps_its_last_columns():
    text = worst.table(5).replace(";", " " * 900)
    (results,) = open_bytes("a.txt", text.encode()).results
    assert len(results.table.columns) == 1
    assert [row.points for row in results.table.rows] == [1] * 5


def test_printed_columns_are_not_first_cut_at_the_comma_of_a_name(monkeypatch):
    widths, read = [], reading.read_crosstable
    monkeypatch.setattr(
        reading, "read_crosstable", lambda sheet: widths.append(len(sheet.roles)) or read(sheet)
    )
    (results,) = open_bytes("a.txt", worst.crosstable(20, 7, "  ").encode()).results
    assert results.tournament.rounds == 7
    assert widths == [10]


def test_a_list_of_names_is_not_looked_up_whole_in_every_language(monkeypatch):
    asked, knows = [], lexicon.Lexicon.knows
    monkeypatch.setattr(lexicon, "_MOST_COMPARED", 10)
    monkeypatch.setattr(
        lexicon.Lexicon, "knows", lambda self, word: asked.append(word) or knows(self, word)
    )
    text = each(100, lambda n: f"{name(n)} - {name(-n - 100)}\n")
    assert prose.understand(Prose(text, "a.txt")).language is None
    assert 400 <= len(asked) < 600  # its 400 words, for the likeliest language alone


def test_a_numbered_list_is_understood_once(tmp_path, monkeypatch):
    texts, understand = [], prose.understand
    monkeypatch.setattr(prose, "understand", lambda one: texts.append(one) or understand(one))
    path = tmp_path / "a.md"
    opening = "The open is a Swiss of 9 rounds. Ties are broken by Buchholz, then by wins.\n\n"
    path.write_text(opening + each(40, lambda n: f"{n}. Median Buchholz\n"))
    assert c07lint.check(path).events
    assert len(texts) == 1


def test_a_line_of_many_words_keeps_its_last_rounds():
    text = worst.crosstable(210, 100, "  ").replace("w=", " w = . .").replace("b=", " b = . .")
    (results,) = open_bytes("a.txt", text.encode()).results
    assert results.tournament.rounds == 100


@pytest.mark.parametrize(("seconds", "all_checked"), [(0.01, True), (3, False)])
def test_the_members_of_an_archive_share_its_time(seconds, all_checked, tmp_path, monkeypatch):
    monkeypatch.setattr(allowance, "_clock", count(0, seconds).__next__)
    path = tmp_path / "a.zip"
    path.write_bytes(zipped({f"{n}/a.trf": worst.trf(8, 2) for n in range(20)}))
    for _ in range(2):  # each run starts afresh
        report = c07lint.check(path)
        assert report.events
        assert len(report.events) + len(report.unreadable) == 20
        assert all("longer than their size explains" in one.cause for one in report.unreadable)
        assert all_checked == (not report.unreadable)


def test_a_small_archive_does_not_get_its_time_again_in_each_process(tmp_path, monkeypatch):
    monkeypatch.setattr(allowance, "_clock", count(0, 0.5).__next__)
    path = tmp_path / "a.zip"
    path.write_bytes(zipped({f"{n}/a.trf": worst.trf(8, 2) for n in range(20)}))
    alone, shared = (len(c07lint.check(path, jobs=jobs).events) for jobs in (1, 4))
    assert 0 < alone == shared < 20


def test_a_finding_keeps_the_places_that_it_does_not_word(tmp_path, monkeypatch):
    def summed_up():
        (one,) = c07lint.check(path, select="colour-three-in-a-row").events[0].findings
        return one.message, one.details, [place.span for place in one.related]

    path = tmp_path / "a.csv"
    path.write_text(worst.crosstable(60, 5))
    whole = summed_up()
    monkeypatch.setattr(findings, "_MOST_WORDED", 1)
    assert summed_up() == whole
