"""An article of the newest C.07, as an older edition numbers it."""

from c07lint.model.tiebreak import OTHER, Kind

# The text before 2023 had unrelated numbers. What is not known of them is not cited.
_BEFORE_2023 = {
    "6": "5.1",
    "6.2": "5.1",
    "8.1": "4.1",
    "9.1": "9.1",
    "16.3": "15.3",
    "16.4": "15.2",
}
_BEFORE_2026 = {"7.7": None, "7.8": None, "10.6": None, "16.4.1": "16.4", "16.4.2": "16.4"}
_RENUMBERED = dict.fromkeys(("2023-09", "2024-04", "2024-08"), _BEFORE_2026)


def numbered_in(edition: str, article: str, kind: Kind = OTHER) -> str | None:
    """None where the edition has no such article, or its number is not known."""
    if edition == "pre-2023":
        return kind.cuts_before_2023.get(article) or _BEFORE_2023.get(article)
    return _RENUMBERED.get(edition, {}).get(article, article)
