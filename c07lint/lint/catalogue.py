"""Which rules there are: ours under `rules/`, and the packs that a user adds."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from c07lint import resources
from c07lint.lint.rule import Rule, build_rule
from c07lint.model.errors import UsageError
from c07lint.model.frozen import frozen


@frozen
class RuleFile:
    name: str
    group: str  # the folder of one of ours, or the name of the pack
    path: Path
    built_in: bool

    def load(self) -> Rule:
        """Ours are checked by the test suite; a user's are checked here."""
        if self.built_in:
            data = resources.data_file(f"{self.group}/{self.path.name}", "rules")
        else:
            from c07lint.lint.validation import read_rule_file

            data = read_rule_file(self.path)
        return build_rule(self.name, self.group, self.path.as_posix(), data)


def rule_files(packs: Sequence[Path] = ()) -> dict[str, RuleFile]:
    """By the name of the rule. No file is opened."""
    found: dict[str, RuleFile] = {}
    for file in (*_built_in(), *(file for pack in packs for file in _pack(pack))):
        first = found.setdefault(file.name, file)
        if first is not file and not first.path.samefile(file.path):
            raise UsageError(f"{first.path} and {file.path} are both the rule `{file.name}`.")
    return found


def _built_in() -> Iterator[RuleFile]:
    for path in sorted(resources.folder("rules").glob("*/*.yaml"), key=lambda path: path.parts):
        yield RuleFile(path.stem, path.parent.name, path, built_in=True)


def _pack(folder: Path) -> list[RuleFile]:
    if not folder.is_dir():
        raise UsageError(f"There is no folder of rules at {folder}.")
    pack = folder.resolve().name
    files = [
        RuleFile(f"{pack}/{path.stem}", pack, path, built_in=False)
        for path in sorted(folder.rglob("*"))
        if path.suffix in (".yaml", ".yml")
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    if not files:
        raise UsageError(f"{folder} holds no rules. Each rule is a file that ends in .yaml.")
    return files
