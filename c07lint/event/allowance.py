"""The CPU time that the members of one archive or mail may take together.

Each member keeps within its own limits, but a few kilobytes can pack a hundred that come near them.
No count foretells the cost of every format, so the time itself is measured, in each process.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from c07lint.event.members import container, outermost
from c07lint.model.errors import InputError
from c07lint.read.names import containers_of
from c07lint.sentences import say

_SECONDS = 4
_BYTES_A_SECOND = 4_000  # of the archive, which earn a further second
_BRIEF = 10  # seconds


@dataclass(slots=True)
class _Account:
    allowed: float
    spent: float = 0


_accounts: dict[Path, _Account] = {}


@contextmanager
def charged(path: Path) -> Iterator[None]:
    """For work on a file. Raises `InputError` if it is a member, and the time is used up."""
    if (account := _account(path)) is None:
        yield
        return
    if account.spent > account.allowed:
        raise InputError.at(str(path), say("containers.too-costly"), say("containers.limit-help"))
    start = _clock()
    try:
        yield
    finally:
        account.spent += _clock() - start


def is_brief(path: Path) -> bool:
    """Its archive has so little time that further processes would only spend it again."""
    account = _account(path)
    return account is not None and account.allowed < _BRIEF


def start_afresh() -> None:
    _accounts.clear()


def _account(path: Path) -> _Account | None:
    if sys.platform == "emscripten" or not containers_of(str(path)):
        return None
    if (outer := outermost(path)) is None:
        return None
    if outer not in _accounts:
        with suppress(InputError):  # it is reported when the member is read
            _accounts[outer] = _Account(_SECONDS + container(outer).packed_size / _BYTES_A_SECOND)
    return _accounts.get(outer)


def _clock() -> float:
    """With the processes that open workbooks and PDFs."""
    return sum(os.times()[:4])
