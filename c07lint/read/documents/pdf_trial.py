"""Counts a PDF's characters, to see whether it can be read at all.

A few bytes can make PDFium draw for hours or fill the memory, which no `except` can catch.
So this file is run as a program of its own, and imports nothing of c07lint.
"""

import sys
from contextlib import closing, suppress

MOST_SECONDS = 2  # of the processor
MOST_MEGABYTES = 800


def characters(data: bytes, most: int) -> int:
    """Counting stops once it is past `most`."""
    import pypdfium2

    total = 0
    with closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            with closing(page), closing(page.get_textpage()) as layer:
                if (total := total + layer.count_chars()) > most:
                    break
    return total


def _limit() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, MOST_SECONDS),
            (resource.RLIMIT_AS, MOST_MEGABYTES * 10**6),
        ):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


if __name__ == "__main__":
    import pypdfium2

    _limit()
    try:
        counted = characters(sys.stdin.buffer.read(), int(sys.argv[1]))
    except pypdfium2.PdfiumError:
        counted = 0  # the reader will meet the same fault, and name it
    sys.stdout.write(str(counted))
