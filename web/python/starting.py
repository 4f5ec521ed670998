"""What the worker runs first. Large libraries are fetched only when something imports them."""

import importlib
import sys
from collections.abc import Callable, Iterable
from typing import Any

from c07lint.browser import Page


class _OnDemand:
    """Installs a package just ahead of the ordinary finders, which then find it."""

    def __init__(self, names: Iterable[str], install: Callable[[str], None]) -> None:
        self._waiting, self._install = set(names), install

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self._waiting:
            self._install(name)
            self._waiting.remove(name)
            importlib.invalidate_caches()


def start(on_demand: Iterable[str], install: Callable[[str], None]) -> Callable[..., str]:
    sys.meta_path.insert(0, _OnDemand(on_demand, install))
    page = Page()

    def answer(request: str, arguments: str, files: Iterable[Any]) -> str:
        return page.answer(request, arguments, {one.name: one.data.to_bytes() for one in files})

    return answer
