"""What stops a file from being read, or a request from being carried out."""

from dataclasses import dataclass

from c07lint.model.span import Span


class Error(Exception):
    """The base of every error that c07lint raises on purpose."""


class UsageError(Error, ValueError):
    """An option or argument cannot be used as given."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One reason why a file cannot be read."""

    span: Span
    cause: str
    help: str | None = None

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int | None:
        return self.span.line

    @property
    def message(self) -> str:
        return f"{self.cause}. {self.help}" if self.help else self.cause


@dataclass(frozen=True, slots=True, order=True)
class Skipped:
    """A file that a check passed over."""

    file: str
    reason: str


def unforeseen(file: str, error: BaseException) -> Problem:
    """For a fault of our own, which must not cost the user the other files."""
    if isinstance(error, MemoryError):
        return Problem(Span(file), "There is not enough memory to check this file")
    cause = f"c07lint failed on this file ({type(error).__name__}: {error})"
    return Problem(Span(file), cause, "That is a fault in c07lint; please report it with the file.")


class InputError(Error):
    """A file cannot be read. `problems` holds every reason found, each with its place."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @classmethod
    def at(cls, place: Span | str, cause: str, help: str | None = None) -> "InputError":
        return cls(Problem(Span(place) if isinstance(place, str) else place, cause, help))

    def __str__(self) -> str:
        return "\n".join(f"{problem.span}: {problem.message}" for problem in self.problems)


class IncompleteError(InputError):
    """A file is sound as far as it goes, but holds too little for what was wanted of it."""
