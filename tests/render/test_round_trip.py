"""What `render` writes reads back to the same list, with no new warning or error."""

import json
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from c07lint.cli import main
from c07lint.model.span import Prose, Source
from c07lint.prose import understand
from c07lint.read.regulations import read_regulations
from c07lint.render import compose, encode, languages

EVENTS = yaml.safe_load(Path(__file__).with_name("events.yaml").read_bytes())


def checked(path):
    result = CliRunner().invoke(main, ["check", str(path), "--format", "json"])
    assert result.exit_code in (0, 1), result.output
    (event,) = json.loads(result.stdout)["events"]
    faults = {one["rule"] for one in event["findings"] if one["severity"] != "note"}
    return event["tiebreaks"], faults


@pytest.fixture(scope="module", params=EVENTS)
def source(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("source") / "event.yaml"
    path.write_text(yaml.safe_dump(EVENTS[request.param]))
    return path, *checked(path)


@pytest.mark.parametrize("extension", ["md", "html", "docx"])
@pytest.mark.parametrize("language", languages())
def test_reads_back(source, language, extension, tmp_path):
    path, tiebreaks, faults = source
    output = tmp_path / f"regulations.{extension}"
    result = CliRunner().invoke(main, ["render", str(path), "--lang", language, "-o", str(output)])
    assert result.exit_code == 0, result.output
    read_tiebreaks, read_faults = checked(output)
    assert (read_tiebreaks, read_faults - faults) == (tiebreaks, set())


@pytest.mark.parametrize("language", languages())
def test_each_section_of_a_festival_keeps_its_list(language):
    sections = [EVENTS["open"], EVENTS["round-robin"]]
    events = read_regulations("festival.yaml", yaml.safe_dump({"sections": sections}).encode())
    text = encode(compose(events, language), "markdown").decode()
    lists = understand(Prose.of(Source("festival.md", text))).lists
    assert [(one.system, [entry.meaning for entry in one.entries]) for one in lists] == [
        ("swiss", ["DE", "BH/C1", "BH", "SB/C1", "OTHER_Youth", "WIN", "ARO/C1"]),
        ("round-robin", ["DE", "SB", "KS", "KS/L+1", "KS/L-2", "WIN"]),
    ]
