"""From running text to what it says, driven by `data/lexicon/` and `data/patterns/`."""

from c07lint.prose.understanding import understand

__all__ = ["understand"]
