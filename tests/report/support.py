from dataclasses import replace

from c07lint.model.finding import Finding
from c07lint.model.report import Comparison, Difference, EventReport, Explanation, RankChange
from c07lint.model.span import Source

SOURCE = Source("open.yaml", "system: round-robin\ntiebreaks: [DE, BH]\n")
FINDING = Finding(
    "some-rule",
    "error",
    "Buchholz is out of place",
    SOURCE.span(36, 38),
    help="Use another.",
    article="C.07 8",
    details=("the reason",),
    wording="Ties are broken by Sonneborn-Berger.",
)
COMPARISON = Comparison(
    compared=12,
    equal=11,
    differences=[Difference(4, "Ada Example", "BH", 12.5, 12)],
    rank_changes=[RankChange(None, "Ada Example", 3, 4)],
    explained_by=[Explanation("BH", ["2024-08"], [], 6, 6)],
)
EVENT = EventReport(
    name="Example Cup",
    section=None,
    files=["open.yaml", "open.trf"],
    edition="2026-03",
    edition_reason="starts on 2026-06-01",
    pairing_edition="2026-02",
    system="round-robin",
    system_reason="the regulations say so",
    participants=6,
    rounds=5,
    tiebreaks=["DE", "BH"],
    findings=[FINDING],
    notices=["TB1 was read as DE"],
    not_checked=["the prizes"],
    comparison=COMPARISON,
    ignored=2,
    start="2026-06-01",
    checked=["6 scores", "the order"],
)


def event_with(**changes):
    return replace(EVENT, findings=[replace(FINDING, **changes)])
