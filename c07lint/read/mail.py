"""The attachments of a mail, told from its text, logos and signatures."""

import binascii
import email
import re
from collections.abc import Callable, Iterator
from email import errors, policy
from email.message import Message
from typing import NamedTuple

from c07lint.model.errors import InputError
from c07lint.read.trf import looks_like_trf
from c07lint.sentences import say

_DEEPEST = 40  # each forwarding takes up to four levels
_MOST_PARAMETERS = 100
_SIGNATURES = ("pkcs7-signature", "pgp-signature", "pgp-keys", "vcard")
_SEALED = ("encrypted", "pkcs7-mime")
_CUT_SHORT = (errors.CloseBoundaryNotFoundDefect, errors.InvalidBase64LengthDefect)
# For an attachment without a name. The `mimetypes` module answers differently on each system.
_SUFFIXES = {
    "zip": ".zip",
    "zip-compressed": ".zip",
    "rfc822": ".eml",
    "plain": ".txt",
    "html": ".html",
    "csv": ".csv",
    "pdf": ".pdf",
    "yaml": ".yaml",
    "png": ".png",
    "jpeg": ".jpg",
    "msword": ".doc",
    "ms-tnef": ".tnef",
    "vnd.ms-outlook": ".msg",
    "vnd.rar": ".rar",
    "rar-compressed": ".rar",
    "7z-compressed": ".7z",
}


class Attachment(NamedTuple):
    name: str  # empty for a fault of the mail itself
    content: bytes | Message = b""  # a message is a forwarded mail
    aside: str | None = None  # why it is no submission
    fault: str | None = None  # why it cannot be read


class _PlainHeaders(policy.Compat32):
    """Many times as fast as the default policy, and like it takes raw UTF-8 in a header."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        text = value.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
        return re.sub(r"[\r\n]", "", text)


class _Part(Message):
    """The parser holds each line against the boundary of every part around it."""

    depth = 0

    def attach(self, payload: "Message | str") -> None:
        assert isinstance(payload, _Part)
        payload.depth = self.depth + 1
        if payload.depth > _DEEPEST:
            raise RecursionError
        super().attach(payload)

    def set_raw(self, name: str, value: str) -> None:
        """Each parameter of a header costs a pass over all of it."""
        if name.lower().startswith("content-") and value.count(";") > _MOST_PARAMETERS:
            raise _TooManyParametersError
        super().set_raw(name, value)


class _TooManyParametersError(Exception):
    pass


def parse_mail(name: str, data: bytes, count_part: Callable[[], None]) -> Message:
    """`count_part` is called for each part as it is met, and may end the parsing."""

    def part() -> Message:
        count_part()
        return _Part(_PlainHeaders())

    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    try:
        mail = email.message_from_bytes(data, part, policy=_PlainHeaders())
    except RecursionError:
        hint = say("containers.too-deep-help")
        raise InputError.at(name, say("containers.parts-too-deep"), hint) from None
    except _TooManyParametersError:
        cause = say("containers.too-many-parameters", most=_MOST_PARAMETERS)
        raise InputError.at(name, cause, say("containers.too-deep-help")) from None
    except ValueError:
        mail = Message()
    if not any(header in mail for header in ("From", "To", "Subject", "Content-Type")):
        raise InputError.at(name, say("containers.not-a-mail"), say("containers.not-a-mail-help"))
    return mail


def attachments(mail: Message) -> Iterator[Attachment]:
    waiting = [(mail, False)]  # each with whether the mail breaks off in it
    while waiting:
        part, is_cut = waiting.pop()
        inner = part.get_payload()
        if _subtype(part) in _SEALED:
            yield Attachment("", fault="encrypted-mail")
        elif part.get_content_maintype() != "multipart":
            yield from _single(part, is_cut)
        elif isinstance(inner, list):
            parts = [one for one in inner if isinstance(one, Message)]
            waiting += [(one, _is_cut(part) and one is parts[-1]) for one in reversed(parts)]
        else:
            yield Attachment("", fault="damaged")


def _single(part: Message, is_cut: bool) -> Iterator[Attachment]:
    subtype, written = _subtype(part), _file_name(part)
    name = written or f"attachment{_SUFFIXES.get(subtype, '')}"
    is_attached = part.get_content_disposition() == "attachment"
    if part.is_multipart():
        if subtype in ("rfc822", "global"):
            yield _forwarded(part, name if name.lower().endswith(".eml") else f"{name}.eml")
        return
    content = part.get_payload(decode=True)
    assert isinstance(content, bytes)
    is_text = part.get_content_type() in ("text/plain", "text/html") and not written
    if is_cut or _is_cut(part):
        yield Attachment("" if is_text else name, fault="damaged")
    elif subtype in _SIGNATURES:
        yield Attachment(name, aside="signature")
    elif part.get_content_maintype() == "image" and not is_attached:
        yield Attachment(name, aside="inline-picture")
    elif is_attached or not is_text:
        yield Attachment(name, content)
    elif subtype == "plain" and looks_like_trf(content[: 1 << 16].decode("latin-1")):
        yield Attachment("message.txt", content)  # a report pasted into the mail


def _forwarded(part: Message, name: str) -> Attachment:
    mail = part.get_payload(0)
    assert isinstance(mail, Message)
    # The standard forbids it, but some programs encode a forwarded mail like any other file.
    if part.get("Content-Transfer-Encoding", "").strip().lower() == "base64" and not mail.keys():
        try:
            return Attachment(name, binascii.a2b_base64(str(mail.get_payload())))
        except ValueError:
            return Attachment(name, fault="damaged")
    return Attachment(name, mail)


def _file_name(part: Message) -> str:
    try:
        written = part.get_filename("")
        return str(policy.default.header_factory("subject", written[:2000])).strip()
    except (ValueError, TypeError, LookupError):
        return "attachment"


def _subtype(part: Message) -> str:
    return part.get_content_subtype().removeprefix("x-")


def _is_cut(part: Message) -> bool:
    return any(isinstance(defect, _CUT_SHORT) for defect in part.defects)
