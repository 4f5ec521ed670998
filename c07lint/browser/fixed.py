"""The regulations with their fixes made, and each passage that changed."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import PurePath
from typing import Any

from c07lint.browser.checked import Checked
from c07lint.browser.words import for_page
from c07lint.facts import Audit
from c07lint.fix.drafts import Draft
from c07lint.fix.fixer import Fixer
from c07lint.fix.offers import Judged
from c07lint.fix.uploads import Uploads
from c07lint.lint import Linter
from c07lint.model.finding import Finding
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.report.pages import page

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_TOKEN = re.compile(r"\w+|\r\n|.", re.DOTALL)

Runs = list[tuple[bool, list[str]]]  # whether each differs, and its lines


@frozen
class Passage:
    place: Span
    before: Runs
    after: Runs
    safe: bool
    reasons: list[str]


def fixed(sections: Sequence[Checked], linter: Linter) -> dict[str, Any]:
    """`sections` are all the events of one regulations file, since they can share a passage."""
    cautious, _, _ = _run(sections, linter, unsafe=False)
    fixer, before, after = _run(sections, linter, unsafe=True)
    uploads = fixer.drafts
    assert isinstance(uploads, Uploads)
    findings = [one for _, found in before for one in found]
    files, texts = [], []
    for draft in uploads.changed():
        safely = cautious.drafts.open(draft.name)
        is_whole = uploads.is_whole(draft.name)
        passages = list(_passages(uploads, draft, safely, findings))
        files.append({"name": draft.name, "is_whole": is_whole, "passages": passages})
        versions = {safely.text: "safe"} if safely.changed else {}
        versions.setdefault(draft.text, "all")
        for text, which in versions.items() if is_whole else ():
            path = PurePath(draft.name)
            saved_as = (
                f"{path.stem}-{'fixed' if text == draft.text else 'safely-fixed'}{path.suffix}"
            )
            texts.append({"file": draft.name, "name": saved_as, "which": which, "text": text})
    written = {str(file.path) for file in sections[0].written}
    left = (one for _, found in after for one in found if one.severity != "note")
    html = page(
        "browser/fixed.html",
        files=files,
        texts=texts,
        is_corrected=any(one.typed for one in sections),
        problems=[for_page(one.cause) for one in fixer.problems],
        left=dict.fromkeys(for_page(one.message) for one in left if one.file in written),
    )
    return {"html": html, "texts": texts}


def _run(
    sections: Sequence[Checked], linter: Linter, unsafe: bool
) -> tuple[Fixer, list[Judged], list[Judged]]:
    fixer = Fixer(
        lambda event: linter.run(Audit(event)).findings,
        sections[0].options,
        Uploads(sections[0].written),
        {one.event.section: one.options for one in sections},
    )
    before = fixer.judge([one.event for one in sections])
    return fixer, before, fixer.run(before, unsafe)


def _passages(
    uploads: Uploads, draft: Draft, safely: Draft, findings: Sequence[Finding]
) -> Iterator[Passage]:
    safe = set(_changes(safely))
    for change in _changes(draft):
        start, end, new = change
        reasons = (
            for_page(finding.message)
            for finding in findings
            for one in finding.proposals
            if one.span.file == draft.name and (at := one.span.offsets)
            if at[0] < end and start < at[1]
        )
        before, after = _marked(draft.original[start:end].rstrip(), new.rstrip())
        place = uploads.prose(draft.name).span(start, end)
        yield Passage(place, before, after, change in safe, list(dict.fromkeys(reasons)))


def _changes(draft: Draft) -> Iterator[tuple[int, int, str]]:
    """Each stretch of whole lines that differs, with what takes its place."""
    old, new = _LINE.findall(draft.original), _LINE.findall(draft.text)
    at = [0, *accumulate(map(len, old))]
    for _, first, last, to_first, to_last in SequenceMatcher(None, old, new).get_opcodes():
        lines = new[to_first:to_last]
        if len(lines) != last - first:
            yield at[first], at[last], "".join(lines)
            continue
        for number, line in enumerate(lines, first):  # so that a safe change stands alone
            if line != old[number]:
                yield at[number], at[number + 1], line


def _marked(before: str, after: str) -> tuple[Runs, Runs]:
    """One marked run from the first word that differs to the last is the easiest to read."""
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])

    def runs(words: list[str]) -> Runs:
        last = len(words) - tail
        parts = ((False, words[:head]), (True, words[head:last]), (False, words[last:]))
        return [
            (differs, re.split(r"\r\n|\r|\n", "".join(part))) for differs, part in parts if part
        ]

    return runs(old), runs(new)


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
