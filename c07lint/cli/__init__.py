"""The command line: parse, call the API, print."""

import atexit
import errno
import gc
import sys
from importlib import import_module
from typing import Any

import click

from c07lint import __version__
from c07lint.cli.output import abandon, complain, unwritable, warn
from c07lint.model.errors import Error
from c07lint.report.escaping import without_commands
from c07lint.text import did_you_mean, printable

# Each is a module here, imported only when it is run.
_COMMANDS = ("check", "standings", "prizes", "explain", "calc", "rule", "init", "render")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            hint = did_you_mean(cmd_name, _COMMANDS) or f"Try `c07lint check {cmd_name}`."
            if not ctx.resilient_parsing:
                ctx.fail(f"There is no command `{cmd_name}`. {hint}")
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().main(*arguments, **options)
        except OSError as error:  # click prints --help and --version itself
            abandon(sys.stdout)
            is_output = error.errno in (errno.ENOSPC, errno.EFBIG) and not error.filename
            complain(unwritable(None, error) if is_output else Error(error))
            sys.exit(2)

    def invoke(self, ctx: click.Context) -> Any:
        # A run makes many small objects and few cycles, so the default collects in vain.
        gc.set_threshold(200_000, 100)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except Error as error:
            complain(error)
            sys.exit(2)
        except click.UsageError as error:  # it may quote a file's name that a wildcard gave
            message = without_commands(printable(error.format_message()))
            raise click.UsageError(message, error.ctx) from None
        except KeyboardInterrupt:
            warn("stopped", ["interrupted before the end"])
            sys.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="c07lint", message="%(prog)s %(version)s")
def main() -> None:
    """The linter for chess tournaments.

    Checks regulations, results and published standings against FIDE's rules.
    """
