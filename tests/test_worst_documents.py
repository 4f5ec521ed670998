"""Regulations that are costly to read are answered, or refused with their cause.

`benchmarks.limits` measures the time.
"""

import json
import random
import zipfile
from io import BytesIO

import pytest

from benchmarks.worst_documents import INPUTS, RULES, drawn, faulty, festival, run_of, text_key
from c07lint.read import html
from c07lint.read.documents import pdf, webpage, xmltree
from c07lint.read.regulations import read_regulations
from tests import documents
from tests.running import run


@pytest.fixture(autouse=True)
def folder(here):
    return here


@pytest.fixture
def given(folder):
    def given(files, *command):
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run(*command or ["check"], next(iter(files)))

    return given


def refusal(result):
    assert result.exit_code == 2
    return " ".join(result.output.split())


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("DOCX: two million empty paragraphs", "more than 250,000 paragraphs, cells and styles"),
        ("ODT: repeated cells", "limit of 2,000,000 characters"),
        ("PDF: millions of shapes", "more than 2 seconds or 800 MB to open"),
        ("YAML: 300 sections share a text", "over 3,000 clauses on ties"),
        ("YAML: 300 sections share a document", "over 3,000 clauses on ties"),
        ("YAML: each section has a long text", "more than 250,000 characters"),
    ],
)
def test_refused(given, name, cause):
    assert cause in refusal(given(INPUTS[name]()))


def test_nested_lists_are_answered(given):
    result = given({"a.html": f"<pre>{RULES}</pre>" + "<ol><li>Boards" * 1_000})
    assert "virtual opponent" in result.output
    assert result.exit_code == 1


def test_sections_share_one_text_and_each_is_checked_against_it(given):
    text = festival(30, text_key(RULES))
    assert len({id(one.text) for one in read_regulations("a.yaml", text.encode())}) == 1
    events = json.loads(given({"a.yaml": text}, "check", "--format", "json").stdout)["events"]
    assert [event["verdict"] for event in events] == ["failed"] * 30


def test_sections(given):
    assert "more than 1,000 sections" in refusal(given({"a.yaml": festival(1001, "")}))


@pytest.mark.parametrize("command", [["check"], ["check", "--fix"], ["init", "--from"]])
def test_clauses(given, command):
    assert "limit of 500 clauses on ties" in refusal(given({"a.md": faulty(200)}, *command))


def test_long_regulations_in_a_folder_are_not_passed_over(folder):
    (folder / "a.md").write_text(faulty(200))
    assert "limit of 500 clauses on ties" in refusal(run("check", "."))


def test_a_file_that_needs_too_many_fixes_is_left_as_it_is(given, folder, monkeypatch):
    text = "system: swiss\nstart: 2026-06-01\ntiebreaks: [BH, BH, BH, SB]\n"
    monkeypatch.setattr("c07lint.fix.fixer._MOST_EFFORT", 100)
    assert "too many fixes" in refusal(given({"a.yaml": text}, "check", "--fix"))
    assert (folder / "a.yaml").read_text() == text


@pytest.mark.parametrize(
    "layout",
    [
        "sections:\n  - name: A\n    tiebreaks: {0}\n  - name: B\n    tiebreaks: {0}\nrounds: 9\n",
        "sections: [{{name: A, tiebreaks: {0}}}, {{name: B, tiebreaks: {0}}}]\n",
        "rounds: &r 9\nsections:\n-\n  name: A\n  rounds: *r\n  tiebreaks: {0}\n",
    ],
)
def test_a_section_is_fixed_whether_or_not_its_lines_can_be_read_alone(given, folder, layout):
    text = "system: swiss\nstart: 2026-06-01\n" + layout
    given({"a.yaml": text.format("[BH, SB, SB]")}, "check", "--fix")
    assert (folder / "a.yaml").read_text() == text.format("[BH, SB]")


@pytest.mark.parametrize(
    ("module", "limit", "files", "cause"),
    [
        (html, "_MOST_MARKUP", {"a.html": RULES + "<i></i>" * 20}, "20 tags, attributes"),
        (webpage, "_MOST_COMMENTS", {"a.html": RULES + "<!--a-->" * 21}, "20 lines of comments"),
        (webpage, "_MOST_COMMENTS", {"a.md": RULES + "<!--a-->" * 21}, "20 lines of comments"),
        (webpage, "_MOST_PIECES", {"a.html": "Swiss" + "&nbsp;" * 21}, "20 words and blanks"),
        (pdf, "_MOST_WORDS", {"a.pdf": documents.pdf(RULES)}, "limit of 20 words"),
        (xmltree, "_MOST_BYTES", {"a.odt": documents.odt(RULES)}, "MB of XML"),
        (
            xmltree,
            "_MOST_ELEMENTS",
            {"a.docx": documents.docx_of("<w:p/>" * 10, styles="<w:a/>" * 10)},
            "20 elements and attributes",
        ),
    ],
)
def test_counts(given, monkeypatch, module, limit, files, cause):
    monkeypatch.setattr(module, limit, 20)
    assert cause in refusal(given(files))


