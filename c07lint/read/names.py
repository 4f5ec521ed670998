"""What a file's name tells before it is opened, and how the members of archives are named."""

import re
from pathlib import PurePath

LARGEST = 50_000_000  # bytes in any one file
PACKED_NAME = re.compile(r"\.(?:zip|eml)!(?=[/\\]|$)", re.IGNORECASE)

_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini")


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES


def is_container(path: PurePath) -> bool:
    return path.suffix.lower() in (".zip", ".eml")


def containers_of(name: str) -> list[str]:
    """The outermost first: `a.eml` and `a.eml!/b.zip`, for `a.eml!/b.zip!/open.trf`."""
    return [name[: found.end() - 1] for found in PACKED_NAME.finditer(name)]
