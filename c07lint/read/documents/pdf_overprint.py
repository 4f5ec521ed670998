"""Pages that hold their text several times over, as when a printer driver paints them in tiles.

Each copy is a fragment, so the order in which the file stores them makes no sense.
"""

from collections.abc import Iterable

from c07lint.read.documents.pdf_layout import WIDE_GAP, Line, Placed, Run, by_line

_FEWEST_COPIES = 0.15  # of a page's words; a title with a shadow is no reason
_LETTER_SPACE = 0.12  # of a character's height, at most


def is_overprinted(words: list[Placed]) -> bool:
    return len(words) - len({_place(word) for word in words}) > _FEWEST_COPIES * len(words)


def reassembled(characters: Iterable[Placed]) -> list[list[Placed]]:
    """The words of each line, from one copy of each character."""
    spaced_last = sorted(characters, key=lambda one: one.text.startswith(" "))
    return [_words(line) for line in by_line({_place(one): one for one in spaced_last}.values())]


def runs(words: list[Placed]) -> Line:
    line: Line = []
    for word in words:
        if line and word.left - line[-1].right <= WIDE_GAP * word.height:
            line[-1].words.append(word.text)
            line[-1].right = word.right
        else:
            line.append(Run([word.text], word.left, word.right, word.bottom, word.top))
    return line


def _place(word: Placed) -> tuple[str, float, float]:
    return word.text.strip(), round(word.left, 1), round(word.baseline, 1)


def _words(characters: list[Placed]) -> list[Placed]:
    groups: list[list[Placed]] = []
    for char in characters:
        is_close = groups and char.left - groups[-1][-1].right <= _LETTER_SPACE * char.height
        if is_close and not char.text.startswith(" "):
            groups[-1].append(char)
        else:
            groups.append([char])
    return [
        group[0]._replace(text="".join(char.text.strip() for char in group), right=group[-1].right)
        for group in groups
    ]