def test_attributes_of_one_tag(given):
    assert given({"a.html": "<pre " + "a = 'b > c' " * 900 + f">{RULES}"}).exit_code == 1
    assert "more than 1,000 attributes" in refusal(given({"a.html": RULES + "<a " * 5_000}))


_MARKS = [
    *("<ol>", "</ol>", "<li>", "<td colspan=0>", "<table>", "</table>", "<s>", "<h9>", "<h²>"),
    *("<!--", "-->", "<![", "&#0;", "&#x110000;", "~~", "**", "|", "#", "(", ")", "\n\n", "\r"),
    *("²", "½", "9" * 5000, "0", "-1", ".", ":", "\u00ad", "31 February 2026", "0 EUR", "1/0"),
]
_PAGE = "<h1>Open</h1><p>Prizes: 1st 100 EUR<table><tr><td>Round 1<td>10:00</table><pre>" + RULES
_WORD = documents.docx_of(
    "<w:p><w:pPr><w:pStyle w:val='1'/><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:p>"
    f"<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val='2'/><w:vMerge/></w:tcPr>{run_of(RULES)}</w:tc>"
    "<w:tc/></w:tr></w:tbl>",
    styles="<w:style w:styleId='1'><w:basedOn w:val='1'/></w:style>",
    numbering="<w:abstractNum w:abstractNumId='1'><w:lvl w:ilvl='0'><w:start w:val='1'/>"
    "<w:lvlText w:val='%1.'/></w:lvl></w:abstractNum>"
    "<w:num w:numId='1'><w:abstractNumId w:val='1'/></w:num>",
)
_OPEN = documents.odt_of(
    f"<text:h text:outline-level='1'>Open</text:h><text:list><text:list-item><text:p>{RULES}"
    "</text:p></text:list-item></text:list><table:table><table:table-row>"
    "<table:table-cell table:number-columns-spanned='2'/><table:covered-table-cell/>"
    "</table:table-row></table:table>"
)


def damaged(text, chance):
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(text))
        piece = chance.choice([*_MARKS, *(text[start:][:40] for start in range(0, len(text), 20))])
        text = text[:at] + piece + text[at + chance.choice((0, 0, 1, 9)) :]
    return text


def damaged_inside(data, chance):
    """Mostly still XML, with other values and elements in other places."""
    with zipfile.ZipFile(BytesIO(data)) as packed:
        parts = {name: packed.read(name).decode() for name in packed.namelist()}
    name = chance.choice([name for name in parts if name.endswith(".xml")])
    pieces = parts[name].split("'")
    for at in range(1, len(pieces), 2):
        pieces[at] = chance.choice([pieces[at]] * 4 + ["", "0", "-1", "²", "999999", "%9"])
    text = "'".join(pieces)
    tags = [tag.split(">")[0].split()[0] for tag in text.split("</")[1:]]
    one, other = chance.choice(tags), chance.choice(tags)
    for ending in " >/":
        text = text.replace(one + ending, other + ending)
    return documents.archive({**parts, name: text})


def fuzzed(seed):
    chance = random.Random(seed)
    text = damaged(_PAGE if chance.random() < 0.5 else RULES * 2, chance)
    printed = damaged(documents.pdf(RULES).decode(), chance).encode()
    return {
        "a.html": text,
        "a.md": text,
        "a.txt": text,
        "a.rtf": "{\\rtf1" + text,
        "a.yaml": festival(2, text_key(text)),
        "a.docx": damaged_inside(_WORD, chance),
        "a.odt": damaged_inside(_OPEN, chance),
        "a.pdf": chance.choice(
            [printed, drawn(damaged("BT /F 9 Tf (Swiss) Tj ET", chance).encode())]
        ),
    }


@pytest.mark.parametrize("seed", range(6))
def test_damaged_regulations_are_answered_or_refused(given, seed):
    command = [["check"], ["check", "--diff", "--unsafe-fixes"], ["init", "--from"]][seed % 3]
    for name, content in fuzzed(seed).items():
        result = given({name: content}, *command)
        assert result.exit_code in (0, 1, 2), name
        assert "c07lint failed" not in result.output, name
