"""What one file tells of one event's games and standings."""

from collections.abc import Callable

from c07lint.model.errors import Problem
from c07lint.model.frozen import frozen
from c07lint.model.pairings import PairingList
from c07lint.model.table import Table
from c07lint.model.tournament import Tournament


@frozen(eq=False)
class Results:
    """A TRF gives the games, plain standings the table, and a crosstable both."""

    tournament: Tournament | None = None
    table: Table | None = None
    section: str | None = None  # its heading or sheet, where the file holds several events
    problems: tuple[Problem, ...] = ()  # why nothing could be read
    game_problems: tuple[Problem, ...] = ()  # cells of a crosstable that are no games
    # False for what may be any table, or none. It counts only if the user calls it results.
    recognised: bool = True
    # Reads the same lines as a pairing list, which few files need.
    as_pairings: Callable[[], PairingList | None] | None = None
