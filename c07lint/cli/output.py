"""Reports go to standard output or a file; errors and progress go to standard error."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

import click

from c07lint.model.errors import Error, InputError, Problem, UsageError
from c07lint.text import printable


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def write(text: str, output: str | None = None, inputs: Iterable[str] = ()) -> None:
    """To the file `output`, which may not be one of the `inputs`, or else to standard output."""
    if output is None or output == "-":
        _put(sys.stdout, text)
        return
    path = Path(output)
    try:
        if path.exists() and any(Path(name).exists() and path.samefile(name) for name in inputs):
            raise UsageError(f"--output would overwrite `{output}`, which is one of the inputs.")
        path.write_bytes(text.encode("utf-8", "replace"))
    except OSError as error:
        raise UsageError(f"`{output}` cannot be written: {error.strerror}.") from None


def report_problems(problems: Sequence[Problem]) -> None:
    from c07lint.report import render_problems

    _put(sys.stderr, render_problems(problems, wants_colour(sys.stderr)))


def complain(error: Error) -> None:
    if isinstance(error, InputError):
        report_problems(error.problems)
    else:
        warn("error", str(error).split("\n"))


def warn(label: str, lines: Iterable[str]) -> None:
    _put(sys.stderr, "".join(f"{label}: {printable(line)}\n" for line in lines))


def _put(stream: TextIO, text: str) -> None:
    try:
        _encode_into(stream, text)
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would try the pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _encode_into(stream: TextIO, text: str) -> None:
    # A terminal gets what it can show; a pipe or file gets UTF-8, whatever the locale.
    if not stream.isatty() and hasattr(stream, "buffer"):
        stream.flush()
        stream.buffer.write(text.encode("utf-8", "replace"))
    else:
        encoding = stream.encoding or "utf-8"
        stream.write(text.encode(encoding, "replace").decode(encoding))
    stream.flush()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None] | None]:
    """A callback that takes the steps done and in all. Step 0 starts a new bar."""
    with ExitStack() as shown:
        advance: Callable[[int], None]

        def show(done: int, total: int) -> None:
            nonlocal advance
            if done:
                advance(1)
            else:
                bar = click.progressbar(length=total, label=label, file=sys.stderr, show_pos=True)
                advance = shown.enter_context(bar).update
            if done == total:
                shown.close()

        yield show if sys.stderr.isatty() else None
