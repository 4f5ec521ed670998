"""Drafts of files that are on no disk. Word, PDF and HTML are drafted as their running text."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate

from c07lint.event.files import Opened
from c07lint.fix.drafts import Draft, Drafts
from c07lint.model.span import Prose, Source
from c07lint.read.documents.document import Document
from c07lint.read.formats import Contents, open_bytes


class Uploads(Drafts):
    """The files are regulations, as YAML or as a document. Every draft is in UTF-8."""

    def __init__(self, files: Iterable[Opened]) -> None:
        super().__init__("utf-8")
        self._files = {str(file.path): file for file in files}

    def prose(self, name: str) -> Prose:
        """What the draft began as, with the way back to the file's lines or pages."""
        file = self._files[name]
        if file.contents.regulations and (source := file.contents.regulations[0].source):
            return Prose.of(source)
        prose = file.regulations()[0].document_text
        assert prose
        return Prose.of(prose.source) if prose.source and prose.offsets is None else prose

    def is_whole(self, name: str) -> bool:
        """The draft is the file itself, and not text that was taken out of it."""
        prose = self.prose(name)
        return prose.source is not None and prose.offsets is None

    def _new(self, name: str) -> Draft:
        return Draft(name, self._encoding, self.prose(name).text.encode(errors="replace"))

    def read(self, name: str) -> Opened:
        file, draft = self._files[name], self.open(name)
        if self.is_whole(name):
            if not draft.changed:
                return file
            return replace(file, contents=open_bytes(name, draft.data, self._encoding))
        moved = _moves(draft.original, draft.text)
        blocks = [
            one._replace(start=moved(one.start), end=moved(one.end))
            for one in self.prose(name).blocks
        ]
        prose = replace(Prose.of(Source(name, draft.text)), blocks=blocks)
        return replace(file, contents=Contents(file.contents.format, document=Document(prose)))


def _moves(before: str, after: str) -> Callable[[int], int]:
    """From a place in one text to the same in the other, so that headings stay headings."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    old_at, new_at = ([0, *accumulate(map(len, lines))] for lines in (old, new))
    steps = SequenceMatcher(None, old, new).get_opcodes()
    starts = [old_at[step[1]] for step in steps]

    def moved(place: int) -> int:
        _, first, last, to_first, to_last = steps[bisect_right(starts, place) - 1]
        if place >= old_at[last] - 1:  # the end of the stretch, with or without its line end
            return max(new_at[to_last] - (old_at[last] - place), new_at[to_first])
        return min(new_at[to_first] + place - old_at[first], new_at[to_last])

    return moved
