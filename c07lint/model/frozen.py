"""`@frozen` is a dataclass that is never changed. mypy holds us to that, so Python need not.

Python's own frozen dataclass compiles six methods at every start, and makes each instance several
times as slowly. Here only `__init__` is compiled, once it is needed. What the public
API returns stays Python's own, since users' code is not checked and `pprint` lays out only those.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property, partial
from operator import attrgetter
from reprlib import recursive_repr
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, eq: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type | None = None, /, *, eq: bool = True) -> Any:
    """Without `eq`, an instance equals only itself."""
    if cls is None:
        return partial(_made, eq=eq)
    return _made(cls, eq)


def _made(cls: type, eq: bool) -> type:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or else one is made from the signature, slowly
    remembers = any(isinstance(one, cached_property) for one in vars(cls).values())
    slots = not remembers and cls.__bases__ == (object,)
    made: Any = dataclass(slots=slots, weakref_slot=slots, init=False, eq=False, repr=False)(cls)
    names = [one.name for one in fields(made) if one.compare]
    compared = attrgetter(*names) if names[1:] else lambda self: _values(self, names)

    def equals(self: object, other: object) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return compared(self) == compared(other)

    def make_first(self: object, *args: object, **kwargs: object) -> None:
        # A subclass with no field of its own gets just the `__init__` that this class needs.
        twin: Any = dataclass(eq=False, repr=False)(type(made.__name__, (made,), {"__doc__": "-"}))
        made.__init__ = twin.__init__
        made.__init__(self, *args, **kwargs)

    methods: dict[str, object] = {"__init__": make_first, "__repr__": _shown}
    if eq:
        methods.update(__eq__=equals, __hash__=lambda self: hash(compared(self)))
    for name, method in methods.items():
        if vars(cls).get(name) is None:
            setattr(made, name, method)
    result: type = made
    return result


def _values(self: object, names: list[str]) -> tuple[object, ...]:
    return tuple(getattr(self, name) for name in names)


@recursive_repr()
def _shown(self: Any) -> str:
    values = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(values)})"
