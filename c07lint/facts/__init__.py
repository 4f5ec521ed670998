"""Facts about results: what a file contradicts, and how the published standings compare."""

from c07lint.facts.audit import Audit

__all__ = ["Audit"]
