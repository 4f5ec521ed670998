"""What every reader of a document gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from c07lint.model.span import Prose, Span
from c07lint.model.statement import Remark

if TYPE_CHECKING:
    from c07lint.read.tables.blocks import Line, Printed


@dataclass(frozen=True, slots=True)
class Document:
    prose: Prose
    comments: tuple[Span, ...] = ()  # of HTML comments; one for each of a comment's lines
    remarks: tuple[Remark, ...] = ()
    blocks: "Sequence[Line | list[Line] | Printed]" = ()  # the same text, to find tables in
