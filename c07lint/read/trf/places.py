"""The way back from a participant to the file. A span is cut only when a finding needs it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from c07lint.model.span import Span
from c07lint.model.tournament import Part, Participant, Written
from c07lint.read.trf.cells import cell_count, columns_of
from c07lint.read.trf.lines import Line
from c07lint.read.trf.players import FIELDS
from c07lint.read.trf.rosters import Roster, Slot


@dataclass
class Places:
    file: str
    rows: Mapping[int, Line]  # the players' lines, by line number
    rosters: Mapping[int, Roster] = field(default_factory=dict)  # likewise
    stated: Mapping[Slot, Line] = field(default_factory=dict)  # by a record of their own
    first_player: Callable[[Slot], Participant | None] | None = None

    def __call__(self, participant: Participant, part: Part) -> Span:
        if roster := self.rosters.get(participant.line or 0):
            return self._of_team(roster, part)
        if (line := self.rows.get(participant.line or 0)) is None:
            return Span(self.file)
        if isinstance(part, str):
            return _part(line, FIELDS[part])
        stated = self.stated.get((part, participant.number))
        if stated and part > cell_count(line) and not self.rosters:
            return stated.span()
        return _part(line, columns_of(part))

    def written(self, player: Participant, part: str | int) -> Written:
        line = self.rows[player.line or 0]
        if isinstance(part, str):
            return Written(line.field(*FIELDS[part]), _part(line, FIELDS[part]))
        cell = line.field(*columns_of(part))
        return Written(cell, _part(line, columns_of(part)))

    def in_any_cell(self, *texts: str) -> bool:
        """A quick look, so that what is rare need not be sought row by row."""
        return any(text in self._cells for text in texts)

    @cached_property
    def _cells(self) -> str:
        first = columns_of(1)[0]
        return "  ".join([*(line.text[first:] for line in self.rows.values()), ""])

    def _of_team(self, roster: Roster, part: Part) -> Span:
        if isinstance(part, str):
            return _part(roster.line, roster.fields.get(part, (4, 36)))
        slot = (part, roster.team.number)
        if slot in self.stated:
            return self.stated[slot].span()
        player = self.first_player(slot) if self.first_player else None
        return self(player, part) if player else self._of_team(roster, "name")


def _part(line: Line, columns: tuple[int, int]) -> Span:
    """A field that the line is too short for is shown at the line's end."""
    (start, end), length = columns, len(line.text)
    return line.span(start, end) if end <= length else line.span(min(start, length), length)
