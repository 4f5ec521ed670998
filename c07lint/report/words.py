"""What every report for people says about an event, whatever its format."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from c07lint.model.finding import SEVERITIES, Finding
from c07lint.model.report import Comparison, EventReport, NewRound, Report, Summary
from c07lint.model.system import System
from c07lint.model.tiebreak import label_of
from c07lint.sentences import say
from c07lint.text import count, printable, series

CAVEAT = (
    "Checked by c07lint, which is not endorsed by FIDE. It knows only the files named, so a "
    "decision announced at the venue may explain a finding. The arbiter has the last word."
)
BOARD_HEADINGS = ("As paired", "By the Dutch system")
_CODE = re.compile(r"(?<!`)`([^`]+)`(?!`)")


def title(event: EventReport) -> str:
    return ", ".join(filter(None, (event.name, event.section))) or ", ".join(event.files)


def understood(event: EventReport) -> list[tuple[str, str]]:
    rows = (
        ("Files", ", ".join(event.files)),
        ("Rules", f"FIDE C.07, edition {event.edition} ({event.edition_reason})"),
        ("System", system_in_words(event)),
        ("Tie-breaks", tiebreaks_in_words(event)),
        ("First day", event.start or ""),
        ("Checked", ", ".join(event.checked)),
        ("Compared", compared_in_words(event.comparison) if event.comparison else ""),
        *(("Notice", notice) for notice in event.notices),
        ("Silenced", f"{count(event.ignored, 'finding')}, by comments" if event.ignored else ""),
        (
            "Accepted",
            f"{count(event.accepted, 'finding')}, by the baseline" if event.accepted else "",
        ),
        ("Verdict", verdict_word(event)),
    )
    return [row for row in rows if row[1]]


def posting(new_round: NewRound) -> list[tuple[str, str]]:
    """What the answer on posting a round rests on."""
    rows = (
        *(("Because", reason) for reason in new_round.reasons),
        ("Checked", "; ".join(new_round.checked)),
        *(("Notice", notice) for notice in new_round.notices),
        *(("Not checked", omission) for omission in new_round.not_checked),
    )
    return [row for row in rows if row[1]]


def shortfalls(summary: Summary) -> Iterator[str]:
    """For the last line, so that "no findings" is not taken for more than it is."""
    totals = {
        "could not be checked": summary.unchecked,
        "could be checked only in part": summary.incomplete - summary.unchecked,
    }
    for what, total in totals.items():
        if total:
            yield f"{'It' if summary.events == 1 else count(total, 'event')} {what}."
    if summary.skipped:
        yield say("containers.count", total=summary.skipped)


def baseline_in_words(report: Report) -> Iterator[str]:
    hidden, gone = sum(event.accepted for event in report.events), report.no_longer_found
    occur = "occurs" if gone == 1 else "occur"
    if report.baseline_updated:
        dropped = f", and drops {gone} that no longer {occur}"
        yield f"The baseline now accepts {count(hidden, 'finding')} here{dropped if gone else ''}."
        return
    if hidden:
        yield f"The baseline hid {count(hidden, 'finding')}."
    if gone:
        yield f"{count(gone, 'accepted finding')} no longer {occur}."


def outcome(event: EventReport) -> list[str]:
    """For the logs of other programs."""
    rows = {"verdict": event.verdict, "start": event.start, "checked": ", ".join(event.checked)}
    return [f"{label}: {text}" for label, text in rows.items() if text]


def verdict_word(event: EventReport) -> str:
    in_part = event.verdict == "passed" and event.status == "incomplete"
    return "passed only in part" if in_part else event.verdict


def verdict(event: EventReport) -> str:
    if event.verdict == "unchecked":
        return "The event could not be checked, so this report does not vouch for it."
    if not event.findings:
        if event.status == "incomplete":
            return "The check is incomplete. It found nothing amiss in what it could cover."
        return f"The check found nothing {'new' if event.accepted else 'amiss'}."
    changes = {"place": event.places_changed, "prize": event.prizes_changed}
    changed = series(count(total, what) for what, total in changes.items() if total)
    found = f"The check found {tally(event.findings)}."
    return f"{found} {changed} would change." if changed else found


def words_and_code(advice: str) -> list[str]:
    """By turns, starting with words. Advice puts keys and commands in backticks."""
    return _CODE.split(printable(advice))


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda one: -SEVERITIES.index(one.severity))


def tally(findings: Iterable[Finding]) -> str:
    totals = Counter(finding.severity for finding in findings)
    return series(count(totals[one], one) for one in reversed(SEVERITIES) if totals[one])


def system_in_words(event: EventReport) -> str:
    system = System(event.system) if event.system else None
    name = system.label if system else "not known"
    parts = (
        f"{name} ({event.system_reason})" if event.system_reason else name,
        event.participants
        and count(event.participants, "team" if system and system.teams else "player"),
        event.rounds and count(event.rounds, "round"),
    )
    return ", ".join(part for part in parts if part)


def tiebreaks_in_words(event: EventReport) -> str:
    names = event.tiebreak_names
    return ", ".join(label_of(key, names.get(key, key)) for key in event.tiebreaks or ())


def compared_in_words(comparison: Comparison) -> str:
    equal, compared = comparison.equal, comparison.compared
    if compared == 0:
        return ""
    if equal == compared > 1:
        return f"all {compared} published tie-break values are as computed"
    values = count(compared, "published tie-break value")
    return f"{equal} of {values} {'is' if equal == 1 else 'are'} as computed"
