"""Knowing what an earlier run wrote, by what every such output has."""

import re
from pathlib import Path

from c07lint.event.members import outermost, read_file
from c07lint.model.errors import InputError

_HEAD = 30_000  # bytes; a page's style sheet comes first
_TAIL = 2_000

# Left for `re` to compile when they are first used, which for most of them is never.
_REPORT = rb"""(?x)<!--\ c07lint\ report\ -->
    | <!DOCTYPE\ html>(?s:.*?)<meta\ name="generator"\ content="c07lint\ report">
    | event,section,status,severity,rule
    | \{\n\ \ "version":\ \d+,\n\ \ "events":\ \[
    | \{\n\ \ "\$schema":\ .*sarif(?s:.{0,200})"name":\ "c07lint"
    | <\?xml\ .*\n<testsuites\ name="c07lint"
    | ---\ .*\n\+\+\+\ .*\n@@\ -\d"""
# The text and GitHub reports are known by both ends, as one may have been added to another file.
_OPENING = rb"::\w+ |No event|Checked |.* \(\d+\)\n|.*\n(?:.*\n)?  [a-z -]+: +\S"
_SUMMARY = rb"(?m)^(?:Checked \d+ events?: .*\.|No event was checked\..*)\n\Z"
# A line of our notes to organisers. A mail may quote one, so it counts only in a .txt file.
_NOTE = rb"Thank you for your submission of .*\. (?:Our check found|We could not)"
_WORKED_OUT = rb"""(?mx)\A"?Rank"?,"?No\."?,.*,"?(?:Decided\ by|Uncertain"?,"?Reason)"?\n
    | \A\{\n\ \ "version":\ \d+,\n
    | Standings\ after\ \d+\ rounds?,\ (?:[\w -]+,\ )?by\ C\.07\ \d
    | (?:^|>)Total\ paid:\ .*\ of\ .*\.(?:$|<)
    | ^(?:The\ event\n-{9}\n\ \ (?:Name|Files?):|The\ sums\n-{8}\n\ \ Tie-break)"""
_RENDERED = rb'c07lint render(?: -->\s*)?\Z|name="generator" content="c07lint render"'


def is_our_report(path: Path, data: bytes) -> bool:
    """From `check`: a report, a diff or a note. It is no part of any event."""
    head = _plain(data[:_HEAD])
    is_note = path.suffix == ".txt" and re.search(_NOTE, head[:4000])
    is_text = re.match(_OPENING, head) and re.search(_SUMMARY, _plain(data[-_TAIL:]))
    return bool(is_note or is_text or re.match(_REPORT, head))


def is_left_by_us(path: Path) -> bool:
    """A report in a folder is passed over in silence. One in an archive was sent, and is listed."""
    try:
        return not outermost(path) and is_our_report(path, read_file(path))
    except InputError:
        return False


def is_worked_out(data: bytes) -> bool:
    """From `standings`, `prizes`, `explain` or `calc`. An event may use it as its table."""
    return any(re.search(_WORKED_OUT, _plain(end)) for end in (data[:_HEAD], data[-_HEAD:]))


def is_rendered(data: bytes) -> bool:
    return bool(re.search(_RENDERED, data))


def _plain(data: bytes) -> bytes:
    data = data.removeprefix(b"\xef\xbb\xbf")
    return data.replace(b"\r\n", b"\n") if b"\r" in data else data
