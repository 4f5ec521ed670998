"""`c07lint rule`: list the rules, explain one, or run their examples."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from c07lint.cli.output import wants_colour, write
from c07lint.text import count, printable

if TYPE_CHECKING:
    from c07lint.lint.rule import Rule
    from c07lint.lint.settings import Settings


@click.command()
@click.argument("name", required=False)
@click.option("--rules", "packs", multiple=True, metavar="DIR", help="Add a folder of rules.")
@click.option("--config", metavar="FILE", help="Take settings from here, not from .c07lint.yaml.")
@click.option("--test", is_flag=True, help="Run the examples of your own rules, or else of all.")
def rule(name: str | None, packs: tuple[str, ...], config: str | None, test: bool) -> None:
    """List the rules, or explain one.

    NAME is a rule, or a group or pack to list.
    """
    from c07lint.lint.catalogue import rule_files
    from c07lint.lint.examples import sample_finding
    from c07lint.lint.settings import load_settings
    from c07lint.report.rules import rule_list, rule_page

    settings = load_settings(config, select=name or None, rules=packs)
    files = list(rule_files(settings.rules).values())
    if name:
        files = [file for file in files if settings.selects(file.name)]
    elif test and settings.rules:
        files = [file for file in files if not file.built_in]
    rules = [file.load() for file in files]
    if test:
        sys.exit(_test(rules, settings))
    colour = wants_colour(sys.stdout)
    if [one.name for one in rules] == [name]:
        write(rule_page(rules[0], sample_finding(rules[0], settings), colour))
    else:
        write(rule_list(rules, colour))


def _test(rules: list[Rule], settings: Settings) -> int:
    from c07lint.lint.examples import trials

    every = [trial for one in rules for trial in trials(one)]
    failed = 0
    for trial in every:
        if failure := trial.failure(settings):
            failed += 1
            write(printable(f"{trial.rule.name}: {trial.label} {failure}") + "\n")
    for one in rules:
        if not one.bad:
            write(printable(f"{one.name}: no bad example shows that it can fire") + "\n")
    verdict = f"{failed} failed" if failed else "none failed"
    write(f"Ran {count(len(every), 'example')} of {count(len(rules), 'rule')}: {verdict}.\n")
    return int(failed > 0)
