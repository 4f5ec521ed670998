"""A report in each format. A format is a module with `render(report, colour)`."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from c07lint.model.errors import Problem, UsageError
from c07lint.report.escaping import without_commands
from c07lint.text import series

if TYPE_CHECKING:
    from c07lint.model.finding import Severity
    from c07lint.model.report import Report

FORMATS = ("text", "json", "sarif", "github", "junit", "markdown", "html", "csv")


def render(report: Report, format: str, colour: bool = False, fail_on: Severity = "warning") -> str:
    """The whole output, with its last line end."""
    if format not in FORMATS:
        raise UsageError(f"`{format}` is not a format. Choose {series(FORMATS, 'or')}.")
    options = {"fail_on": fail_on} if format == "junit" else {}  # it alone passes or fails
    rendered: str = import_module(f"{__name__}.{format}").render(report, colour, **options)
    return without_commands(rendered, format)


def render_problems(problems: Sequence[Problem], colour: bool = False) -> str:
    """Why files cannot be read, for standard error. Empty if there are no problems."""
    from c07lint.report import text

    return text.render_problems(problems, colour)
