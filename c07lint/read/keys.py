"""The keys of one event in a regulations file, with their values and places."""

from datetime import date
from fractions import Fraction
from typing import Any

from c07lint.model.span import Span
from c07lint.read.yaml.file import Path, YamlFile


class EventKeys:
    """The keys of one event, each from its section if that gives it, else from the top."""

    def __init__(self, file: YamlFile, section: Path) -> None:
        self.file = file
        self.section = section
        own = file.data["sections"][section[1]] if section else {}
        self.given_in: dict[str | int, Path] = {key: () for key in file.data if key != "sections"}
        self.given_in |= {key: section for key in own if key != "name"}

    def path(self, *steps: str | int) -> Path:
        return (*self.given_in.get(steps[0], ()), *steps)

    def get(self, *steps: str | int) -> Any:
        """None if absent: the schema lets no value be blank."""
        value = self.file.data
        for step in self.path(*steps):
            if isinstance(value, dict):
                value = value.get(step)
            else:
                value = value[step] if isinstance(value, list) and isinstance(step, int) else None
        return value

    def span(self, *steps: str | int) -> Span:
        return self.file.span(self.path(*steps))

    def written(self, *steps: str | int) -> str:
        return self.file.written(self.path(*steps)).strip()

    def words(self, *steps: str | int) -> str | None:
        return None if self.get(*steps) is None else self.written(*steps)

    def whole(self, *steps: str | int) -> int | None:
        value = self.get(*steps)
        return None if value is None else int(value)

    def number(self, *steps: str | int) -> Fraction | None:
        return Fraction(self.written(*steps)) if isinstance(self.get(*steps), int | float) else None

    def day(self, key: str) -> date | None:
        return date.fromisoformat(self.get(key)) if self.get(key) else None
