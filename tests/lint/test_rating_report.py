"""`--rating-report`. The examples in each rule's file test where its line runs."""

import pytest

import c07lint
from c07lint.lint import Linter
from c07lint.lint.catalogue import rule_files
from c07lint.model.errors import UsageError
from c07lint.read.shorthand import trf_from_shorthand
from tests.shared import SHARED, needs_shared

B02 = {name for name, file in rule_files().items() if file.group == "b02"}
CLEAN = """
012 Example Open
022 Exampleton
032 FID
042 2026/06/01
052 2026/06/01
102 IA Ada Example (900009)
132 26/06/01
222 5400+30
1: 2w1 id=900001 rating=2000 points=1.0 rank=1
2: 1b0 id=900002 rating=1900 points=0.0 rank=2
"""


@pytest.fixture
def check(tmp_path):
    def run(text, **options):
        path = tmp_path / "open.trf"
        path.write_text(trf_from_shorthand(text))
        report = c07lint.check(path, **options)
        assert not report.unreadable
        return report.events[0]

    return run


def found(event):
    return [one for one in event.findings if one.rule in B02]


def test_without_the_option_no_rule_is_loaded_or_mentioned(check):
    assert not B02 & {rule.name for rule in Linter().rules}
    event = check(CLEAN.replace("id=900002", ""))
    assert found(event) == []
    assert not [line for line in event.not_checked if "switched off" in line or "FIDE" in line]


def test_selecting_the_group_asks_for_it(check):
    event = check(CLEAN.replace("id=900002", "sex=w born=2001"), select="b02")
    assert [one.rule for one in event.findings] == ["fide-id-missing"]


def test_the_day_of_submission_alone_is_refused(check):
    with pytest.raises(UsageError, match="--rating-report"):
        check(CLEAN, submitted="2026-06-02")


def test_a_clean_report_says_what_was_left(check):
    event = check(CLEAN, rating_report=True)
    assert (found(event), event.status) == ([], "clean")
    assert "the fields of the rating report" in event.checked
    left = " ".join(event.not_checked)
    assert all(words in left for words in ("rating list", "registration", "--submitted"))
    assert "rules on time" not in left
    event = check(CLEAN.replace("222 5400+30", ""), rating_report=True, submitted="2026-06-02")
    left = " ".join(event.not_checked)
    assert "rules on time" in left
    assert "--submitted" not in left


def test_results_that_are_no_trf_are_not_clean(tmp_path):
    table = tmp_path / "crosstable.csv"
    table.write_text(
        "Rank,Name,R1,R2,R3,Points\n1,Ada Example,4w1,3b1,2w1,3\n2,Ben Example,3w1,4b1,1b0,2\n"
        "3,Cleo Example,2b0,1w0,4w1,1\n4,Dan Example,1b0,2w0,3b0,0\n"
    )
    assert c07lint.check(table).events[0].status == "clean"
    (event,) = c07lint.check(table, rating_report=True).events
    assert (found(event), event.status) == ([], "incomplete")
    assert any("no TRF" in line for line in event.not_checked)


def test_matches_of_two_severities_are_one_finding_that_keeps_each(check):
    text = CLEAN.replace("id=900002", "") + "3: Z rank=3\n"
    (one,) = check(text, select="fide-id-missing").findings
    assert one.severity == "error"
    assert [place.line for place in one.related] == [10, 11]


def test_the_edition_of_the_tiebreaks_does_not_date_the_rating_rules(check):
    text = CLEAN.replace("1900", "1200")
    assert check(text, select="rating-below-floor", edition="2023-09").findings
    old = text.replace("2026", "2020")
    assert not check(old, select="rating-below-floor", edition="2026-03").findings


def test_a_national_rating_is_not_taken_for_fides(check):
    national = f"172 FRA NRO\nFRA    2{'':40}1100\n"
    event = check(CLEAN + national, select="rating-below-floor")
    assert any("national" in notice for notice in event.notices)
    assert event.findings == []


# Model-labelled: each was compared with the file's own lines. The figure is the number of players,
# games, days or rounds listed, with the header as one more.
FIELDS, IDS, FLOOR = "report-field-missing", "fide-id-missing", "rating-below-floor"
DATES, CLOCK, MONTHLY = "report-dates-wrong", "time-control-missing", "monthly-report-due"
WARNING, ERROR, NOTE = ("warning", 1), ("error", 1), ("note", 1)
NO_ARBITER_ID = {"arbiter-not-identified": WARNING}
JUDGED = {
    "accelerated-xxa": {FIELDS: WARNING},
    "bbp-cr-line-ends": {FIELDS: WARNING},
    "bbp-small": {FIELDS: WARNING},
    "bunratty-2011": {FIELDS: WARNING, DATES: ("warning", 6)},  # the day before the month
    "fide-example-2005": {FIELDS: ("warning", 8)},  # 7 have rank 0, besides the unpaired dummy
    # Its rounds are dated 2001, and four of 100 minutes a side fall on one day.
    "galway-2011": {DATES: ("warning", 6), "too-much-play-in-a-day": WARNING},
    "generator-forfeits": {FIELDS: WARNING, **NO_ARBITER_ID},
    "javafo-sample-2010": {FIELDS: WARNING},  # one ID is missing, before that rule's date
    "junior-round-robin-2010": {FIELDS: WARNING},
    "league-bom-2012": {FIELDS: ("warning", 3)},  # two players, but no declared match
    "lichess-2020-a": {
        FIELDS: ("warning", 14),
        IDS: ("error", 13),
        "unknown-federation": WARNING,
        **NO_ARBITER_ID,
    },
    "sharly-baku-trf26": {FIELDS: ERROR, IDS: ("error", 15), CLOCK: WARNING},
    # Round 2 of 3 is in progress.
    "sharly-team-trf26": {FIELDS: ERROR, IDS: ("error", 21), FLOOR: ("warning", 7), CLOCK: WARNING},
    "stockholm-2026": {CLOCK: WARNING, MONTHLY: NOTE, **NO_ARBITER_ID},
    "swiss-manager-accents": {IDS: ("error", 9), CLOCK: NOTE, **NO_ARBITER_ID},
    "team-round-robin": {FIELDS: WARNING},
    "team-sample-trf26": NO_ARBITER_ID,
    "tornello-2026": {
        FIELDS: ERROR,
        IDS: ("error", 9),
        FLOOR: ("warning", 13),
        CLOCK: NOTE,
        MONTHLY: NOTE,
        "time-control-too-short": ("warning", 6),
        **NO_ARBITER_ID,
    },
    "tornello-trf25": {
        FIELDS: WARNING,
        IDS: ("error", 28),
        FLOOR: ("warning", 15),
        MONTHLY: NOTE,
        **NO_ARBITER_ID,
    },
    "vega-engine-trf26": {FIELDS: WARNING},  # the year 2126 stands for no date
    "xadrez-suico-forfeits": {FIELDS: WARNING},
}


@needs_shared
@pytest.mark.parametrize("name", JUDGED)
def test_real_files_get_the_judged_findings_and_one_a_rule(name):
    report = c07lint.check(SHARED / "corpus" / "trf" / f"{name}.trf", rating_report=True)
    assert not report.unreadable
    given = [(one.rule, (one.severity, len(one.related) or 1)) for one in found(report.events[0])]
    assert sorted(given) == sorted(JUDGED[name].items())
