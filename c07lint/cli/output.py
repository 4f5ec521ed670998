"""Reports go to standard output or a file; errors and progress go to standard error."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

import click

from c07lint.model.errors import Error, InputError, Problem, UsageError
from c07lint.report.escaping import without_commands
from c07lint.text import printable

# Windows calls a closed pipe an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def wants_colour(stream: TextIO) -> bool:
    is_plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return is_terminal(stream) and not is_plain


def output_file(output: str | None) -> Path | None:
    """None for standard output, by whatever name: a file behind it must not be replaced."""
    if output is None or output == "-":
        return None
    with suppress(OSError, ValueError, AttributeError):
        ours = os.fstat(sys.stdout.fileno())
        if ours.st_ino and os.path.samestat(Path(output).stat(), ours):
            return None
    return Path(output)


def write(text: str, output: str | None = None, format: str = "text") -> None:
    """To the file `output`, which `guard` has passed, or else to standard output."""
    write_exactly(without_commands(text, format), output)


def write_exactly(content: str | bytes, output: str | None = None) -> None:
    path = output_file(output)
    try:
        if path is None:
            _put(sys.stdout, content)
        else:
            from c07lint.atomic import write_atomically

            write_atomically(path, _encoded(content))
    except BrokenPipeError:
        pass  # the reader of a named pipe has seen enough
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path | None, error: OSError) -> UsageError:
    subject = f"`{path}`" if path else "Standard output"
    return UsageError(f"{subject} cannot be written: {error.strerror or error}.")


def report_problems(problems: Sequence[Problem]) -> None:
    from c07lint.report import render_problems

    tell(render_problems(problems, wants_colour(sys.stderr)))


def complain(error: Error) -> None:
    if isinstance(error, InputError):
        report_problems(error.problems)
    else:
        warn("error", str(error).split("\n"))


def warn(label: str, lines: Iterable[str]) -> None:
    tell("".join(f"{label}: {printable(line)}\n" for line in lines))


def tell(text: str) -> None:
    """On standard error. If that fails, there is nowhere left to say so."""
    with suppress(OSError):
        _put(sys.stderr, without_commands(text))


def abandon(stream: TextIO) -> None:
    """Python would try the rest of a failed write again at exit."""
    with suppress(OSError, ValueError, AttributeError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _put(stream: TextIO | None, content: str | bytes) -> None:
    if stream is None:
        raise OSError(errno.EBADF, "it is closed")
    try:
        _encode_into(stream, content)
    except OSError as error:
        abandon(stream)
        if error.errno not in _CLOSED_PIPE:  # whose reader has seen enough, as `head` does
            raise


def _encode_into(stream: TextIO, content: str | bytes) -> None:
    # A terminal gets what it can show; a pipe or file gets UTF-8, whatever the locale.
    if isinstance(content, str) and (stream.isatty() or not hasattr(stream, "buffer")):
        encoding = stream.encoding or "utf-8"
        # click translates colours for the consoles of Windows.
        click.echo(content.encode(encoding, "replace").decode(encoding), stream, nl=False)
        return
    stream.flush()
    rest = memoryview(_encoded(content))
    while rest:  # an unbuffered stream may take only a part
        rest = rest[stream.buffer.write(rest) :]
    stream.flush()


def _encoded(content: str | bytes) -> bytes:
    return content if isinstance(content, bytes) else content.encode("utf-8", "replace")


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

        yield show if is_terminal(sys.stderr) else None
