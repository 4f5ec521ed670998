"""What rules can see. Each module here registers its sources with `@source`."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from c07lint.facts.sources.registry import REGISTERED, Fact, FactSource, Lazy, Place, source

__all__ = ["Fact", "FactSource", "Lazy", "Place", "source", "sources"]

# The only modules with anything to offer on an event that has neither games nor a table.
_WITHOUT_GAMES = ("event", "gaps", "ignores", "mismatches", "statements", "tiebreaks")


@cache
def sources(games: bool = True) -> Mapping[str, FactSource]:
    """The sources, by the name that a rule gives in `for:`."""
    for module in (one.name for one in iter_modules(__path__)) if games else _WITHOUT_GAMES:
        import_module(f"{__name__}.{module}")
    return REGISTERED
