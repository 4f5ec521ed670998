import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint import resources
from c07lint.model.errors import InputError
from c07lint.read.yaml.file import load_yaml


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def loader(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without its C loader")
    monkeypatch.setattr(resources, "YamlLoader", getattr(yaml, request.param))


def load(text):
    return load_yaml("a.yaml", text.encode())


def cut(file, span):
    return file.source.text[slice(*span.offsets)]


def problems(text):
    with pytest.raises(InputError) as raised:
        load(text)
    return raised.value.problems


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *[("true", True), ("FALSE", False), ("~", None), ("", None), ("010", 10), ("-.5", -0.5)],
        *[("'9'", "9"), ("!!str 9", "9"), ("9" * 5000, "9" * 5000)],
        *[(text, text) for text in ["no", "off", "90:30", "2026-02-30", "=", ".nan", "1e9", "٣"]],
    ],
    ids=lambda value: str(value)[:12],
)
def test_only_booleans_null_and_decimals_are_typed(written, value):
    read = load(f"a: {written}").data["a"]
    assert (read, type(read)) == (value, type(value))


def test_keys_are_text_and_numbers_keep_their_spelling():
    file = load("1: 1.10\ntrue: x")
    assert file.data == {"1": 1.1, "true": "x"}
    assert file.written(("1",)) == "1.10"


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        (("a",), "a"),
        (("a", "b", 0), "one"),
        (("a", "b", 1), "two"),
        (("a", "b", 2), "{c: 3}"),
        (("a", "b", 9, "absent"), "b"),
        (("blank",), "blank"),
        (("list", 0), "d: 4"),
        (("text",), "first\n  second"),
    ],
)
def test_spans(path, marked):
    file = load(
        "a:\n  b: ['one', &x two, {c: 3}]\nblank:\nlist:\n"
        "- d: 4\n# note\ntext: |\n  first\n  second\n"
    )
    assert cut(file, file.span(path)) == marked


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_places_survive_encodings_line_ends_and_odd_characters(encoding, line_end):
    text = "name: Кубок 🏆\u2028два\x85три\nlist: [🏆, GE]\n".replace("\n", line_end)
    file = load_yaml("a.yaml", text.encode(encoding))
    span = file.span(("list", 1))
    assert file.data["name"] == "Кубок 🏆\u2028два\x85три"
    assert (span.line, span.column, span.excerpt, cut(file, span)) == (
        2,
        11,
        "list: [🏆, GE]",
        "GE",
    )
    assert cut(file, file.key_span(("list",))) == "list"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("scalar", "words", "written"),
    [
        ("| # by lots\n  Ties go\n  by lots.", "by lots", "by lots"),
        (">-\n\n  Ties go by\n  lots.\n\n    More", "by lots", "by\n  lots"),
        ("|2\n    by\n  lots", "by\nlots", "by\n  lots"),
        ("&x Ties go by\n   lots", "by lots", "by\n   lots"),
        ("'It''s by\n  lots'", "It's by lots", "It''s by\n  lots"),
        ('"\\tTir\\u00e9 au sort"', "Tiré", "Tir\\u00e9"),
        ('"\\"by\\" lo\\\n   ts\\n"', "lots", "lo\\\n   ts"),
    ],
)
def test_prose_leads_back_to_the_source(scalar, words, written, line_end):
    file = load(f"text: {scalar}\nnext: 1\n".replace("\n", line_end))
    prose = file.prose(("text",))
    start = prose.text.index(words)
    span = prose.span(start, start + len(words))
    assert cut(file, span) == written.replace("\n", line_end)
    assert span.offsets[0] == file.source.text.rindex(cut(file, span))


@given(st.text("ab é🏆\n\t'\"\\#:-", max_size=60), st.sampled_from([None, "'", '"', "|", ">"]))
@settings(max_examples=300)
def test_every_letter_of_any_scalar_has_its_own_offset(text, style):
    file = load(yaml.dump({"t": text}, default_style=style, width=12, allow_unicode=True))
    prose = file.prose(("t",))
    assert prose.text == text
    assert len(prose.offsets) == len(text)
    assert list(prose.offsets) == sorted(prose.offsets)
    for char, offset in zip(text, prose.offsets, strict=True):
        assert char not in "abé#:-" or file.source.text[offset] == char
    assert prose.span(0, len(text)).line
    assert file.comments == ()


def test_comments_are_never_inside_a_scalar():
    file = load(
        "# one\na: x#no # two\nb: '# no'\nc: | # three\n  # no\n"
        "# four\nd: &x # five\n  [e, # six\n  f]"
    )
    found = [cut(file, span) for span in file.comments]
    assert found == ["# one", "# two", "# three", "# four", "# five", "# six"]


