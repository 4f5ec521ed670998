"""The data that ships with the package: `rules/`, `data/` and `schemas/`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml

# The browser's Python has no C loader.
YamlLoader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def folder(name: str) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parent / name


@cache
def data_file(relative_path: str, within: str = "data") -> Any:
    """One of our own YAML files. Users' YAML goes through `read` instead."""
    return yaml.load((folder(within) / relative_path).read_bytes(), YamlLoader)


@cache
def schema(name: str) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((folder("schemas") / f"{name}.schema.json").read_bytes())
    return loaded
