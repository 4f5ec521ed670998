"""The parts of a line such as "Byes: at most two", which only punctuation marks."""

from c07lint.prose.passage import Passage

_LONGEST_LABEL = 9  # words


def tag_fields(passage: Passage) -> None:
    words = passage.words
    for sentence in passage.sentences:
        own = sentence.words
        colon = next((i for i in own[1 : _LONGEST_LABEL + 1] if ":" in words[i].gap), own.start)
        for index in range(own.start, colon):
            passage.tag("label", range(index, index + 1))
    for figure in passage.tags("figure"):
        if figure.stop == passage.scope("clause", figure).stop:
            passage.tag("closing-figure", figure)
