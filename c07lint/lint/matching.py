"""Finds the facts that a rule matches, and makes findings of them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import Any, NamedTuple

from jinja2 import Undefined

from c07lint import resources
from c07lint.facts.coverage import GAP
from c07lint.facts.event import EVENT
from c07lint.facts.registry import FreeForm, resolve, whole
from c07lint.lint.rule import Rule, RuleError, Summary
from c07lint.lint.sandbox import Scope, evaluate, fill, matching
from c07lint.model.finding import SEVERITIES, Finding, Proposal, Related, Remedy, Severity
from c07lint.model.span import Span

MATCHES = "matches"  # the name under which a summary sees the facts
NEW_ROUND = "new_round"  # the field by which a fact says that it is in the round just paired
WORDING = "wording"  # the name under which a fix sees the rule's wording
_MOST_WORDED = 10_000  # of the places that one finding sums up; the others are only pointed at


class Match(NamedTuple):
    """A fact for which a rule's condition holds. Its message is not yet written."""

    position: int  # among the facts of its source
    scope: Scope
    span: Span
    severity: Severity
    remarks: tuple[str, ...] = ()  # why the severity is not the rule's own
    sure: bool = True  # False where it rests on an uncertain reading, so that it gets no fix

    def is_graver_than(self, severity: Severity) -> bool:
        return SEVERITIES.index(self.severity) > SEVERITIES.index(severity)

    def lowered(self, to: Severity, because: str | None) -> "Match":
        if not self.is_graver_than(to):
            return self
        remarks = (*self.remarks, because) if because else self.remarks
        return Match(self.position, self.scope, self.span, to, remarks, self.sure)

    def doubted(self, because: str) -> "Match":
        milder = SEVERITIES[max(SEVERITIES.index(self.severity) - 1, 0)]
        return self._replace(severity=milder, remarks=(*self.remarks, because), sure=False)


def blamed(rule: Rule, event_file: str, error: Exception) -> RuleError:
    """Whatever went wrong within a rule's Jinja, as an error that names the rule."""
    cause = str(error) or type(error).__name__
    return RuleError(f"The rule `{rule.name}` ({rule.file}) failed on {event_file}: {cause}")


def find_matches(
    rule: Rule, facts: Sequence[Mapping[str, Any]], event: Scope, severity: Severity | None
) -> list[Match]:
    """`severity`, from the settings, stands in for the rule's own."""
    shared = {EVENT: event}
    indices = matching(rule.when, rule.source, facts, shared) if rule.when else range(len(facts))
    if not indices and not rule.event_when:
        return []
    matched = [whole(facts[index]) for index in indices]
    if rule.event_when and evaluate(rule.event_when, {**shared, rule.source: FreeForm()}):
        indices, matched = [-1, *indices], [FreeForm(), *matched]
    matches = []
    for index, fact in zip(indices, matched, strict=True):
        scope = {EVENT: event, rule.source: fact}
        span = (rule.at and _place(rule.at, scope)) or resolve((fact or event)["span"])
        matches.append(Match(index, scope, span, severity or _severity(rule, scope)))
    for softening in rule.softened if matches else ():
        for at in matching(softening.when, rule.source, matched, shared):
            if (match := matches[at]).is_graver_than(softening.to):
                matches[at] = match.lowered(softening.to, _line(softening.because, match.scope))
    return matches


def by_cause(rule: Rule, matches: Sequence[Match]) -> list[list[Match]]:
    """Groups the matches by the rule's `one_per`. Each group becomes one finding."""
    groups: dict[Hashable, list[Match]] = {}
    joins_all = bool(rule.summary and rule.summary.gravest)
    if joins_all:
        matches = sorted(matches, key=lambda match: -SEVERITIES.index(match.severity))
    for match in matches:
        # What can still be mended is told apart from what was played long ago.
        new = match.scope[rule.source].get(NEW_ROUND)
        severity = None if joins_all else match.severity
        groups.setdefault((severity, new, _cause(rule, match)), []).append(match)
    return list(groups.values())


