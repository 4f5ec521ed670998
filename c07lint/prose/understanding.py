"""The steps from prose to its systems, lists, statements and provisions."""

from c07lint.model.span import Prose
from c07lint.model.statement import Understanding
from c07lint.prose.dates import tag_dates
from c07lint.prose.days import tag_days
from c07lint.prose.fields import tag_fields
from c07lint.prose.figures import tag_figures
from c07lint.prose.language import choose_lexicon
from c07lint.prose.lists import find_lists, tiebreak_lists
from c07lint.prose.passage import Passage
from c07lint.prose.patterns import load_patterns
from c07lint.prose.provisions import find_provisions
from c07lint.prose.statements import find_statements
from c07lint.prose.systems import Systems
from c07lint.prose.words import split_words
from c07lint.read.documents.length import MOST_WORDS, too_long


def understand(prose: Prose) -> Understanding:
    """What the regulations in `prose` say about the system and about ties."""
    words = split_words(prose.text, MOST_WORDS + 1)
    if len(words) > MOST_WORDS:
        raise too_long(prose.file, MOST_WORDS, "words")
    lexicon = choose_lexicon(words)
    if lexicon is None:
        return Understanding(None)
    passage = Passage(prose, words, lexicon)
    editions = tag_dates(passage)
    tag_days(passage, day_first=lexicon.day_first)
    tag_figures(passage)
    tag_fields(passage)
    load_patterns().derive_concepts(passage)
    systems = Systems(passage)
    drafts = find_lists(passage, systems)
    return Understanding(
        lexicon.language,
        systems.announced(),
        tiebreak_lists(passage, systems, drafts),
        find_statements(passage, systems, editions),
        find_provisions(passage),
    )
