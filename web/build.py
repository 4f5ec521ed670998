"""Builds c07lint as a static site that runs in the browser. Needs pip and npm."""

import argparse
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import contents
import serving
from fetching import BuildError, require_tools
from versioning import versioned

_MARK = ".c07lint-site"  # lists what was built, which is all that a later build may delete


def build(out: Path) -> None:
    require_tools()
    _refuse_foreign(out)
    with TemporaryDirectory() as downloads:
        files = versioned(contents.site(Path(downloads)))
    for old in list(out.iterdir()) if out.exists() else ():
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    for name, data in {_MARK: "\n".join(files).encode(), **files}.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
    print(f"Built {out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")


def _refuse_foreign(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir():
        raise BuildError(f"{out} is not a folder.")
    mark = out / _MARK
    ours = {_MARK, *mark.read_text(encoding="utf-8").splitlines()} if mark.is_file() else set()
    for path in out.rglob("*"):
        if not path.is_dir() and (name := path.relative_to(out).as_posix()) not in ours:
            raise BuildError(
                f"{out} holds {name}, which this script did not build. Name a new or empty folder."
            )


def serve(out: Path, port: int) -> None:
    try:
        server = serving.server(out, port)
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot serve on port {port} ({error}). Try another --port.") from None
    with server, suppress(KeyboardInterrupt):
        print(f"Open http://127.0.0.1:{server.server_port}/ (Ctrl-C stops).", flush=True)
        server.serve_forever()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", metavar="OUT", type=Path, help="the folder to build the site in")
    parser.add_argument("--serve", action="store_true", help="then serve it to this computer only")
    parser.add_argument("--port", type=int, default=8000, help="for --serve; 0 takes a free one")
    arguments = parser.parse_args()
    try:
        build(arguments.out)
        if arguments.serve:
            serve(arguments.out, arguments.port)
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
