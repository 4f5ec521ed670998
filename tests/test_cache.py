"""The cache changes how long a run takes, and nothing else."""

import marshal
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from c07lint import cache

ROOT = Path(__file__).parent.parent
REGULATIONS = "system: round-robin\nrounds: 9\ntiebreaks: [BH]\n"
RULE = "title: T\nseverity: error\nfor: event\nwhen: event.rounds == {}\nmessage: {}\n"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix permissions and links")


class Machine:
    """A user's folders, in which each run is a process of its own."""

    def __init__(self, folder):
        self.folder, self.home, self.package = folder, folder / "home", ROOT
        self.kept = self.home / "c07lint"
        (folder / "open.yaml").write_text(REGULATIONS, encoding="utf-8")

    def start(self, *arguments, **changes):
        own = {"XDG_CACHE_HOME": self.home, "PYTHONPATH": self.package, "C07LINT_NO_CACHE": ""}
        environment = os.environ | {key: str(value) for key, value in (own | changes).items()}
        return subprocess.Popen(
            [sys.executable, "-P", *arguments],
            cwd=self.folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )

    def check(self, *arguments, **changes):
        return self.start(
            "-m", "c07lint", "check", "open.yaml", *arguments, **changes
        ).communicate()[0]

    def ask(self, value="made", before="", **changes):
        """What a new process is given for one key, if it would itself make `value`."""
        code = (
            f"from c07lint import cache\n{before}\n"
            f"print(cache.remembered(lambda: b'{value}', b'key').decode())"
        )
        return self.start("-c", code, **changes).communicate()[0].strip()

    def install_a_copy(self):
        self.package = self.folder / "copy"
        for part in ("c07lint", "rules", "data", "schemas"):
            shutil.copytree(ROOT / part, self.package / part)

    @property
    def file(self):
        (found,) = self.kept.iterdir()
        return found


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def edit(path, old, new):
    """Keeps the time of the file, as unpacking an archive may."""
    before, text = path.stat(), path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_value_is_made_once(machine):
    assert [machine.ask("first"), machine.ask("second")] == ["first", "first"]


def test_a_run_reports_the_same_without_a_cache_and_with_a_cold_or_a_warm_one(machine):
    without = machine.check(C07LINT_NO_CACHE=1)
    assert "Buchholz" in without
    assert not machine.home.exists()
    assert machine.check() == without
    written = machine.file.stat()
    assert machine.check() == without
    assert machine.file.stat().st_mtime_ns == written.st_mtime_ns  # it needed nothing new


def test_an_edited_rule_of_a_pack_is_never_stale(machine):
    (rule := machine.folder / "pack/nine.yaml").parent.mkdir()
    rule.write_text(RULE.format(9, "spotted {{ 1 }}"), encoding="utf-8")
    assert "spotted 1" in machine.check("--rules", "pack")
    edit(rule, "{{ 1 }}", "{{ 2 }}")
    assert "spotted 2" in machine.check("--rules", "pack")
    edit(rule, "== 9", "== 8")
    assert "spotted" not in machine.check("--rules", "pack")


def test_an_edited_rule_or_filter_of_our_own_is_never_stale(machine):
    machine.install_a_copy()
    rule = machine.package / "rules/c07/nine.yaml"
    rule.write_text(RULE.format(9, "spotted {{ 4 | ordinal }}"), encoding="utf-8")
    assert "spotted 4th" in machine.check()
    edit(rule, "spotted", "sighted")
    assert "sighted 4th" in machine.check()
    # Jinja applies a filter to a constant while it compiles.
    with (machine.package / "c07lint/text.py").open("a", encoding="utf-8") as file:
        file.write("\nordinal = lambda number: 'fourth'\n")
    assert "sighted fourth" in machine.check()


