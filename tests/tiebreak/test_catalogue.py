"""A tie-break is its function and its entry in `data/tiebreaks.yaml`, and nothing else."""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest

import c07lint
from c07lint.model.tiebreak import Kind, Tiebreak, kinds
from c07lint.resources import data_file
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import edition
from c07lint.tiebreak.ledger import Ledger
from tests.events import ALL_PLAYED, SWISS, tournament

# Readers and tables use these for the score itself.
SCORES = {"PTS", "MPTS", "GPTS"}
VALUED = [kind for kind in kinds().values() if kind.only != "teams" and not kind.orders_group]


def codes_in(source):
    """In strings that hold codes alone; a sentence may give one as an example."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            bases = {re.split("[/:]", word)[0] for word in re.findall(r"[^\s,]+", node.value)}
            if bases <= set(kinds()):
                yield from bases - SCORES


def test_no_code_stands_in_python_outside_the_families():
    assert set(codes_in('x = ("WIN", "BH/C1 SB", f"KS/L{n}")')) == {"WIN", "BH", "SB", "KS"}
    found = {
        str(path): codes
        for path in Path(c07lint.__file__).parent.rglob("*.py")
        if path.parent.name != "families" and (codes := set(codes_in(path.read_text("utf-8"))))
    }
    assert found == {}


def test_an_entry_must_state_its_needs():
    entry = {"function": "own_record.wins", "rests_on": "own"}
    with pytest.raises(TypeError, match="needs"):
        Kind("WWG", "Wins with White", "own-record", "", **entry)
    with pytest.raises(ValueError, match="colours"):
        Kind("WWG", "Wins with White", "own-record", "", needs=("colors",), **entry)


def test_the_codes_that_the_data_refers_to_exist():
    data = data_file("tiebreaks.yaml")
    lists = [*data["unnamed_columns"].values(), *data["suggested"].values(), data["calculator"]]
    lists += [kind.lookalikes + kind.in_older_editions for kind in kinds().values()]
    for code in (code for codes in lists for code in codes):
        assert tiebreak_named(code).code == code


def with_rounds(event, change):
    rows = (replace(one, rounds=tuple(change(one.rounds))) for one in event.participants)
    return replace(event, participants=tuple(rows))


def without_colours(event):
    event = with_rounds(event, lambda rounds: (replace(one, colour="") for one in rounds))
    return replace(event, colours_known=False)


def without_ratings(event):
    rows = tuple(replace(one, rating=None) for one in event.participants)
    return replace(event, participants=rows, ratings_known=False)


def without_round_order(event):
    return replace(with_rounds(event, reversed), rounds_known=False)


@pytest.mark.parametrize("strip", [without_colours, without_ratings, without_round_order])
@pytest.mark.parametrize("kind", VALUED, ids=lambda kind: kind.code)
def test_what_a_crosstable_leaves_out_never_gives_a_wrong_value(kind, strip):
    """Fails for an entry whose `needs` are too few."""
    rows = (f"{row} rating={2000 - 37 * n}" for n, row in enumerate(ALL_PLAYED.splitlines()))
    event, tiebreak = tournament(SWISS + "\n".join(rows)), Tiebreak(kind)
    whole, stripped = (Ledger.of(one, edition("2026-03").switches) for one in (event, strip(event)))
    if obstacle := compute.obstacle(stripped, tiebreak):
        assert obstacle.cause in kind.needs
    else:
        assert compute.values(stripped, tiebreak) == compute.values(whole, tiebreak)
