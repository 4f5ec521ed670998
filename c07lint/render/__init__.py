"""A regulations file as a document to publish."""

from c07lint.render.compose import compose
from c07lint.render.document import FORMATS, encode, format_of
from c07lint.render.words import languages

__all__ = ["FORMATS", "compose", "encode", "format_of", "languages"]
