"""Accounts of small events, and reading them back."""

from fractions import Fraction

from c07lint.api.explain import explain_ranked
from c07lint.api.standings import rank_event
from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.model.explanation import Equation, Grid
from c07lint.report.explanation import render
from c07lint.text import figure, round_half_up
from tests.events import tournament


def ranked(event, tiebreaks, edition="2026-03", **options):
    event = tournament(event) if isinstance(event, str) else event
    chosen = Options(tiebreaks, edition=edition, **options)
    return rank_event(build_event(tournament=event, options=chosen))


def told(event, tiebreaks, *players, **options):
    return words(render(explain_ranked(ranked(event, tiebreaks, **options), *players)))


def words(text):
    """Without the line breaks and the padding."""
    return " ".join(text.split())


def check_terms_give_values(found, number):
    """Add up each table as a reader would, and compare with the standings."""
    explanation = explain_ranked(found, number)
    assert max(map(len, render(explanation).splitlines())) <= 80
    sections = [section for section in explanation.sections if section.tiebreak]
    for section, applied in zip(sections, found.ranking.applied, strict=True):
        value, code = applied.value(number), applied.tiebreak.kind.code
        if value is None or applied.tiebreak.kind.orders_group:
            continue
        *steps, last = [block for block in section.blocks if isinstance(block, Equation)]
        assert last.text.split(" = ")[-1].split(",")[0] == figure(value), code
        if code in ("TPN", "RTNG", "PTP"):
            continue
        terms = _terms(next(block for block in section.blocks if isinstance(block, Grid)))
        expected = sum(terms)
        if code in ("AOB", "ARO", "APRO", "APPO", "TPR"):
            expected /= len(terms)
            expected = expected if code == "AOB" else round_half_up(expected)
        if code == "TPR":
            expected += Fraction(steps[-1].text)
        if code == "SSSC":
            expected = expected / Fraction(steps[1].text) + Fraction(steps[2].text)
        assert expected == value, code


def _terms(grid):
    rows = [dict(zip((one.heading for one in grid.columns), row, strict=True)) for row in grid.rows]
    counted = [row for row in rows if row["Counts"] != "-"]
    for row in (row for row in counted if "Times" in row):
        product = Fraction(row.get("Taken as", row["Score"])) * Fraction(row["Times"][2:])
        assert product == Fraction(row["Counts"])
    return [Fraction(row["Counts"]) for row in counted if row.get("") != "cut"]