def test_aliases_and_merges_are_read_but_cannot_be_edited():
    file = load("a: &a {x: GE, y: 2}\nb: &b {x: 0, z: 3}\nc: {y: 9, <<: [*a, *b]}\nd: *a")
    assert file.data["c"] == {"x": "GE", "y": 9, "z": 3}
    assert cut(file, file.span(("a", "x"))) == "GE"
    assert cut(file, file.span(("c", "y"))) == "9"
    for path in [("c", "x"), ("d", "x")]:
        for span in (file.span(path), file.key_span(path), file.prose(path).span(0, 2)):
            assert (span.line, span.offsets) == (1, None)


def test_every_repeated_key_names_both_lines():
    assert [(one.line, one.cause) for one in problems("a: 1\na: 2\nb:\n  c: 1\n  'c': 2")] == [
        (2, "`a` is given twice, on lines 1 and 2"),
        (5, "`c` is given twice, on lines 4 and 5"),
    ]


def test_a_closing_document_marker_is_harmless():
    assert load("---\na: 1\n---\n").data == {"a": 1}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "is empty"),
        ("# a comment", 1, "empty but for comments"),
        ("a: 1\n---\nb: 2", 2, "second YAML document"),
        ("a:\n\tb: 1", 2, "tab"),
        ("a: 1\n b: 2", 2, "not indented"),
        ("a:\n    b: 1\n  c: 2", 3, "not indented"),
        ("a:1\nb: 2", 1, "colon after `a` needs a space"),
        ("a: 1\nb = 2\n", 2, "needs a colon"),
        ("a: 1\nb:\xa02\n", 2, "U+00A0"),
        ("Title\na: 1", 1, "not of the form"),
        ("a: |\n  one\ntwo\nb: 1", 3, "indent the line"),
        ("a: Open: A", 1, "in quotes"),
        ("a: 'x\nb: 1", 1, "never closed"),
        ("a: [x, y\nb: 1", 1, "`[` is not closed"),
        ("a: [x,", 1, "ends before"),
        ("a: - x", 1, "list cannot start"),
        ("a: | x", 1, "next line"),
        ("```yaml\na: 1\n```", 1, "Markdown code fence"),
        ("a: @x", 1, "in quotes"),
        ('a: 1\nb: "C:\\data"', 2, "backslash"),
        ('a: "\\ud800"', 1, "backslash"),
        ('a: "\\UFFFFFFFF"', 1, "backslash"),
        ("a: 1\nb: \x0c", 2, "U+000C"),
        ("a: !!python/name:os.getcwd ''", 1, "YAML tag"),
        ("a: *x", 1, "`*x` refers to nothing"),
        ("a: &x [*x]", 1, "`*x` refers to nothing"),
        ("a: {{x}}", 1, "where a key should be"),
        ("<<: 1", 1, "keys of a mapping"),
        ("a: {win: 1,5, draw: 0,5}", 1, "decimals with a point"),
    ],
)
def test_broken_yaml_gets_its_line_and_cause(text, line, words):
    (problem,) = problems(text)
    assert (problem.file, problem.line) == ("a.yaml", line)
    assert words in problem.message


def test_nesting_is_limited_with_or_without_aliases():
    assert load("[" * 50 + "]" * 50).data
    chain = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))
    for text in ("[" * 51 + "]" * 51, "[" * 50_000, chain):
        assert "more than 50 levels" in problems(text)[0].cause


@pytest.mark.parametrize(("seed", "levels"), [("x", 20), ("x" * 100_000, 10)], ids=["many", "long"])
@pytest.mark.parametrize("form", ["[*a{0}, *a{0}]", "{{<<: [*a{0}, *a{0}]}}"])
def test_expansion_is_limited(form, seed, levels):
    lines = [f"a{n + 1}: &a{n + 1} {form.format(n)}" for n in range(levels)]
    text = "\n".join([f"a0: &a0 {{k: {seed}}}", *lines])
    assert "more than 100,000 values" in problems(text)[0].cause


PIECES = [
    *"ab1 \t\n\r[]{},:#'\"\\|>?%!-\ufeff\u2028🏆",
    ": ",
    "- ",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "---",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
@settings(max_examples=500)
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(InputError):
        file = load(text)
        for path in [(), ("a",), (0,)]:
            assert file.span(path).line and file.key_span(path).line
            assert file.prose(path).span(0, 1).line
        assert all(cut(file, span).startswith("#") for span in file.comments)
