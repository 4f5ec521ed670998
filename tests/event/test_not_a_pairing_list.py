import pytest

from tests.events import ALL_PLAYED
from tests.running import checked, run, write


@pytest.mark.parametrize("line", ["06.09.2025", "2025-09-06", "10:00 - 14:00", "2025 - 2026"])
def test_a_short_notice_with_a_line_of_figures_is_no_pairing_list(here, line):
    text = f"# Chess open\n{line}\n\nThe tournament is a Swiss of 5 rounds, open to all players.\n"
    write(here, notice_md=text)
    assert checked("notice.md")["system"] == "swiss"


def test_the_option_names_the_list_and_the_finding_its_boards(here):
    write(here, open_trf=f"142 5\n{ALL_PLAYED}", next_txt="1. 1 - 4\n2. 2 - 5\n3. 3 - 6\n")
    assert "on boards 1, 2 and 3" in run("check", "open.trf", "--pairings", "next.txt").output
