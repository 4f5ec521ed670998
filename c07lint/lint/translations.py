"""`data/translations/`: what a rule puts into the regulations, in their language."""

from collections.abc import Mapping
from functools import cache

from c07lint import resources


def translated(rule: str, language: str | None, key: str, english: str | None) -> str | None:
    """`key` is `wording`, `sentence` or `step`."""
    if english is None or language is None:
        return english
    return _translations(language).get(rule, {}).get(key, english)


@cache
def _translations(language: str) -> Mapping[str, Mapping[str, str]]:
    name = f"translations/{language}.yaml"
    return resources.data_file(name) if (resources.folder("data") / name).is_file() else {}
