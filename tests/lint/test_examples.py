import pytest

from tests.running import run

RULE = """\
severity: warning
for: tiebreak
when: tiebreak.base == "BH"
message: no Buchholz here
examples:
  {kind}:
    - regulations: "system: swiss\\ntiebreaks:\\n- SB\\n- BH/C1\\n- BH"
      {stated}
"""


def outcome(folder, stated, kind="bad"):
    (folder / "club").mkdir()
    (folder / "club/no-bh.yaml").write_text(RULE.format(kind=kind, stated=stated), "utf-8")
    return run("rule", "--test", "--rules", folder / "club")


@pytest.mark.parametrize("stated", ["severity: warning", "line: 4", "count: 2"])
def test_an_example_passes_when_it_states_what_the_rule_gives(tmp_path, stated):
    assert outcome(tmp_path, stated).exit_code == 0


@pytest.mark.parametrize(
    ("kind", "stated", "failure"),
    [
        ("bad", "severity: error", "gives severity warning, not error"),
        ("bad", "line: 0", "gives line 4, not 0"),
        ("bad", "count: 1", "gives count 2, not 1"),
        ("good", "count: 1", "states `count`, which only a bad example can"),
    ],
)
def test_an_example_fails_when_it_states_something_else(tmp_path, kind, stated, failure):
    result = outcome(tmp_path, stated, kind)
    assert result.exit_code == 1
    assert f"club/no-bh: {kind} example 1 {failure}\n" in result.stdout
