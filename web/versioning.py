"""Names a site's files by their content, and tells its service worker what to keep.

All but a few files go into a folder named after the version. So no cache, whether the host's or the
browser's, can give a page a file of another version.
"""

import hashlib
import json
import re

_PAGE = "index.html"
_KEEPER = "service-worker.js"
_UNMOVED = (_PAGE, _KEEPER, "licences.txt")
_LINK = re.compile(r'(?<=\shref=")[^"]+|(?<=\ssrc=")[^"]+')


def versioned(files: dict[str, bytes]) -> dict[str, bytes]:
    version = "v-" + _digest(json.dumps(_digests(files), sort_keys=True).encode())[:12]
    paths = {name: name if name in _UNMOVED else f"{version}/{name}" for name in files}
    site = {paths[name]: data for name, data in files.items() if name != _KEEPER}
    site[_PAGE] = _LINK.sub(lambda link: paths.get(link[0], link[0]), site[_PAGE].decode()).encode()
    built = json.dumps({"version": version, "digests": _digests(site)}, indent=2)
    return site | {_KEEPER: f"const BUILT = {built};\n\n".encode() + files[_KEEPER]}


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: _digest(data) for name, data in files.items()}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
