"""Text as words, each with its place and the punctuation before it."""

import re
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from c07lint.text import fold

# A code that is more than letters: BH:MP/C1/P, KS/L+1, USCF_MM, OTHER_Youth.
_MODIFIER = r"(?::[MG]P|/(?:[CMK]\d\d?|L[-+−]?\d\d?|[RFP]))(?![^\W_])"
_CODE = (
    rf"(?:OTHER(?:\\?_[^\W_]+(?:[-'’][^\W_]+)*)+|(?:USCF|OLYMPIAD)(?:\\?_[A-Z]+)+)(?:{_MODIFIER})*"
    rf"|[A-Z]{{2,5}}(?:{_MODIFIER})+"
)
_WORD = re.compile(
    rf"(?P<code>{_CODE})"
    r"|(?<=[CС]\.)0\d(?!\d)"  # the 07 of C.07.14.6 is no part of the article's number
    r"|\d+(?:\.\d+)*+"
    r"|[^\W\d_ºª](?:[^\W\d_]|[\u0300-\u036f]|\u00ad\s*)*+"
    r"|§"
    r"|(?P<sign>(?<=[«\"“„])[-+−–](?=[»\"”“])|\+[/:][-−–])"  # a forfeit's result
)
_SOFT_HYPHEN = re.compile(r"\u00ad\s*")
_HYPHEN_AT_LINE_END = re.compile(r"[-‐][ \t]*\n\s*")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_NO_WORDS = re.compile(
    r"</?(?:b|i|u|em|strong|code|sup)>"
    # A link to FIDE's Handbook is kept, as it may name an edition.
    r"|\b(?:https?://|www\.)(?!handbook\.fide\.com)[^\s<>()\[\]|]*[\w/]"
    r"|(?<![\w.+-])[\w.+-]{1,64}+@[\w-]+(?:\.[\w-]+)+"  # an email address
    r"|\[\^[\w-]{1,30}\]:?|(?<=[^\W\d])[¹²³⁴-⁹]+"  # a footnote's mark
)
# Emphasis, code spans and escapes, but not the star of a bullet or of a product.
_MARKS = re.compile(r"\0|`|\*\*+|_+|\\|\A\*|\*\Z|(?<=[).:])\*")
_PAUSE = re.compile(r"[,;:()\[\]|=•·>→]")


class Word(NamedTuple):
    text: str  # folded
    written: str
    start: int
    end: int
    gap: str  # what stands between the word before and this one
    is_code: bool = False

    @property
    def is_number(self) -> bool:
        return self.text[:1].isdecimal()

    @property
    def capitalised(self) -> bool:
        return self.written[0].isupper()

    @property
    def after_pause(self) -> bool:
        """Whether punctuation that no phrase can span comes before it."""
        return self.gap != " " and _PAUSE.search(self.gap) is not None


def split_words(text: str, most: int | None = None) -> list[Word]:
    words = []
    spellings: dict[str, tuple[str, str]] = {}  # so that equal words share their strings
    last = 0
    text = _without_markup(text)
    for match in islice(_WORD.finditer(text), most):
        gap = text[last : match.start()]
        if gap != " ":
            gap = _MARKS.sub("", gap)
        if "\r" in gap:
            gap = gap.replace("\r\n", "\n").replace("\r", "\n")
        written = match[0] if match[0].isascii() else _SOFT_HYPHEN.sub("", match[0])
        if match["sign"]:
            written = "±"
        if is_code := match["code"] is not None:
            written = written.replace("\\", "").replace("−", "-")
        if written not in spellings:
            spellings[written] = fold(written), written
        last = match.end()
        words.append(Word(*spellings[written], match.start(), last, gap, is_code))
    return words


def trailing_gap(text: str, last: Word) -> str:
    return _MARKS.sub("", text[last.end : last.end + 20])


def _without_markup(text: str) -> str:
    """Of the same length, so that places still hold."""
    closed, mark, rest = text.rpartition("-->")
    text = _COMMENT.sub(lambda match: "\0" * len(match[0]), closed + mark) + rest
    return _NO_WORDS.sub(lambda match: "\0" * len(match[0]), text)


def mend_words(words: list[Word], knows: Callable[[str], bool], clitics: set[str]) -> list[Word]:
    """Join words that a line end broke, and fold clitics into the word they lean on."""
    mended: list[Word] = []
    for word in words:
        if mended and word.gap != " ":
            before = mended[-1]
            if word.gap in ("'", "’") and word.text in clitics:
                mended[-1] = before._replace(end=word.end)
                continue
            if _HYPHEN_AT_LINE_END.fullmatch(word.gap) and _is_broken(before, word, knows):
                mended[-1] = before._replace(
                    text=before.text + word.text,
                    written=before.written + word.written,
                    end=word.end,
                )
                continue
        mended.append(word)
    return mended


def _is_broken(head: Word, tail: Word, knows: Callable[[str], bool]) -> bool:
    if head.is_number or tail.is_number or len(head.text) > 40:
        return False
    return knows(head.text + tail.text) and not (knows(head.text) and knows(tail.text))
