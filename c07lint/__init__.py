"""The linter for chess tournaments. `docs/python.md` describes what is public."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from c07lint.api.check import check
    from c07lint.api.prizes import prizes
    from c07lint.api.standings import read_results, standings
    from c07lint.model.awarded import PrizeList
    from c07lint.model.errors import Error, InputError, UsageError
    from c07lint.model.report import Report
    from c07lint.model.standings import Standings
    from c07lint.model.tournament import Tournament

__version__ = "0.1.0"
__all__ = [
    "Error",
    "InputError",
    "PrizeList",
    "Report",
    "Standings",
    "Tournament",
    "UsageError",
    "check",
    "prizes",
    "read_results",
    "standings",
]

# Imported on first use, so that a command loads only what it needs.
_HOMES = {
    "check": "api.check",
    "prizes": "api.prizes",
    "read_results": "api.standings",
    "standings": "api.standings",
    "PrizeList": "model.awarded",
    "Report": "model.report",
    "Standings": "model.standings",
    "Tournament": "model.tournament",
    **dict.fromkeys(("Error", "InputError", "UsageError"), "model.errors"),
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'c07lint' has no attribute '{name}'")
    return getattr(import_module(f"c07lint.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
