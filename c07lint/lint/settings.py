"""Which rules run, and with what severity: from `.c07lint.yaml` and the options."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field, replace
from datetime import date
from pathlib import Path
from typing import Any

from c07lint.lint.catalogue import RuleFile, rule_files
from c07lint.lint.rule import Rule
from c07lint.model.errors import UsageError
from c07lint.model.finding import Severity
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.text import did_you_mean

SETTINGS_FILE = ".c07lint.yaml"
RATING_GROUP = "b02"  # its rules run only on request

PathLike = str | os.PathLike[str]
_Selector = tuple[str, Span | None]  # as written, and where if it was in a file


@frozen
class Settings:
    """Every name in it is that of a rule: groups and packs are already spelt out."""

    select: frozenset[str] | None = None  # None: all
    ignore: frozenset[str] = frozenset()
    severities: Mapping[str, Severity] = field(default_factory=dict)
    rules: tuple[Path, ...] = ()
    no_ignores: bool = False
    rating_report: bool = False
    submitted: date | None = None

    def for_rating(self, asked: bool, submitted: date | None) -> "Settings":
        """To select a rule of the group is to ask for it, too."""
        if self.select and not asked:
            asked = any(
                is_for_rating(file) for name, file in rule_files().items() if name in self.select
            )
        if submitted and not asked:
            raise UsageError("--submitted is the day of a rating report: add --rating-report.")
        return replace(self, rating_report=asked, submitted=submitted)

    def offers(self, file: RuleFile) -> bool:
        """The rule runs unless it is switched off."""
        return self.rating_report or not is_for_rating(file)

    def selects(self, name: str) -> bool:
        return (self.select is None or name in self.select) and name not in self.ignore


def is_for_rating(rule: Rule | RuleFile) -> bool:
    """A user's pack may have the same name, but its rules' names have a slash."""
    return rule.group == RATING_GROUP and "/" not in rule.name


@frozen
class _Written:
    """What a settings file says."""

    select: list[_Selector] = field(default_factory=list)
    ignore: list[_Selector] = field(default_factory=list)
    severities: list[tuple[_Selector, Severity]] = field(default_factory=list)
    rules: list[Path] = field(default_factory=list)


def load_settings(
    config: PathLike | None = None,
    select: str | Iterable[str] | None = None,
    ignore: str | Iterable[str] | None = None,
    rules: PathLike | Iterable[PathLike] | None = None,
    no_ignores: bool = False,
) -> Settings:
    """`select` replaces the file's choice of rules; `ignore` and `rules` add to the file's."""
    path = _nearest_file() if config is None else Path(config)
    written = _read(path) if path and not _is_blank(path) else _Written()
    packs = (*written.rules, *map(Path, _several(rules)))
    files = rule_files(packs)

    chosen: list[_Selector] = [(text, None) for text in _several(select)]
    dropped: list[_Selector] = [(text, None) for text in _several(ignore)]
    if not chosen:
        chosen, dropped = written.select, written.ignore + dropped
    return Settings(
        select=_names(chosen, files) if chosen else None,
        ignore=_names(dropped, files),
        severities=_severities(written, files),
        rules=packs,
        no_ignores=no_ignores,
    )


def _nearest_file() -> Path | None:
    here = Path.cwd()
    for folder in (here, *here.parents):
        if (folder / SETTINGS_FILE).is_file():
            return Path(os.path.relpath(folder / SETTINGS_FILE))
    return None


def _is_blank(path: Path) -> bool:
    """It holds comments at most. A file that cannot be read is left for `read_user_file`."""
    try:
        lines = path.read_bytes().splitlines()
    except OSError:
        return False
    return all(line.lstrip()[:1] in (b"", b"#") for line in lines)


def _read(path: Path) -> _Written:
    from c07lint.lint.validation import read_user_file  # most runs have no settings file

    file = read_user_file(path, "settings")
    data = file.data

    def selectors(key: str) -> list[_Selector]:
        if isinstance(data.get(key), str):
            return [(data[key], file.span((key,)))]
        return [(text, file.span((key, index))) for index, text in enumerate(data.get(key, ()))]

    return _Written(
        select=selectors("select"),
        ignore=selectors("ignore"),
        severities=[
            ((text, file.span(("severities", text))), severity)
            for text, severity in data.get("severities", {}).items()
        ],
        rules=[path.parent / folder for folder in _several(data.get("rules"))],
    )


def _several(value: Any) -> list[Any]:
    return [value] if isinstance(value, str | os.PathLike) else list(value or ())


def _severities(written: _Written, files: Mapping[str, RuleFile]) -> dict[str, Severity]:
    """A rule's own entry beats that of its group, wherever it stands."""
    groups_first = sorted(written.severities, key=lambda entry: entry[0][0] in files)
    return {name: level for selector, level in groups_first for name in _names([selector], files)}


def _names(selectors: Iterable[_Selector], files: Mapping[str, RuleFile]) -> frozenset[str]:
    return frozenset(
        name
        for text, span in selectors
        for word in text.split(",")
        for name in _expand(word.strip().rstrip("/"), span, files)
    )


def _expand(word: str, span: Span | None, files: Mapping[str, RuleFile]) -> Iterator[str]:
    names = [file.name for file in files.values() if word in (file.name, file.group)]
    if not names:
        choices = {*files, *(file.group for file in files.values())}
        hint = did_you_mean(word, sorted(choices)) or "`c07lint rule` lists them."
        place = f"{span}: " if span else ""
        raise UsageError(f"{place}There is no rule or group of rules named `{word}`. {hint}")
    yield from names
