import io

import pytest

from c07lint.model.errors import InputError
from tests.documents import archive, docx, docx_of, odt, odt_of, read_document


def text_of(data):
    return read_document("a", data).prose.text


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def item(text, level=0, key=1):
    numbering = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{key}"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}</w:pPr>{run(text)}</w:p>"


@pytest.mark.parametrize("build", [docx, odt])
def test_a_place_is_a_paragraph_with_its_passage(build):
    prose = read_document("a", build("Open\n\nTies: Бухгольц & SB")).prose
    start = prose.text.index("Бухгольц")
    span = prose.span(start, start + 8)
    assert (str(span), span.excerpt) == ("a, paragraph 2", "Ties: Бухгольц & SB")
    assert (span.marked, span.offsets) == ((6, 14), None)


def test_a_file_from_another_program_with_styled_lists_and_a_table():
    document = pytest.importorskip("docx").Document()
    document.add_heading("Ties")
    for text in ("Buchholz", "Wins"):
        document.add_paragraph(text, "List Number")
    document.add_paragraph("Lots", "List Bullet")
    table = document.add_table(2, 2)
    for index, text in enumerate(("System", "Swiss", "Rounds", "9")):
        table.cell(*divmod(index, 2)).text = text
    document.save(saved := io.BytesIO())
    expected = "Ties\n1. Buchholz\n2. Wins\n• Lots\n\nSystem | Swiss\nRounds | 9"
    assert text_of(saved.getvalue()) == expected


def test_docx_changes_boxes_breaks_and_footnotes():
    box = f"<w:txbxContent><w:p>{run('Box')}</w:p></w:txbxContent>"
    body = (
        '<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>'
        f"{run('Buch')}<w:ins>{run('holz')}</w:ins><w:del>{run('old')}</w:del>"
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"
        '<w:r><w:tab/><w:t>a</w:t><w:br/><w:t>b</w:t><w:footnoteReference w:id="2"/>'
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        "</mc:AlternateContent></w:r></w:p>"
    )
    notes = "".join(f'<w:footnote w:id="{n}"><w:p>{run(f"N{n}")}</w:p></w:footnote>' for n in "12")
    prose = read_document("a", docx_of(body, footnotes=notes)).prose
    assert prose.text == "Buchholz\ta\nb\n\nBox\n\nN2"
    assert prose.locations[-1][1] == "footnote 1"


def test_docx_numbers_nest_and_restart():
    numbering = (
        '<w:abstractNum w:abstractNumId="0">'
        '<w:lvl w:ilvl="0"><w:start w:val="7"/><w:lvlText w:val="%1."/></w:lvl>'
        '<w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2)"/></w:lvl>'
        '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    body = item("A") + item("B", 1) + item("C", 1) + item("D") + item("E", 1) + item("F", 0, 2)
    assert text_of(docx_of(body, numbering=numbering)) == "7. A\na) B\nb) C\n8. D\na) E\n1. F"


def test_odt_lists_tables_changes_frames_and_notes():
    styles = (
        '<text:list-style style:name="L"><text:list-level-style-number text:level="1" '
        'style:num-format="I" style:num-suffix=")"/></text:list-style>'
    )
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    entry = "<text:list-item><text:p>{}</text:p></text:list-item>".format
    body = (
        "<text:tracked-changes><text:p>old</text:p></text:tracked-changes>"
        "<text:p>Tie<text:s/>breaks<text:note><text:note-citation>1</text:note-citation>"
        "<text:note-body><text:p>Note</text:p></text:note-body></text:note>:"
        "<office:annotation><text:p>aside</text:p></office:annotation></text:p>"
        f'<text:list text:style-name="L">{entry("BH")}{entry("SB")}</text:list>'
        f"<table:table><table:table-row>{cell('Rounds')}{cell(9)}</table:table-row></table:table>"
        "<text:p><draw:frame><draw:text-box><text:p>Box</text:p></draw:text-box></draw:frame>"
        "</text:p>"
    )
    expected = "Tie breaks:\nI) BH\nII) SB\n\nRounds | 9\n\nBox\n\nNote"
    assert text_of(odt_of(body, styles)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    xml = '<!DOCTYPE d [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><d><p><t>&b;</t></p></d>'
    with pytest.raises(InputError, match="entities"):
        text_of(archive({"word/document.xml": xml.encode(encoding)}))


def test_nesting_is_read_up_to_its_limit():
    def boxes(depth):
        return docx_of(
            "<w:p><w:txbxContent>" * depth + item("A") + "</w:txbxContent></w:p>" * depth
        )

    assert text_of(boxes(55)) == "A"
    with pytest.raises(InputError, match="nested"):
        text_of(boxes(5000))
