import pickle
from dataclasses import replace
from datetime import date

import pytest

from c07lint.facts.event import event_fact
from c07lint.facts.registry import FactSource, sources
from c07lint.lint import Linter, Settings
from c07lint.lint.rule import RuleError
from c07lint.lint.shapes import record_shape
from tests.lint.support import audit_of, brief, lint, write_rule

LIST = "system: swiss\ntiebreaks:\n  - DE\n  - BH/C1\n  - BH\n"
BANNED = "system: round-robin\ntiebreaks: [BH]\n"
BAN = Settings(select=frozenset({"buchholz-in-round-robin"}))


def test_finding_is_filled_from_the_fact(tmp_path):
    settings = write_rule(
        tmp_path,
        source="tiebreak",
        when="tiebreak.cut",
        message="{{ tiebreak.name }} is\n {{ tiebreak.position | ordinal }}",
        details=["after {{ tiebreak.earlier | series }}", "{{ tiebreak.definition }}", "a\n\nb"],
        article={"2026-02": "new 1", "pre-2026": "old 2"},
        related={"event.places.system": "a {{ event.system }}", "event.places.rounds": "absent"},
        wording="{{ 25 / 2 }} and {{ 4 / 2 }}",
    )
    [finding] = lint(LIST, settings).findings
    assert (finding.rule, finding.line, finding.column) == ("pack/probe", 4, 5)
    assert finding.message == "Buchholz Cut 1 is 2nd"
    assert finding.details == ("after DE", "a", "b")
    assert (finding.article, finding.wording) == ("new 1", "12.5 and 2")
    assert [(place.label, place.line) for place in finding.related] == [("a swiss", 1)]
    assert lint(LIST, settings, date=date(2026, 1, 31)).findings[0].article == "old 2"


def test_at_falls_back_to_the_facts_own_place(tmp_path):
    settings = write_rule(tmp_path, at="event.places.rounds")
    assert lint("system: swiss\nrounds: 5", settings).findings[0].line == 2
    assert lint("system: swiss", settings).findings[0].file == "open.yaml"


@pytest.mark.parametrize(
    ("day", "fires"),
    [("2024-12-31", False), ("2025-01-01", True), ("2025-06-30", True), ("2025-07-01", False)],
)
def test_since_is_included_and_until_is_not(tmp_path, day, fires):
    settings = write_rule(tmp_path, since="2025-01-01", until="2025-07-01")
    assert bool(lint(LIST, settings, date=date.fromisoformat(day)).findings) is fires


@pytest.mark.parametrize(
    "severity", ["'error' if event.norms else 'note'", {"error": "event.norms", "note": True}]
)
def test_severity_may_depend_on_the_facts(tmp_path, severity):
    settings = write_rule(tmp_path, severity=severity)
    assert lint("{system: swiss, norms: true}", settings).findings[0].severity == "error"
    assert lint("{system: swiss}", settings).findings[0].severity == "note"


def test_softening_lowers_and_never_raises(tmp_path):
    softened = {"when": "event.swiss", "to": "warning", "because": "it is a {{ event.system }}"}
    settings = write_rule(tmp_path, softened=softened)
    [finding] = lint(LIST, settings).findings
    assert (finding.severity, finding.details) == ("warning", ("it is a swiss",))
    [finding] = lint(LIST, replace(settings, severities={"pack/probe": "note"})).findings
    assert (finding.severity, finding.details) == ("note", ())


def test_summary_lists_the_matches_up_to_its_cap(tmp_path):
    summary = {"message": "{{ matches | length | count('code') }}", "most": 1, "details": "so"}
    settings = write_rule(
        tmp_path, source="tiebreak", message="{{ tiebreak.code }}", summary=summary
    )
    [finding] = lint(LIST, settings).findings
    assert (finding.message, finding.details) == ("3 codes", ("DE", "and 2 more", "so"))
    assert [(one.label, one.line) for one in finding.related] == [
        ("DE", 3),
        ("BH/C1", 4),
        ("BH", 5),
    ]
    assert lint("{system: swiss, tiebreaks: [SB]}", settings).findings[0].message == "SB"


def test_one_per_joins_matches_with_the_same_cause(tmp_path):
    settings = write_rule(tmp_path, source="tiebreak", one_per="tiebreak.family")
    findings = lint(LIST, settings).findings
    assert [(one.line, [place.line for place in one.related]) for one in findings] == [
        (3, []),
        (4, [5]),
    ]


def test_findings_come_in_the_order_of_the_file():
    names = ["games-elected-to-play", "drawing-of-lots", "buchholz-in-round-robin"]
    text = "system: round-robin\ntiebreaks: [GE]\nremaining_ties: lots\ntext: 'Tie-breaks: BH, SB.'"
    findings = lint(text, Settings(select=frozenset(names))).findings
    assert [finding.rule for finding in findings] == names


