"""Every file of the site, by its path there."""

import io
import json
import tarfile
import zipfile
from collections import defaultdict
from pathlib import Path

import fetching

Files = dict[str, bytes]

_WEB = Path(__file__).resolve().parent
_ROOT = _WEB.parent
_RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# The archive of each wheel that is not in `core`, named after the import that fetches it.
_ON_DEMAND = {
    "pypdfium2": "pypdfium2",
    "python_calamine": "python_calamine",
    **dict.fromkeys(
        ("jsonschema", "jsonschema_specifications", "referencing", "attrs"), "jsonschema"
    ),
}
_EXAMPLES = ("wrong-buchholz", "round-robin", "invitation", "open")


def site(downloads: Path) -> Files:
    runtime = _members(fetching.tarball(fetching.PYODIDE, downloads), *_RUNTIME)
    wheels = {
        path.name.split("-")[0].lower(): _unzipped(path) for path in fetching.wheels(downloads)
    }
    styles = _ROOT / "c07lint/report/templates"
    examples = {name: _tree(_ROOT / "examples" / name) for name in _EXAMPLES}
    files = {
        **_tree(_WEB / "page"),
        **{name: (styles / name).read_bytes() for name in ("style.css", "report.css")},
        **_under("pyodide", runtime),
        **{f"python/{name}.zip": _zipped(held) for name, held in _archives(wheels).items()},
        "licences.txt": _licences(wheels, downloads),
    }
    for name, example in examples.items():
        files |= _under(f"examples/{name}", example)
    manifest = {
        "examples": {name: list(example) for name, example in examples.items()},
        "onDemand": sorted(set(_ON_DEMAND.values())),
        "sizes": {name: len(data) for name, data in files.items()},
    }
    return files | {"manifest.json": json.dumps(manifest).encode()}


def _archives(wheels: dict[str, Files]) -> dict[str, Files]:
    archives: dict[str, Files] = defaultdict(dict)
    archives["core"] = _tree(_WEB / "python") | _under("c07lint", _tree(_ROOT / "c07lint"))
    for data in ("rules", "data", "schemas"):
        archives["core"] |= _under(f"c07lint/_data/{data}", _tree(_ROOT / data))
    for wheel, files in wheels.items():
        archives[_ON_DEMAND.get(wheel, "core")] |= {
            name: data
            for name, data in files.items()
            if not name.endswith("-linux-gnu.so") and not _is_licence(name)
        }
    return archives


def _licences(wheels: dict[str, Files], downloads: Path) -> bytes:
    texts = {"c07lint": (_ROOT / "LICENSE").read_bytes()}
    texts["The runtime"] = (_WEB / "runtime-notice.txt").read_bytes()
    wanted = (f"licenses/{name}.json" for name in ("MPL-2.0", "Python-2.0.1", "MIT"))
    for data in _members(fetching.tarball(fetching.LICENCE_TEXTS, downloads), *wanted).values():
        licence = json.loads(data)
        texts[f"The runtime: {licence['name']}"] = licence["licenseText"].encode()
    for files in wheels.values():
        texts |= {name: data for name, data in files.items() if _is_licence(name)}
    return b"\n\n".join(f"===== {title} =====\n\n".encode() + text for title, text in texts.items())


def _is_licence(name: str) -> bool:
    return ".dist-info/licenses/" in name


def _tree(folder: Path) -> Files:
    paths = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (folder / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _members(tarball: Path, *names: str) -> Files:
    files = {}
    with tarfile.open(tarball) as archive:
        for name in names:
            member = archive.extractfile(f"package/{name}")
            assert member
            files[name] = member.read()
    return files


def _unzipped(wheel: Path) -> Files:
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zipped(files: Files) -> bytes:
    """Undated, so that the same sources give the same site."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
