from datetime import date
from textwrap import dedent

import yaml

from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.facts import Audit
from c07lint.lint import Linter, Settings
from c07lint.read.regulations import read_regulations

TODAY = date(2026, 9, 1)


def audit_of(regulations, section=0, **options):
    read = read_regulations("open.yaml", dedent(regulations).lstrip("\n").encode())
    return Audit(build_event(read[section], options=Options(today=TODAY, **options)))


def lint(regulations, settings=None, **options):
    return Linter(settings or Settings()).run(audit_of(regulations, **options))


def brief(linted):
    return [(finding.rule, finding.severity, finding.line) for finding in linted.findings]


def write_rule(folder, text=None, name="probe", **keys):
    """A pack named `pack` with one rule, and the settings that select it alone."""
    pack = folder / "pack"
    pack.mkdir(exist_ok=True)
    keys = {"severity": "error", "for": keys.pop("source", "event"), "message": "fired", **keys}
    content = dedent(text).lstrip("\n") if text else yaml.safe_dump(keys, sort_keys=False)
    (pack / f"{name}.yaml").write_text(content, encoding="utf-8")
    return Settings(select=frozenset({f"pack/{name}"}), rules=(pack,))
