"""`@frozen` means `@dataclass(frozen=True, slots=True)`, and costs half as much to import.

Python compiles six methods for each dataclass at every start. Here three of them are shared.
What the public API returns stays a plain dataclass, since `pprint` lays out only those.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or else one is made from the signature, slowly
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    made.__dataclass_params__.eq = made.__dataclass_params__.repr = True
    names = [one.name for one in fields(made) if one.compare]
    compared = attrgetter(*names) if names[1:] else lambda self: _values(self, names)

    def equals(self: T, other: object) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return compared(self) == compared(other)

    methods = {"__eq__": equals, "__hash__": lambda self: hash(compared(self)), "__repr__": _shown}
    for name, method in methods.items():
        if cls.__dict__.get(name) is None:
            setattr(made, name, method)
    result: type[T] = made
    return result


def _values(self: object, names: list[str]) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in names)


@recursive_repr()
def _shown(self: Any) -> str:
    values = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"
