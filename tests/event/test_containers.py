"""ZIP archives and mail, as they reach a federation."""

import base64
import io
import json
import shlex
import warnings
import zipfile
from email.message import EmailMessage
from pathlib import Path

import jsonschema
import pytest

import c07lint
from c07lint.event.loading import load
from c07lint.event.options import Options
from c07lint.event.uploads import events_in_uploads
from c07lint.read.shorthand import trf_from_shorthand
from c07lint.resources import schema
from tests.running import run

TRF = trf_from_shorthand("1: 3w1 2b1\n2: 4b1 1w0\n3: 1b0 4w1\n4: 2w0 3b0").encode()
YAML = b"system: swiss\ntiebreaks: [BH/C1, SB]\nresults: %s\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("inbox").mkdir()


def zipped(*members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in members:
            archive.writestr(name, data)
    return packed.getvalue()


def mail(*attached, text="Dear officer,"):
    message = EmailMessage()
    message["From"] = "arbiter@example.org"
    message.set_content(text)
    for name, data in attached:
        kind = {"maintype": "application", "subtype": "octet-stream"}
        message.add_attachment(data, filename=name, **kind if isinstance(data, bytes) else {})
    return message


def check(name, data, **options):
    Path("inbox", name).write_bytes(bytes(data))
    return c07lint.check("inbox", **options)


def within(file):
    return Path(file).as_posix().removeprefix("inbox/")


def files(report):
    return [within(file) for event in report.events for file in event.files]


def refused(report):
    return {within(one.file): one.message for one in report.unreadable}


@pytest.mark.parametrize("options", [{}, {"diff": True}, {"jobs": 2}])
def test_one_inside_the_other(options):
    forwarded = mail(("Отчёт за май.zip", zipped(("May/open.trf", TRF), ("May/a.png", b"\0"))))
    report = check("a.zip", zipped(("b.eml", bytes(mail(("Fwd", forwarded))))), **options)
    inside = "a.zip!/b.eml!/Fwd.eml!/Отчёт за май.zip!/May"
    assert files(report) == [f"{inside}/open.trf"]
    assert [within(one.file) for one in report.skipped] == [f"{inside}/a.png"]
    assert [path.name for path in Path().rglob("*")] == ["inbox", "a.zip"]


def test_a_large_archive_keeps_its_order_between_its_neighbours():
    names = [f"{number:02}.trf" for number in range(30)]
    for name in ("a.trf", "c.trf"):
        Path("inbox", name).write_bytes(TRF)
    report = check("b.zip", zipped(*((name, TRF) for name in names)), jobs=2)
    assert files(report) == ["a.trf", *(f"b.zip!/{name}" for name in names), "c.trf"]
    assert not report.skipped


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("May\\open.trf", "May/open.trf"),
        ("../../open.trf", "open.trf"),
        ("C:\\Open!\\open.trf", "Open!/open.trf"),
        ("x.zip!/open.trf", "x.zip!_/open.trf"),
        ("a\nb.trf", "a_b.trf"),
        ("Zu\u0308rich.trf", "Zürich.trf"),
    ],
)
def test_names(written, name):
    litter = [(one, b"\0") for one in ("__MACOSX/x.trf", "._open.trf", "Thumbs.db", "May/")]
    report = check("a.zip", zipped((written, TRF), *litter))
    assert (files(report), report.unreadable, report.skipped) == ([f"a.zip!/{name}"], [], [])


@pytest.mark.parametrize("encoding", ["cp437", "utf-8"])
def test_names_without_the_flag_for_unicode(encoding):
    name = "Zürich.trf".encode(encoding)
    data = zipped(("x" * len(name), TRF)).replace(b"x" * len(name), name)
    assert files(check("a.zip", data)) == ["a.zip!/Zürich.trf"]


def test_two_members_of_one_name_are_both_checked():
    report = check("a.zip", zipped(("open.trf", TRF), ("open.trf", TRF)))
    assert files(report) == ["a.zip!/open.trf", "a.zip!/open (2).trf"]


