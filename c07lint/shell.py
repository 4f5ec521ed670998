"""Commands that we suggest. A report is often read on another system than it was made on."""

import re
import shlex
import sys

_BARE = re.compile(r"[\w./:-]+")
# Within double quotes, cmd still expands % and PowerShell $ and `. PowerShell also ends them at a
# curly quote, and a last backslash would escape the closing one. No escape serves both shells.
_UNQUOTABLE_ON_WINDOWS = re.compile(r'["%$`“”„]|\\\Z')
_UNQUOTABLE_IN_SH = re.compile(r"[!\\]")
_STAND_IN = "NAME"


def argument(word: str) -> str:
    """For cmd, PowerShell and sh at once, else for this system's, else left to the user."""
    if not word.isprintable():
        return _STAND_IN
    is_unquotable = _UNQUOTABLE_ON_WINDOWS.search(word)
    if sys.platform != "win32" and (is_unquotable or _UNQUOTABLE_IN_SH.search(word)):
        return shlex.quote(word)
    if is_unquotable:
        return _STAND_IN
    return word if _BARE.fullmatch(word) else f'"{word}"'


def file_argument(name: str) -> str:
    """A file's name must not be taken for an option or a home folder."""
    name = name.replace("\\", "/") if sys.platform == "win32" else name
    return argument(f"./{name}" if name.startswith(("-", "~")) else name)
