"""Tells regulations from other YAML without parsing, since the file may well be broken."""

import re

from c07lint import resources
from c07lint.read.yaml.spellings import bare, choice
from c07lint.text import closest, fold

_HEAD = 100_000  # characters
_MOST_KEYS = 100
_SCHEMA_HINT = re.compile(r"^#.*\$schema=\S*regulations\.schema\.json", re.MULTILINE)
_KEY_AND_VALUE = r"""["']?([^\W\d][\w -]{0,40})["']?[^\S\n]*[:=][^\S\n]*["'\[]?([\w -]{0,40})"""
_BLOCK_ENTRY = re.compile(rf"^([^\S\n]*+){_KEY_AND_VALUE}", re.MULTILINE)
_FLOW_ENTRY = re.compile(rf"[{{,]()\s*+{_KEY_AND_VALUE}")
_NESTED_SYSTEM = re.compile(r"""(?i)system: *["']?([\w -]{1,40})""")
_TIEBREAKS_BY_CODE = re.compile(r"^tiebreaks:(?:\s|#.*)*+[A-Z]+:\s", re.MULTILINE)  # a catalogue
_OPENS_WITH_BRACE = re.compile(r"(?:\s|---|#.*)*+\{")

_SYSTEMS = ("swiss", "round-robin", "team-swiss", "team-round-robin")
_OF_CHESS_ALONE = {"tiebreaks", "remaining_ties", "unplayed_rounds", "byes"}
_OF_CONTESTS = {"rounds", "pairing", "scoring", "standings", "prizes", "playoff", "rated", "norms"}


def looks_like_regulations(text: str) -> bool:
    """Goes by the top-level keys: a rule file quotes regulations, but only further in."""
    head = text[:_HEAD].lstrip("\ufeff").replace("\r", "\n")
    if _SCHEMA_HINT.search(head):
        return True
    entries = (_FLOW_ENTRY if _OPENS_WITH_BRACE.match(head) else _BLOCK_ENTRY).findall(head)
    margin = min((len(indent) for indent, _, _ in entries), default=0)
    top = [(key, value) for indent, key, value in entries if len(indent) == margin][:_MOST_KEYS]
    keys = [_meant(key) for key, _ in top]
    known = [key for key in keys if key]
    systems = [value for key, (_, value) in zip(keys, top, strict=True) if key == "system"]
    if 2 * len(known) < len(keys):
        # A flow mapping shows no levels, so there a `system` may be a rule's example.
        return not _OPENS_WITH_BRACE.match(head) and any(map(_is_chess_system, systems))
    if "sections" in known:
        systems += _NESTED_SYSTEM.findall(head)[:_MOST_KEYS]
        known += _OF_CHESS_ALONE.intersection(choice(key, _OF_CHESS_ALONE) for _, key, _ in entries)
    if any(map(_is_chess_system, systems)):
        return True
    if _OF_CHESS_ALONE.intersection(known):
        return not _TIEBREAKS_BY_CODE.search(head)
    if _OF_CONTESTS.intersection(known):
        return len((_OF_CONTESTS | {"system", "start", "results"}).intersection(known)) >= 2
    return len(known) == len(keys) and (
        "other" in map(bare, systems) or {"system", "results"} <= set(known)
    )


def _meant(key: str) -> str | None:
    keys = resources.schema("regulations")["properties"]
    return key if key in keys else closest(key.strip(), keys, cutoff=0.8)


def _is_chess_system(value: str) -> bool:
    words = fold(value).strip()
    return "swiss" in words or closest(words, _SYSTEMS, cutoff=0.75) is not None
