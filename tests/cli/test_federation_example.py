import re
import shlex
import shutil

from tests.running import run
from tests.shared import ROOT


def listed(report):
    """The events under each of the four headings that open a report."""
    blocks = (block.split("\n") for block in report.split("\n\n")[:4])
    return [[line.split(" (")[0].strip() for line in lines[1:]] for lines in blocks]


def test_the_readme_goes_from_the_inbox_to_notes_and_a_baseline(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "examples/federation", tmp_path / "federation")
    monkeypatch.chdir(folder)
    commands = re.findall(r"^c07lint (.*)", (folder / "README.md").read_text("utf-8"), re.M)
    results = [run(*shlex.split(command, comments=True)) for command in commands]
    assert [result.exit_code for result in results] == [1, 0, 1, 0, 1]

    first, _, again, *_ = results
    assert listed(first.stdout) == [["Lakeside Cup"], ["Hilltop Trophy"], ["Harbour Weekend"], []]
    assert listed(again.stdout) == [["Lakeside Cup"], [], ["Harbour Weekend", "Hilltop Trophy"], []]
    assert "Hilltop-Trophy.txt no longer applies" in again.stderr

    notes = {path.name: path.read_text("utf-8") for path in (folder / "notes").iterdir()}
    assert set(notes) == {"Lakeside-Cup.txt", "Hilltop-Trophy.txt"}
    assert "Specimen, Elena (5) has no year of birth" in notes["Hilltop-Trophy.txt"]
    assert "Sample, Dmitri" in notes["Lakeside-Cup.txt"]
    assert notes["Lakeside-Cup.txt"] in (ROOT / "docs/federations.md").read_text("utf-8")
