"""The rules themselves, as a list and one by one, for a terminal and for the reference."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from itertools import groupby
from textwrap import fill, indent

from c07lint.lint.rule import Example, Rule
from c07lint.model.finding import Finding
from c07lint.report.terminal import finding_lines, plain, styled
from c07lint.text import series

_WIDTH = 92
_FILES = ("regulations", "results", "standings")


def rule_list(rules: Sequence[Rule], colour: bool = False) -> str:
    paint = styled if colour else plain
    width = max((len(rule.name) for rule in rules), default=0)
    lines = []
    for group, members in groupby(rules, key=lambda rule: rule.group):
        lines.append(paint(group, "strong"))
        for rule in members:
            level = rule.severities[0]
            name = paint(rule.name.ljust(width))
            lines.append(f"  {name}  {paint(level.ljust(7), level)}  {paint(title(rule))}".rstrip())
        lines.append("")
    return "\n".join([*lines, "`c07lint rule NAME` explains one.\n"])


def rule_page(rule: Rule, sample: Finding | None, colour: bool = False) -> str:
    """`sample` is what the rule says of its first bad example."""
    paint = styled if colour else plain
    blocks = [
        paint(rule.name, "strong") + paint(f": {title(rule)}"),
        "\n".join(f"  {f'{label}:':<9} {paint(text)}" for label, text in particulars(rule)),
        fill(paint(rule.why), _WIDTH),
        "\n".join(finding_lines(sample, paint)) if sample else "",
    ]
    for label, style, examples in (("Bad", "error", rule.bad), ("Good", "good", rule.good)):
        for example in examples:
            text = "\n".join(map(paint, example_text(example).split("\n")))
            blocks.append(f"{paint(f'{label}:', style)}\n{indent(text, '    ')}")
    return "\n\n".join(filter(None, blocks)) + "\n"


def title(rule: Rule) -> str:
    """A rule without a title is known by the first sentence of its reason."""
    return rule.title or (rule.why or rule.message).partition(". ")[0].strip().rstrip(".")


def is_fixed(template: str) -> bool:
    """It reads the same in every finding."""
    return "{{" not in template and "{%" not in template


def particulars(rule: Rule) -> Iterator[tuple[str, str]]:
    severity = series(rule.severities, "or")
    if softer := dict.fromkeys(softening.to for softening in rule.softened):
        severity += f"; in some cases {series(softer, 'or')}"
    yield "severity", severity
    if isinstance(rule.article, Mapping):
        yield "article", ", ".join(f"{text} ({edition})" for edition, text in rule.article.items())
    elif rule.article:
        yield "article", rule.article if is_fixed(rule.article) else "given with each finding"
    bounds = (rule.since and f"on or after {rule.since}", rule.until and f"before {rule.until}")
    if any(bounds):
        yield "applies", f"to events that start {series(filter(None, bounds))}"


def example_text(example: Example) -> str:
    """Regulations alone as they stand; otherwise each part under its name."""
    given = asdict(example).items()
    parts = {key: value.strip("\n") for key, value in given if value and key != "expected"}
    if list(parts) == ["regulations"]:
        return str(parts["regulations"])
    options = " ".join(f"--{key} {value}" for key, value in parts.items() if key not in _FILES)
    files = [f"# {key}\n{parts[key]}" for key in _FILES if key in parts]
    return "\n".join([f"# with {options}", *files] if options else files)
