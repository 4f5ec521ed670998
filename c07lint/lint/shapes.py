"""The fields and types of each fact, from its annotations: to validate rules, and for the docs."""

from collections import abc
from dataclasses import field, replace
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from c07lint.model.finding import Related
from c07lint.model.frozen import frozen
from c07lint.model.span import Span

_PLAIN: dict[Any, str] = {
    str: "text",
    bool: "true or false",
    Span: "place",
    Related: "labelled place",
    **dict.fromkeys((int, float, Fraction), "number"),
}


@frozen
class Shape:
    kind: str = "anything"
    doc: str = ""
    optional: bool = False
    fields: abc.Mapping[str, "Shape"] = field(default_factory=dict)  # of a record
    item: "Shape | None" = None  # of a list
    choices: tuple[str, ...] = ()  # all that a text can be, where that is known

    @property
    def open(self) -> bool:
        """Nothing is known of what it holds."""
        return self.kind == "anything"


ANYTHING = Shape()


def list_of(item: Shape) -> Shape:
    return Shape("list", item=item)


@cache
def record_shape(typed_dict: type) -> Shape:
    hints = get_type_hints(typed_dict, include_extras=True)
    return Shape(
        "record",
        typed_dict.__doc__ or "",
        fields={name: _shape(hint) for name, hint in hints.items()},
    )


def _shape(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return replace(_shape(arguments[0]), doc=str(arguments[1]))
    if origin is NotRequired:
        return _shape(arguments[0])
    if origin in (Union, UnionType):
        return _either(arguments)
    if origin is abc.Callable:  # a lazy field reads as its result
        return _shape(arguments[1])
    if origin in (list, abc.Sequence) or (origin is tuple and arguments[1:] == (...,)):
        return list_of(_shape(arguments[0]))
    if origin is Literal and all(isinstance(choice, str) for choice in arguments):
        return Shape("text", choices=arguments)
    if is_typeddict(hint):
        return record_shape(hint)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return Shape("text", choices=tuple(str(member.value) for member in hint))
    return Shape(_PLAIN[hint]) if hint in _PLAIN else ANYTHING


def _either(hints: tuple[Any, ...]) -> Shape:
    first, *others = (_shape(hint) for hint in hints if hint is not NoneType)
    if any(other.kind != first.kind for other in others):
        return ANYTHING
    return replace(first, optional=first.optional or NoneType in hints)