@pytest.mark.parametrize(
    "written", [b"=?iso-8859-1?Q?Z=FCrich.trf?=", "Zürich.trf".encode(), b"../Z\xc3\xbcrich.trf"]
)
def test_encoded_names_of_attachments(written):
    data = bytes(mail(("NAME", TRF))).replace(b"NAME", written)
    assert files(check("a.eml", data)) == ["a.eml!/Zürich.trf"]


@pytest.mark.parametrize(
    ("message", "name"),
    [
        (mail((None, TRF)), "attachment"),
        (mail((None, zipped(("open.trf", TRF)))), "attachment.zip!/open.trf"),
        (mail(text=TRF.decode()), "message.txt"),
        (
            b"Content-Type: message/rfc822\nContent-Transfer-Encoding: base64\n\n"
            + base64.encodebytes(bytes(mail(("open.trf", TRF)))),
            "attachment.eml!/open.trf",
        ),
    ],
)
def test_what_has_no_name(message, name):
    assert files(check("a.eml", message)) == [f"a.eml!/{name}"]


def test_a_workbook_is_not_walked():
    book = zipped(("[Content_Types].xml", b""), ("xl/open.trf", TRF))
    report = check("a.zip", zipped(("table.xlsx", book)))
    assert (files(report), list(refused(report))) == ([], ["a.zip!/table.xlsx"])


def test_regulations_find_their_files_inside():
    data = zipped(("rules/open.yaml", YAML % b"..\\Games.TRF"), ("games.trf", TRF))
    report = check("a.zip", data)
    assert (files(report), report.skipped) == (["a.zip!/rules/open.yaml", "a.zip!/games.trf"], [])
    bundles, unreadable, skipped = events_in_uploads({"b.zip": data, "c.trf": TRF})
    events = [event for bundle in bundles for event in load(bundle, Options()).events]
    assert [within(event.tournament.file) for event in events] == ["c.trf", "b.zip!/games.trf"]
    assert not (unreadable or skipped)


@pytest.mark.parametrize("written", ["../open.trf", "../../open.trf", "../b.zip!/open.trf", None])
def test_regulations_find_nothing_outside(written):
    for path in ("open.trf", "inbox/open.trf"):
        Path(path).write_bytes(TRF)
    Path("inbox/b.zip").write_bytes(zipped(("open.trf", TRF)))
    text = YAML % (written or str(Path("open.trf").absolute())).encode()
    Path("inbox/a.zip").write_bytes(zipped(("open.yaml", text)))
    report = c07lint.check("inbox/a.zip")
    assert "outside the archive" in refused(report)["a.zip!/open.yaml"]
    assert files(report) == ["a.zip!/open.yaml"]


def with_password(data):
    at = data.index(b"PK\x01\x02") + 8
    return data[:at] + b"\1" + data[at + 1 :]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("x.zip", with_password(zipped(("open.trf", TRF))), "password"),
        ("x.zip", zipped(("open.trf", TRF))[:-30], "damaged"),
        ("x.zip", zipped(("a.txt", TRF), method=0).replace(b"001", b"002"), "damaged"),
        ("x.zip", zipped(("open.trf", TRF), method=zipfile.ZIP_BZIP2), "ordinary ZIP"),
        ("x.zip", b"Rar!\x1a\x07", "Ask for a ZIP"),
        ("x.rar", b"Rar!\x1a\x07", "Ask for a ZIP"),
        ("x.7z", b"7z\xbc\xaf", "Ask for a ZIP"),
        ("x.msg", b"\xd0\xcf\x11\xe0", "Save the message as .eml"),
        ("x.eml", b"\0\1", "not a mail"),
        ("x.eml", bytes(mail(("open.trf", TRF)))[:-120], "cut short"),
        ("x.eml", b"Content-Type: application/pkcs7-mime\n\nAAAA", "encrypted"),
    ],
)
def test_a_bad_file_is_named_and_loses_no_other(name, data, words):
    Path("inbox", name).write_bytes(data)
    report = check("a.zip", zipped((name, data), ("good.trf", TRF)))
    assert files(report) == ["a.zip!/good.trf"]
    assert [words in message for message in refused(report).values()] == [True, True]
    assert not report.skipped


