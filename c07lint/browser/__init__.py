"""The Python side of the page in `web/`: files and options in, HTML out. A peer of `cli`."""

from c07lint.browser.page import Page

__all__ = ["Page"]