def finding(rule: Rule, group: Sequence[Match]) -> Finding:
    first = group[0]
    scope = {**first.scope, MATCHES: [match.scope[rule.source] for match in group]}
    if rule.summary and len(group) > 1:
        message = rule.summary.message
        details, related = _listing(rule, rule.summary, group, scope)
    else:
        message = rule.message
        details, related = _lines(rule.details, scope), _related(rule, group)
    article = rule.article
    if article is not None and not isinstance(article, str):
        article = article.get(first.scope[EVENT]["pairing_edition"])
    return Finding(
        rule=rule.name,
        severity=first.severity,
        message=_line(message, scope) or rule.name,
        span=first.span,
        help=_line(rule.help, scope),
        advice=None if rule.advice is None else _line(rule.advice, scope) or "",
        article=_line(article, scope),
        details=(*details, *first.remarks),
        wording=_wording(rule, scope) or None,
        related=tuple(related),
        is_gap=rule.source == GAP,
        in_new_round=any(fact.get(NEW_ROUND) for fact in scope[MATCHES]),
        proposals=tuple(
            Proposal(match.span, remedies)
            for match in group
            if match.sure
            and match.span.offsets
            and (remedies := tuple(_remedies(rule, {**scope, **match.scope})))
        ),
    )


def _wording(rule: Rule, scope: Scope) -> str:
    template = _translated(rule.name, scope[EVENT].get("language"), "wording", rule.wording)
    return fill(template or "", scope).strip()


def _remedies(rule: Rule, scope: Scope) -> Iterator[Remedy]:
    language = scope[EVENT].get("language")
    for fix in rule.fixes:
        if fix.when is not None and not evaluate(fix.when, scope):
            continue
        template, find = fix.replace, fix.find
        if fix.part == "sentence":
            template = _translated(rule.name, language, "sentence", template)
        elif fix.part == "step":
            find = _translated(rule.name, language, "step", find)
        text = _line(template, {**scope, WORDING: _wording(rule, scope)})
        if text or template is None:
            yield Remedy(text, fix.safe, fix.part, find, fix.only)


def _severity(rule: Rule, scope: Scope) -> Severity:
    if not isinstance(rule.severity, str):
        holding = (level for level, when in rule.severity.items() if evaluate(when, scope))
        return next(holding, rule.severities[-1])
    if rule.severity in SEVERITIES:
        return rule.severity
    level = evaluate(rule.severity, scope)
    if level not in SEVERITIES:
        raise ValueError(f"its severity came out as `{level}`, not error, warning or note")
    return SEVERITIES[SEVERITIES.index(level)]


def _place(expression: str, scope: Scope) -> Span | None:
    place = evaluate(expression, scope)
    if place is None or isinstance(place, Undefined):
        return None
    if not isinstance(place, Span):
        raise TypeError(f"`{expression}` is not a place")
    return place


def _cause(rule: Rule, match: Match) -> Hashable:
    if rule.one_per == EVENT or (rule.one_per is None and rule.summary):
        return None
    return match.position if rule.one_per is None else str(evaluate(rule.one_per, match.scope))


def _related(rule: Rule, group: Sequence[Match]) -> list[Related]:
    first, *others = group
    return [
        *resolve(first.scope[rule.source].get("related", ())),
        *(
            Related(_line(label, first.scope) or "", span)
            for expression, label in rule.related.items()
            if (span := _place(expression, first.scope))
        ),
        *(Related("also here", other.span) for other in others if other.span != first.span),
    ]


def _listing(
    rule: Rule, summary: Summary, group: Sequence[Match], scope: Scope
) -> tuple[list[str], list[Related]]:
    item = summary.item or rule.message
    worded = max(_MOST_WORDED, summary.most + 1)
    lines = [_line(item, match.scope) or "" for match in group[:worded]]
    labels = chain(lines, repeat("also here"))
    related = [Related(label, one.span.address) for label, one in zip(labels, group, strict=False)]
    if len(lines) > summary.most + 1 or len(group) > worded:
        lines[summary.most :] = [f"and {len(group) - summary.most} more"]
    return [*filter(None, lines), *_lines(summary.details, scope)], related


def _line(template: str | None, scope: Scope) -> str | None:
    return (template and " ".join(fill(template, scope).split())) or None


def _lines(templates: Iterable[str], scope: Scope) -> list[str]:
    filled = (line for template in templates for line in fill(template, scope).split("\n"))
    return [line.strip() for line in filled if line.strip()]


def _translated(rule: str, language: str | None, key: str, english: str | None) -> str | None:
    """A rule's `wording`, `sentence` or `step` in the language of the regulations."""
    if english is None or language is None:
        return english
    return _translations(language).get(rule, {}).get(key, english)


@cache
def _translations(language: str) -> Mapping[str, Mapping[str, str]]:
    name = f"translations/{language}.yaml"
    return resources.data_file(name) if (resources.folder("data") / name).is_file() else {}
