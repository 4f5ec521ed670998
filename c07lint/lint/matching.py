"""Finds the facts that a rule matches, and makes findings of them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, compress, repeat
from typing import Any, NamedTuple

from jinja2 import Undefined

from c07lint import resources
from c07lint.facts.coverage import GAP
from c07lint.facts.event import EVENT
from c07lint.facts.registry import Facts, FreeForm, Outlined, Place, resolve
from c07lint.lint.rule import Rule, RuleError, Summary
from c07lint.lint.sandbox import Scope, evaluate, fill, holds, rules_out
from c07lint.model.finding import SEVERITIES, Finding, Proposal, Related, Remedy, Severity
from c07lint.model.span import Span

MATCHES = "matches"  # the name under which a summary sees the facts
NEW_ROUND = "new_round"  # the field by which a fact says that it is in the round just paired
WORDING = "wording"  # the name under which a fix sees the rule's wording
_MOST_WORDED = 10_000  # of the places that one finding sums up; the others are only pointed at
_GRAVER_THAN = {level: SEVERITIES[at + 1 :] for at, level in enumerate(SEVERITIES)}


class Match(NamedTuple):
    """A fact for which a rule's condition holds. Its message is not yet written."""

    position: int  # among the facts of its source
    scope: Scope
    place: Place  # cut from the file only if it is shown or compared
    severity: Severity
    remarks: tuple[str, ...] = ()  # why the severity is not the rule's own
    sure: bool = True  # False where it rests on an uncertain reading, so that it gets no fix

    @property
    def span(self) -> Span:
        return resolve(self.place)

    def lowered(self, to: Severity, because: str | None) -> "Match":
        if self.severity not in _GRAVER_THAN[to]:
            return self
        return self._replace(severity=to, remarks=(*self.remarks, *filter(None, [because])))

    def doubted(self, because: str) -> "Match":
        milder = SEVERITIES[max(SEVERITIES.index(self.severity) - 1, 0)]
        return self._replace(severity=milder, remarks=(*self.remarks, because), sure=False)


def blamed(rule: Rule, event_file: str, error: Exception) -> RuleError:
    """Whatever went wrong within a rule's Jinja, as an error that names the rule."""
    cause = str(error) or type(error).__name__
    return RuleError(f"The rule `{rule.name}` ({rule.file}) failed on {event_file}: {cause}")


def find_matches(rule: Rule, facts: Facts, event: Scope, severity: Severity | None) -> list[Match]:
    """`severity`, from the settings, stands in for the rule's own."""
    name, shared = rule.source, {EVENT: event}
    indices, matched = _matching(rule, facts, shared)
    if not indices and not rule.event_when:
        return []
    if rule.event_when and evaluate(rule.event_when, {**shared, name: FreeForm()}):
        indices, matched = [-1, *indices], [FreeForm(), *matched]
    scopes = [{EVENT: event, name: fact} for fact in matched]
    places = [(fact or event)["span"] for fact in matched]
    if rule.at:
        places = [_place(rule.at, one) or own for one, own in zip(scopes, places, strict=True)]
    if fixed := severity or next((one for one in SEVERITIES if one == rule.severity), None):
        levels = [fixed] * len(scopes)
    else:
        levels = [_severity(rule, scope) for scope in scopes]
    remarks: list[tuple[str, ...]] = [()] * len(levels)
    for softening in rule.softened:
        graver = [at for at, level in enumerate(levels) if level in _GRAVER_THAN[softening.to]]
        for at in _those_for_which(softening.when, name, graver, matched, shared):
            levels[at] = softening.to
            if because := _line(softening.because, scopes[at]):
                remarks[at] += (because,)
    return list(map(Match, indices, scopes, places, levels, remarks))


def _those_for_which(
    condition: str, name: str, indices: list[int], facts: Sequence[Scope], shared: Scope
) -> Iterable[int]:
    if not indices:
        return ()
    if name not in condition:  # it is about the event alone
        return indices if evaluate(condition, shared) else ()
    return compress(indices, holds(condition, name, [facts[at] for at in indices], shared))


def _matching(rule: Rule, facts: Facts, shared: Scope) -> tuple[list[int], list[Mapping[str, Any]]]:
    """The facts for which the rule's condition holds, and where they stand among the others."""
    indices: Sequence[int] = range(len(facts))
    if not rule.when:
        return list(indices), list(facts)
    if isinstance(facts, Outlined):
        possible = (
            alike
            for outline, alike in facts.by_outline.items()
            if not rules_out(rule.when, rule.source, facts.fields, outline)
        )
        indices = sorted(chain.from_iterable(possible))
        facts = list(map(facts.make, indices))
    answers = list(holds(rule.when, rule.source, facts, shared))
    return list(compress(indices, answers)), list(compress(facts, answers))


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


def finding(rule: Rule, group: Sequence[Match], brief: bool = False) -> Finding:
    """If `brief`, a summary relates only the places that its details list."""
    first = group[0]
    scope = {**first.scope, MATCHES: [match.scope[rule.source] for match in group]}
    if rule.summary and len(group) > 1:
        message = rule.summary.message
        details, related = _listing(rule, rule.summary, group, scope, brief)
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
        in_new_round=bool(scope[rule.source].get(NEW_ROUND)),  # as are all of its group
        proposals=tuple(
            Proposal(match.span, remedies)
            for match in (group if rule.fixes else ())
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
    here = first.span if others else None
    return [
        *resolve(first.scope[rule.source].get("related", ())),
        *(
            Related(_line(label, first.scope) or "", span)
            for expression, label in rule.related.items()
            if (span := _place(expression, first.scope))
        ),
        *(Related("also here", span) for other in others if (span := other.span) != here),
    ]


def _listing(
    rule: Rule, summary: Summary, group: Sequence[Match], scope: Scope, brief: bool
) -> tuple[list[str], list[Related]]:
    item = summary.item or rule.message
    listed = len(group) if len(group) <= summary.most + 1 else summary.most
    lines = [_line(item, match.scope) or "" for match in group[:listed]]
    # Where the lines are blank, a report quotes the places instead, and counts them all.
    placed = group[:listed] if brief and lines[0] else group
    unlisted = (_line(item, match.scope) or "" for match in group[listed:_MOST_WORDED])
    labels = chain(lines, unlisted, repeat("also here"))
    related = [Related(label, one.span.address) for one, label in zip(placed, labels, strict=False)]
    if listed < len(group):
        lines.append(f"and {len(group) - listed} more")
    return [*filter(None, lines), *_lines(summary.details, scope)], related


def _line(template: str | None, scope: Scope) -> str | None:
    if not template or "{" not in template:
        return _unfilled(template)
    return " ".join(fill(template, scope).split()) or None


@cache
def _unfilled(text: str | None) -> str | None:
    return " ".join((text or "").split()) or None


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
