"""The one place where values become sentences. No decision may read what it returns.

The sentences stand in `data/sentences/`, a file for each topic. `say("coverage.absent", names=...)`
fills in the entry `absent` of `coverage.yaml`. After a colon, a placeholder may ask for a form:
`{rounds:count round}`, `{wrong:count score differs/scores differ}`, `{names:series}`,
`{names:series or}`, `{names:series and 3}`, `{points:figure}`, `{place:ordinal}` or, for a file
in a command, `{path:argument}`.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from string import Formatter
from typing import Any

from c07lint.resources import data_file
from c07lint.shell import file_argument
from c07lint.text import count, figure, ordinal, series


class _Forms(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        form, _, details = format_spec.partition(" ")
        match form:
            case "count":
                return count(value, *details.split("/"))
            case "series":
                joiner, _, most = details.partition(" ")
                return series(value, joiner or "and", int(most) if most else None)
            case "figure":
                return figure(value, int(details or 4))
            case "ordinal":
                return ordinal(value)
            case "argument":
                return file_argument(str(value))
        return format(value, format_spec)


_FORMS = _Forms()


class Sentence(str):
    """It remembers what it was made from, for a baseline, which must outlast any rewording."""

    key: str
    values: Mapping[str, object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # only the words leave a worker


def say(key: str, /, **values: object) -> str:
    sentence = Sentence(_filler(key)(values))
    sentence.key, sentence.values = key, values
    return sentence


@cache
def _filler(key: str) -> Callable[[Mapping[str, object]], str]:
    topic, _, name = key.partition(".")
    entry = str(data_file(f"sentences/{topic}.yaml")[name])
    # One that asks for no form is filled ten times as fast.
    return partial(_FORMS.vformat, entry, ()) if ":" in entry else entry.format_map