def test_the_parts_of_a_key_do_not_run_together(tmp_path, monkeypatch):
    store = cache._Store(tmp_path)
    monkeypatch.setattr(cache, "_store", lambda: store)
    assert cache.remembered(lambda: b"one", b"ab", b"c") == b"one"
    assert cache.remembered(lambda: b"two", b"a", b"bc") == b"two"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: data.replace(b"first", b"wrong"),
        lambda data: data[:32] + marshal.dumps([1, 2]),
        lambda data: bytes(range(256)),
    ],
    ids=["empty", "cut", "altered", "other-shape", "noise"],
)
def test_a_damaged_file_is_not_believed_and_is_replaced(machine, damage):
    machine.ask("first")
    machine.file.write_bytes(damage(machine.file.read_bytes()))
    assert [machine.ask("second"), machine.ask("third")] == ["second", "second"]


def test_a_file_that_another_installation_wrote_is_not_loaded(machine):
    machine.ask("theirs")
    theirs = machine.file.read_bytes()
    machine.file.unlink()
    machine.install_a_copy()
    machine.ask("ours")
    machine.file.write_bytes(theirs)
    assert machine.ask("fresh") == "fresh"


@posix
def test_a_folder_that_others_can_write_in_is_left_alone(machine):
    machine.ask("first")
    before = machine.file.read_bytes()
    machine.kept.chmod(0o777)
    assert machine.ask("second") == "second"
    assert machine.file.read_bytes() == before


@posix
def test_a_link_in_place_of_the_file_is_not_written_through(machine):
    machine.ask("first")
    file, regulations = machine.file, machine.folder / "open.yaml"
    file.unlink()
    file.symlink_to(regulations)
    assert machine.ask("second") == "second"
    assert regulations.read_text(encoding="utf-8") == REGULATIONS


def test_a_run_needs_no_folder_for_it(machine):
    machine.home.write_text("not a folder", encoding="utf-8")
    assert machine.check() == machine.check(C07LINT_NO_CACHE=1)


def test_a_read_only_home_is_passed_over_in_silence(machine):
    # Permissions would not stop root.
    refuse = "def refuse(*a, **k): raise OSError(30, 'Read-only file system')"
    before = f"{refuse}\nimport pathlib\npathlib.Path.mkdir = refuse"
    assert machine.ask(before=before) == "made"
    assert not machine.home.exists()


def test_a_user_without_a_home_has_none(machine):
    refuse = "def refuse(): raise RuntimeError('Could not determine home directory.')"
    before = f"{refuse}\nimport pathlib\npathlib.Path.home = refuse"
    assert machine.ask(before=before, XDG_CACHE_HOME="", LOCALAPPDATA="") == "made"
    assert [path.name for path in machine.folder.iterdir()] == ["open.yaml"]


def test_it_is_never_put_in_the_folder_being_checked(machine):
    assert machine.ask(XDG_CACHE_HOME="relative") == "made"
    assert not (machine.folder / "relative").exists()


def test_the_browser_has_none(machine):
    assert machine.ask(before="import sys\nsys.platform = 'emscripten'") == "made"
    assert not machine.home.exists()


def test_runs_at_the_same_time_leave_one_sound_file(machine):
    code = "from c07lint import cache\nfor n in range(30):\n"
    code += "    cache.remembered(lambda: b'first', b'key')\n"
    code += "    assert cache.remembered(lambda: b'%d' % n, b'%d' % n) == b'%d' % n\n"
    code += "    cache.save()"
    runs = [machine.start("-c", code) for _ in range(4)]
    assert [run.communicate()[0] for run in runs] == [""] * 4
    assert machine.file.suffix == ".cache"
    assert machine.ask("second") == "first"


def test_a_full_cache_keeps_only_what_the_run_used(machine):
    machine.ask("first")
    fill = "from c07lint import cache; cache.remembered(lambda: bytes(cache._MOST_BYTES), b'large')"
    machine.start("-c", fill).communicate()
    assert machine.ask("second") == "second"
    assert machine.file.stat().st_size < 1000