def test_the_limits_hold_across_the_whole(monkeypatch):
    half = zipped(*((f"{number}.txt", b"") for number in range(5001)))
    report = check("a.eml", mail(("1.zip", half), ("2.zip", half)))
    assert "more than 10,000 parts" in refused(report)["a.eml"]
    monkeypatch.setattr("c07lint.read.containers.MOST_UNPACKED", 10_000)
    half = zipped(("open.trf", b" " * 6000))
    report = check("a.eml", mail(("1.zip", half), ("2.zip", half)))
    assert "unpacks to more than" in refused(report)["a.eml"]


def test_what_lies_too_deep_is_refused_alone():
    data = zipped(("open.trf", TRF))
    for _ in range(12):
        data = zipped(("x.zip", data))
    report = check("a.zip", zipped(("x.zip", data), ("good.trf", TRF)))
    (message,) = refused(report).values()
    assert (files(report), "nested more than 10" in message) == (["a.zip!/good.trf"], True)


def test_what_is_passed_over_is_counted_and_listed():
    letter = mail()
    letter.add_related(b"\x89PNG", "image", "png", filename="logo.png", disposition="inline")
    for name, data in {"a.eml": bytes(letter), "b.zip": zipped(), ".hidden": b""}.items():
        Path("inbox", name).write_bytes(data)
    check("c.zip", zipped(("open.trf", TRF), ("open.TUNX", b"\0"), ("menu.txt", b"Soup")))
    assert "5 files were passed over" in run("check", "inbox").stdout.splitlines()[-1]
    for format_ in ("html", "markdown", "github"):
        assert "5 files" in run("check", "inbox", "--format", format_).stdout
    listed = run("check", "inbox", "--list-skipped").stdout.replace("\\", "/")
    assert "inbox/a.eml: the mail has no attachment" in listed
    assert "inbox/c.zip!/open.TUNX: a pairing program's own file" in listed
    document = json.loads(run("check", "inbox", "--format", "json").stdout)
    jsonschema.validate(document, schema("check"))
    assert document["summary"]["skipped"] == len(document["skipped"]) == 5


def test_nothing_is_written_into_an_archive():
    text = b"system: swiss\nstart: 2026-06-01\ntiebreaks: [BH, SB, BH]\n"
    Path("open.yaml").write_bytes(text)
    assert any(one.fix for one in c07lint.check("open.yaml").events[0].findings)
    data = zipped(("open.yaml", text))
    assert not any(one.fix for one in check("a.zip", data).events[0].findings)
    report = c07lint.check("inbox", unsafe_fixes=True)
    assert ("inside an archive" in report.unfixed[0].cause, report.fixed) == (True, 0)
    assert "tiebreaks: [BH, SB, BH]" in run("check", "inbox").stdout
    assert run("check", "inbox", "-o", "inbox/a.zip").exit_code == 2
    assert Path("inbox/a.zip").read_bytes() == data
    assert " file=inbox/a.zip,title=" in run("check", "inbox", "--format", "github").stdout


def test_every_command_reads_a_member_by_its_name():
    check("a b.zip", zipped(("open.trf", TRF)))
    assert run(*shlex.split("explain 'inbox/a b.zip!/open.trf' 2 3 --tiebreaks BH")).exit_code == 0
    assert files(c07lint.check("inbox/a b.zip!/open.trf")) == ["a b.zip!/open.trf"]
    assert "`inbox/a b.zip!/open.trf`" in run("standings", "inbox/a b.zip").stderr
