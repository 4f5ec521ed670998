"""The limits on all the sections of one regulations file together.

Each section is checked against the whole text that it shares, so their work multiplies.
"""

from collections.abc import Sequence

from c07lint.event.prose import understand_prose
from c07lint.model.errors import InputError
from c07lint.model.regulations import Regulations

MOST_CHARACTERS = 250_000  # of different texts, each of which must be understood
MOST_CLAUSES = 3_000  # those that sections share count for each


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


def _refusal(sections: Sequence[Regulations], excess: str) -> InputError:
    cause = f"These {len(sections):,} sections are too much to check at once: {excess}"
    return InputError.at(sections[0].file, cause, "Split the file.")
