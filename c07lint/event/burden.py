"""The limits on all the sections of one regulations file together.

Each section is checked against the whole text that it shares, so their work multiplies.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from c07lint.event.files import Opened
from c07lint.event.prose import understand_prose
from c07lint.model.errors import InputError
from c07lint.model.regulations import Regulations

MOST_CHARACTERS = 250_000  # of different texts, each of which must be understood
MOST_CLAUSES = 3_000  # those that sections share count for each
MOST_REPEATED = 500_000  # results and rows of a file, for each further section that names it


def refuse_heavy(sections: Sequence[Regulations]) -> None:
    texts = {id(prose): prose for one in sections for prose in one.prose}.values()
    if len(texts) > 1 and sum(len(prose.text) for prose in texts) > MOST_CHARACTERS:
        raise _refusal(sections, f"their texts have more than {MOST_CHARACTERS:,} characters")
    clauses = 0
    for section in sections:
        try:
            clauses += sum(one.clauses for one in understand_prose(section))
        except InputError:  # it is reported when the event is built
            continue
        if clauses > MOST_CLAUSES:
            raise _refusal(sections, f"together they have over {MOST_CLAUSES:,} clauses on ties")


def refuse_repeated(sections: Sequence[Regulations], named: Iterable[Opened]) -> None:
    """`named` has a file once for each section that names it."""
    repeated = sum(_size(file) * (times - 1) for file, times in Counter(named).items())
    if repeated > MOST_REPEATED:
        raise _refusal(sections, f"they name the same results again, over {MOST_REPEATED:,} in all")


def _size(file: Opened) -> int:
    """Of several events a section takes only one, but it looks at each."""
    sizes = [
        len(one.tournament.participants) * (one.tournament.rounds + 1)
        if one.tournament
        else len(one.table.rows if one.table else ())
        for one in file.contents.results
    ]
    return max(sizes, default=0) + len(sizes)


def _refusal(sections: Sequence[Regulations], excess: str) -> InputError:
    cause = f"These {len(sections):,} sections are too much to check at once: {excess}"
    return InputError.at(sections[0].file, cause, "Split the file.")
