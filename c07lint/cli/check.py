"""`c07lint check`."""

import os
import sys
from typing import Any

import click

from c07lint.cli.options import event_options, output_option, section_option
from c07lint.cli.output import (
    output_file,
    progress_bar,
    report_problems,
    tell,
    wants_colour,
    warn,
    write,
    write_exactly,
)
from c07lint.model.errors import UsageError
from c07lint.model.finding import SEVERITIES, Severity
from c07lint.report import FORMATS, render
from c07lint.report.escaping import without_commands, without_controls
from c07lint.text import count

_FILE_OPTIONS = ("results", "standings", "pairings", "prize_list", "config", "baseline")
_CI_RUNNERS = ("GITHUB_ACTIONS", "TF_BUILD", "TEAMCITY_VERSION")  # each sets its variable


@click.command()
@click.argument("paths", nargs=-1, metavar="PATH...")
@click.option("--results", metavar="FILE", help="The event's games, such as a TRF or crosstable.")
@click.option("--standings", metavar="FILE", help="The event's published standings.")
@click.option("--pairings", metavar="FILE", help="The pairing list of the next round.")
@click.option("--prize-list", metavar="FILE", help="The prizes as they were published.")
@event_options
@section_option
@click.option("--replay", is_flag=True, help="Pair each round by the Dutch system, and compare.")
@click.option("--rating-report", is_flag=True, help="Check a TRF as a report for FIDE rating.")
@click.option("--submitted", metavar="YYYY-MM-DD", help="The day on which that report is sent.")
@click.option("--fix", is_flag=True, help="Apply the fixes that cannot change a ranking.")
@click.option("--unsafe-fixes", is_flag=True, help="Also apply fixes that may change a ranking.")
@click.option("--diff", is_flag=True, help="Show the fixes as a diff, and write nothing.")
@click.option("--select", multiple=True, metavar="RULE", help="Run only these rules or groups.")
@click.option("--ignore", multiple=True, metavar="RULE", help="Skip these rules or groups.")
@click.option("--rules", multiple=True, metavar="DIR", help="Add a folder of your own rules.")
@click.option("--config", metavar="FILE", help="Take settings from here, not from .c07lint.yaml.")
@click.option("--no-ignores", is_flag=True, help="Show what ignore comments silence.")
@click.option("--baseline", metavar="FILE", help="Hide the findings that this file accepts.")
@click.option("--update-baseline", is_flag=True, help="Accept today's findings in the baseline.")
@click.option("--skip-unrelated", is_flag=True, help="Pass over files that are not a tournament's.")
@click.option("--list-skipped", is_flag=True, help="List what was passed over, and why.")
@click.option("--format", "format_", type=click.Choice(FORMATS), default="text", show_default=True)
@output_option
@click.option("--notes", metavar="DIR", help="Write a note to each organiser who needs a reply.")
@click.option(
    "--jobs", "-j", type=int, metavar="N", help="Processes to use. By default, one a core."
)
@click.option(
    "--fail-on",
    type=click.Choice(SEVERITIES[::-1]),
    default="warning",
    show_default=True,
    help="The mildest finding that makes the exit status 1.",
)
def check(
    paths: tuple[str, ...], format_: str, output: str | None, fail_on: Severity, **options: Any
) -> None:
    """Check regulations, results and published standings.

    Each PATH holds regulations (YAML or a document), games (a TRF, crosstable, PGN or list),
    published standings or the next round's pairings. It may also be a folder, ZIP archive or
    mail (.eml) of such files.

    \b
    c07lint check regulations.pdf
    c07lint check open.trf --standings final.xlsx
    c07lint check inbox --rating-report --notes notes

    The exit status is 0 if all is well, 1 for errors or warnings, and 2 if something could not
    be read.
    """
    from c07lint.api.check import check as check_paths
    from c07lint.cli.guard import guard
    from c07lint.report.text import render_skipped

    if not (paths or options["results"] or options["standings"] or options["pairings"]):
        raise UsageError("Name a file or a folder to check, as in `c07lint check open.trf`.")
    folder = options.pop("notes")
    if options["diff"] and folder is not None:
        raise UsageError("--diff writes nothing, so it cannot be used with --notes.")
    if options["diff"] and format_ != "text":
        raise UsageError(f"--diff prints a diff, so it cannot be used with --format {format_}.")
    guard(output, [*paths, *(options[key] for key in _FILE_OPTIONS)], options["encoding"])
    if folder is not None:
        from c07lint.cli.note_files import check_folder

        check_folder(folder)
    list_skipped = options.pop("list_skipped")
    options.update(detailed=format_ == "html", brief=format_ == "text" and folder is None)
    with progress_bar("Checking") as progress:
        report = check_paths(paths, progress=progress, **options)
    if format_ != "github":  # a runner would obey a command in a quoted line
        report_problems([*report.unreadable, *report.unfixed])
    found_nothing = not (report.events or report.unreadable or options["skip_unrelated"])
    if (list_skipped or found_nothing) and format_ != "github":
        is_in_report = format_ == "text" and not (output or options["diff"] or found_nothing)
        (write if is_in_report else tell)(render_skipped(report.skipped))
    if found_nothing:
        raise UsageError(f"Found no regulations, results or standings in {', '.join(paths)}.")
    if options["diff"]:
        _write_diff(report.diff, output)
        if not options["unsafe_fixes"] and (more := report.summary.unsafe_fixes):
            warn("note", [f"--unsafe-fixes would also fix {count(more, 'finding')}"])
        sys.exit(2 if report.unreadable or report.unfixed else int(bool(report.diff)))
    colour = output is None and wants_colour(sys.stdout)
    write_exactly(render(report, format_, colour, fail_on), output)
    if folder is not None:
        from c07lint.cli.note_files import write_notes

        warn("note", write_notes(report, folder))
    sys.exit(report.exit_status(fail_on))


def _write_diff(diff: str, output: str | None) -> None:
    """Exact, so that it applies, unless a terminal or a runner would obey something in it."""
    shown = without_controls(diff)
    if output_file(output) is None and any(map(os.environ.get, _CI_RUNNERS)):
        shown = without_commands(shown)
    write_exactly(shown, output)
    if shown != diff:
        warn("note", ["the diff masks control characters or CI commands, so use --fix to apply it"])
