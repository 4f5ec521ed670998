"""The one place where values become sentences. No decision may read what it returns.

The sentences stand in `data/sentences/`, a file for each topic. `say("coverage.absent", names=...)`
fills in the entry `absent` of `coverage.yaml`. After a colon, a placeholder may ask for a form:
`{rounds:count round}`, `{wrong:count score differs/scores differ}`, `{names:series}`,
`{names:series or}`, `{names:series and 3}`, `{points:figure}`, `{place:ordinal}` or, for a file
in a command, `{path:argument}`.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any

from c07lint.resources import data_file
from c07lint.shell import file_argument
from c07lint.text import count, figure, ordinal, series


class _Forms(Formatter):
    def vformat(self, format_string: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        if ":" not in format_string:  # it asks for no form, and this is ten times as fast
            return format_string.format_map(kwargs)
        return super().vformat(format_string, args, kwargs)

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

    __slots__ = ("key", "values")
    key: str
    values: Mapping[str, object]

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)  # only the words leave a worker


def say(key: str, /, **values: object) -> str:
    sentence = Sentence(_FORMS.vformat(_entry(key), (), values))
    sentence.key, sentence.values = key, values
    return sentence


@cache
def _entry(key: str) -> str:
    topic, _, name = key.partition(".")
    return str(data_file(f"sentences/{topic}.yaml")[name])