def test_last_years_regulations_get_todays_faults_as_warnings():
    [finding] = lint(BANNED + "start: 2025-06-01", BAN).findings
    assert finding.severity == "warning"
    assert finding.message == "Buchholz must not be used in a round robin (for the next event)"
    assert "2025-06-01" in finding.details[0]


def test_event_with_results_or_a_given_date_is_not_faulted_by_a_later_rule():
    assert lint(BANNED + "start: 2025-06-01\nresults: open.trf", BAN).findings == []
    assert lint(BANNED, BAN, date=date(2025, 6, 1)).findings == []
    assert lint(BANNED, BAN, edition="2024-08").findings == []


def test_fault_of_both_years_is_reported_once(tmp_path):
    settings = write_rule(tmp_path, source="tiebreak", when="tiebreak.last")
    assert brief(lint(LIST + "start: 2025-06-01", settings)) == [("pack/probe", "error", 5)]


def test_next_event_sees_its_own_edition(tmp_path):
    settings = write_rule(tmp_path, when="event.edition == '2026-03'", message="{{ event.day }}")
    [finding] = lint(LIST + "start: 2025-06-01", settings).findings
    assert finding.message == "2026-09-01 (for the next event)"


def test_unrated_event_gets_advice_unless_the_settings_insist():
    text = BANNED + "rated: false"
    [finding] = lint(text, BAN).findings
    assert (finding.severity, "not rated" in finding.details[-1]) == ("warning", True)
    insisting = replace(BAN, severities={"buchholz-in-round-robin": "error"})
    assert lint(text, insisting).findings[0].severity == "error"


def test_absent_extra_reads_as_none(tmp_path):
    when = "event.extra.a.b is none and event.extra.c is not defined and not event.playoff.format"
    settings = write_rule(tmp_path, when=when, message="[{{ event.extra.a.b }}]")
    assert lint("{system: swiss, extra: {a: {}}}", settings).findings[0].message == "[]"
    assert lint("{system: swiss, extra: {a: {b: 1}}}", settings).findings == []


def test_facts_are_gathered_once_and_only_for_rules_in_force(tmp_path, monkeypatch):
    calls = []
    real = sources()["tiebreak"]
    spy = FactSource("tiebreak", real.shape, lambda audit: calls.append(1) or real.collect(audit))
    monkeypatch.setitem(sources(), "tiebreak", spy)
    write_rule(tmp_path, name="a", source="tiebreak", since="2026-01-01")
    settings = write_rule(tmp_path, name="b", source="tiebreak", since="2026-01-01")
    settings = replace(settings, select=frozenset({"pack/a", "pack/b"}))
    lint(LIST, settings, date=date(2025, 1, 1))
    assert calls == []
    assert len(lint(LIST, settings).findings) == 6
    assert calls == [1]


def test_lazy_field_is_worked_out_only_when_read(tmp_path, monkeypatch):
    span = audit_of(LIST).event.regulations.spans["system"]
    fact = {"span": lambda: span, "name": lambda: "late", "code": lambda: 1 / 0}
    lazy = replace(sources()["tiebreak"], collect=lambda audit: [fact])
    monkeypatch.setitem(sources(), "tiebreak", lazy)
    settings = write_rule(tmp_path, source="tiebreak", message="{{ tiebreak.name }}")
    [finding] = lint(LIST, settings).findings
    assert (finding.message, finding.span) == ("late", span)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"when": "event.rounds > 5"}, "'>' not supported"),
        ({"message": "{{ 'a' * 100000000 }}"}, "takes only numbers"),
        ({"message": "{{ '%100000000s' % 'a' }}"}, "takes only numbers"),
        ({"when": "9 ** 99999999"}, "too large"),
        ({"message": "{{ 'a'['__cl' ~ 'ass__'] }}"}, "there is no `__class__`"),
        ({"severity": "'fatal' if true else 'note'"}, "severity came out as `fatal`"),
        ({"at": "event.extra.x"}, "is not a place"),
    ],
)
def test_rule_that_fails_is_named(tmp_path, keys, cause):
    with pytest.raises(RuleError, match=r"The rule `pack/probe` .* failed on open\.yaml") as raised:
        lint("{system: swiss, extra: {x: 1}}", write_rule(tmp_path, **keys))
    assert cause in str(raised.value)


def test_facts_hold_exactly_the_documented_fields():
    audit = audit_of(LIST + "remaining_ties: lots")
    offered = {
        name: next(iter(sources()[name].collect(audit))) for name in ("tiebreak", "statement")
    }
    offered["event"] = event_fact(audit.event, audit.event.governing)
    for name, fact in offered.items():
        assert {*fact, "related"} == set(record_shape(sources()[name].shape).fields)


def test_linter_can_be_sent_to_another_process():
    linter = Linter(BAN)
    expected = linter.run(audit_of(BANNED))
    assert pickle.loads(pickle.dumps(linter)).run(audit_of(BANNED)) == expected
