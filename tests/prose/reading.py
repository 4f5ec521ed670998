"""Short ways to ask what was understood."""

from c07lint.model.span import Prose, Source
from c07lint.prose import understand

BUCHHOLZ_FAMILY = ("BH", "AOB", "FB", "OTHER_BUCHHOLZ_SUM", "USCF_SOLKOFF", "USCF_MM")
SCORES = ("PTS",)


def read(text):
    return understand(Prose.of(Source("regulations.txt", text)))


def lists(text):
    return [[entry.meaning for entry in found.entries] for found in read(text).lists]


def only_list(understanding):
    """As the cases label it: without points, and GE as REP."""
    is_drawn = any(each.details.get("how") == "drawn" for each in understanding.statements)
    if len(understanding.lists) != 1 or is_drawn:
        return None
    codes = [entry.meaning for entry in understanding.lists[0].entries]
    return ["REP" if code == "GE" else code for code in codes if code not in SCORES]


def only_system(understanding):
    return understanding.systems[0][0] if len(understanding.systems) == 1 else None


def faults(understanding):
    """The obsolete wordings that the lists and statements amount to, by rule name."""
    found = {_fault(statement) for statement in understanding.statements}
    for listed in understanding.lists:
        families = {entry.meaning.partition("/")[0] for entry in listed.entries}
        if "GE" in families:
            found.add("games-elected-to-play")
        if listed.system and listed.system.round_robin and families & set(BUCHHOLZ_FAMILY):
            found.add("buchholz-in-round-robin")
    return sorted(found - {None})


def _fault(statement):
    details, system = statement.details, statement.system
    rule, applies = {
        "lots-settle-ties": ("drawing-of-lots", True),
        "virtual-opponent": ("virtual-opponent-formula", True),
        "dummy-own-score": ("uncapped-dummy", not details.get("capped")),
        "cites-article": ("removed-article", details.get("article") == "14.6"),
        "cites-edition": ("superseded-edition", details.get("edition") != "2026-03"),
        "sb-cut-drops-opponent": ("sb-cut-excludes-opponent", not details.get("complete")),
        "forfeits-count-as-games": (
            "forfeits-as-games",
            not details.get("excepted") and system and system.round_robin,
        ),
        "no-fixed-list": (None, False),
        "list-elsewhere": (None, False),
        "rematch-allowed": (None, False),
        "bye-value-varies": (None, False),
        "old-name": ("games-elected-to-play", True),
    }[statement.topic]
    return rule if applies else None
