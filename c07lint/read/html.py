"""One pass over a web page, which its tables and its prose are both built from."""

import re
from collections.abc import Callable
from html.parser import HTMLParser

from c07lint.model.errors import InputError
from c07lint.model.span import Source, Span

Attributes = dict[str, str | None]
Position = tuple[int, int]  # the line from 1 and the column from 0, as the parser counts

_MOST_MARKUP = 500_000  # tags, attributes, entities and pieces of text
_MOST_ATTRIBUTES = 1_000
# The parser takes in a whole tag at once. An attribute has up to four of these pieces.
_ENDLESS_TAG = re.compile(
    rf"""(?>[^>\s/=]+|[\s/]+|=\s*(?:"[^"]*"|'[^']*')?){{{4 * _MOST_ATTRIBUTES}}}+"""
)


class Listener:
    """Is told of each part of the page. One that raises `InputError` hears no more."""

    position: Position = (1, 0)
    error: InputError | None = None

    def start(self, tag: str, attributes: Attributes) -> None: ...

    def end(self, tag: str) -> None: ...

    def text(self, data: str) -> None: ...

    def comment(self, data: str | None) -> None:
        """None for a declaration, or anything else that is not shown."""

    def finish(self) -> None: ...


def parse_html(source: Source, *listeners: Listener) -> None:
    parser = _Parser(source.name, listeners)
    try:
        parser.count(source.text.count("&"))
        # Not `close`, which takes quadratic time over tags that do not end.
        parser.feed(source.text.replace("\r\n", " \n").replace("\r", "\n") + "<br>")
        parser.tell(lambda listener: listener.finish())
    except (AssertionError, ValueError):
        line, column = parser.getpos()
        place = Span(source.name, line, column + 1)
        for listener in listeners:
            listener.error = InputError.at(place, "The HTML cannot be read from here on")
    except InputError as error:
        for listener in listeners:
            listener.error = listener.error or error
    except _NobodyListensError:
        pass


class _NobodyListensError(Exception):
    pass


class _Parser(HTMLParser):
    def __init__(self, name: str, listeners: tuple[Listener, ...]) -> None:
        super().__init__()
        self._name, self._listeners = name, listeners
        self._markup = 0

    def count(self, pieces: int) -> None:
        self._markup += pieces
        if self._markup > _MOST_MARKUP:
            cause = f"This page has more than {_MOST_MARKUP:,} tags, attributes and pieces of text"
            raise InputError.at(self._name, cause, "Give only the regulations or the results.")

    def tell(self, news: Callable[[Listener], None]) -> None:
        self.count(1)
        for listener in self._listeners:
            listener.position = self.getpos()
            try:
                news(listener)
            except InputError as error:
                listener.error = error
                self._listeners = tuple(one for one in self._listeners if not one.error)
        if not self._listeners:
            raise _NobodyListensError

    def parse_starttag(self, i: int) -> int:
        if _ENDLESS_TAG.match(self.rawdata, i):
            line, column = self.getpos()
            cause = f"This tag has more than {_MOST_ATTRIBUTES:,} attributes"
            raise InputError.at(Span(self._name, line, column + 1), cause, "Close it with `>`.")
        return super().parse_starttag(i)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.count(len(attrs))
        attributes = dict(attrs)
        self.tell(lambda listener: listener.start(tag, attributes))

    def handle_endtag(self, tag: str) -> None:
        self.tell(lambda listener: listener.end(tag))

    def handle_data(self, data: str) -> None:
        self.tell(lambda listener: listener.text(data))

    def handle_comment(self, data: str) -> None:
        self.tell(lambda listener: listener.comment(data))

    def handle_decl(self, decl: str) -> None:
        self.tell(lambda listener: listener.comment(None))

    handle_pi = handle_decl  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Office writes `<![if ...]>`, and the base class fails on words that it does not know."""
        self.handle_decl("")
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1
