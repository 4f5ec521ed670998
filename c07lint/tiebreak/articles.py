"""Which article numbers each edition of C.07 has."""

import re

from c07lint.model.edition import Edition
from c07lint.resources import data_file
from c07lint.tiebreak.editions import edition, editions

_NUMBER = re.compile(r"\d+(?:\.\d+){0,2}")


def has_article(within: Edition, cited: str) -> bool | None:
    """None where that is not known: the oldest edition had a numbering of its own."""
    number = _NUMBER.match(cited)
    if within == editions()[0] or not number:
        return None
    articles, parts = data_file("articles.yaml"), [str(int(n)) for n in number[0].split(".")]
    entry = articles.get(".".join(parts[:2]))
    if entry is None or (parts[2:] and parts[2] not in entry.get("parts", ())):
        return False
    since = entry.get("since") or (parts[2:] and entry["parts"][parts[2]])
    return not since or edition(since).start <= within.start
