"""Whatever is done to a rule or the settings, a run goes on or ends with a reason."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.running import run, write

RULE = """\
title: A player has few points
for: player
severity: {error: player.points == 0, warning: true}
softened: {when: not event.rated, to: note, because: it is a friendly}
since: 2020-01-01
when: player.points * 2 < event.rounds and player.name is not none
at: span
one_per: player.points
message: "{{ player.name }} has {{ player.points | count('point') }}"
details: "{% for code in event.tiebreaks %}{{ code | lower }} {% endfor %}"
summary: {message: "{{ matches | map(attribute='name') | series }} have few", most: 1}
"""
SETTINGS = """\
rules: [own]
select: [own, c04]
ignore: colour-imbalance
severities: {own/few: warning}
"""
FILES = {"own/few.yaml": RULE, ".c07lint.yaml": SETTINGS}
PIECES = [*"{}[]()|.,:#&*!'\"\n -0é\0", "{{", "%}", "null", "1e99", "**", "/0", "<<", "event"]
EDITS = st.lists(
    st.tuples(st.integers(0, len(RULE)), st.sampled_from([0, 1, 4, 12]), st.sampled_from(PIECES)),
    min_size=1,
    max_size=3,
)


@pytest.fixture
def folder(here):
    write(here, a_trf="1: 2w1 3b1\n2: 1b0 4w0\n3: 4w0 1w0\n4: 3b1 2b1", own__few_yaml=RULE)
    (here / ".c07lint.yaml").write_text(SETTINGS)
    return here


def test_the_samples_are_sound(folder):
    assert "own/few" in run("check", "a.trf").stdout


@pytest.mark.parametrize("name", FILES)
@given(edits=EDITS)
def test_damage_ends_in_a_report_or_a_reason(folder, name, edits):
    text = FILES[name]
    for at, length, piece in edits:
        at %= len(text) + 1
        text = text[:at] + piece + text[at + length :]
    (folder / name).write_text(text, encoding="utf-8")
    result = run("check", "a.trf")
    assert "c07lint failed" not in result.output
    assert ("error: " if result.exit_code == 2 else "Checked 1 event") in result.output
