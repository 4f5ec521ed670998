"""Small made-up events."""

from dataclasses import replace
from fractions import Fraction

from c07lint.read.shorthand import trf_from_shorthand
from c07lint.tiebreak.editions import edition
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.lists import list_from_option
from c07lint.tiebreak.ranking import rank
from tests.read.support import read_trf

SWISS = "192 FIDE_DUTCH\n"
ROUND_ROBIN = "192 BERGER_ROUNDROBIN\n"

# Five players, so each round has a bye.
WITH_BYES = """\
1: 3w1 U   2w=
2: 4b1 5w1 1b=
3: 1b0 4w1 U
4: 2w0 3b0 5b=
5: U   2b0 4w=
"""
ALL_PLAYED = """\
1: 4w1 2b1 3w0
2: 5b1 1w0 4b=
3: 6w= 5b1 1b1
4: 1b0 6w1 2w=
5: 2w0 3w0 6b1
6: 3b= 4b0 5w0
"""


def tournament(shorthand):
    return read_trf("event.trf", trf_from_shorthand(shorthand).encode())


def ranking(event, tiebreaks, edition_name="2026-03", after_round=None, **switches):
    event = tournament(event) if isinstance(event, str) else event
    ledger = Ledger.of(event, replace(edition(edition_name).switches, **switches), after_round)
    return rank(ledger, list_from_option(tiebreaks, event.primary).tiebreaks)


def values(event, code, edition_name="2026-03", **switches):
    found = ranking(event, code, edition_name, **switches)
    return {number: found.applied[0].value(number) for number in sorted(found.points)}


def order(event, tiebreaks, edition_name="2026-03", **switches):
    return ranking(event, tiebreaks, edition_name, **switches).groups


def exactly(*figures):
    """Values for players 1, 2, 3..."""
    return {
        number: None if figure is None else Fraction(str(figure))
        for number, figure in enumerate(figures, 1)
    }
