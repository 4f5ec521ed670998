"""The data that ships with the package: `rules/`, `data/` and `schemas/`."""

import pickle
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from c07lint.cache import remembered

if TYPE_CHECKING:
    from yaml import SafeLoader

YamlLoader: "type[SafeLoader]"  # looked up on first use, since most runs parse no YAML


def __getattr__(name: str) -> "type[SafeLoader]":
    if name != "YamlLoader":
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
    return _loader()


def _loader() -> "type[SafeLoader]":
    import yaml

    return getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # the browser's Python has no C loader


@cache
def folder(name: str) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parent / name


@cache
def data_file(relative_path: str, within: str = "data") -> Any:
    """One of our own YAML files. Users' YAML goes through `read` instead."""
    content = (folder(within) / relative_path).read_bytes()

    def parse() -> bytes:
        import yaml

        return pickle.dumps(yaml.load(content, _loader()))

    return pickle.loads(remembered(parse, b"yaml", content))


@cache
def schema(name: str) -> dict[str, Any]:
    import json

    loaded: dict[str, Any] = json.loads((folder("schemas") / f"{name}.schema.json").read_bytes())
    return loaded
