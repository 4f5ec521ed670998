import pytest

from c07lint.lint import Linter
from c07lint.model.errors import InputError
from tests.lint.support import write_rule


def problems(tmp_path, text=None, **keys):
    with pytest.raises(InputError) as raised:
        Linter(write_rule(tmp_path, text, **keys))
    return raised.value.problems


def test_every_missing_fact_is_pointed_at_on_loading(tmp_path):
    text = """
        severity: error
        for: tiebreak
        when: >
          event.swiss
          and tiebreak.famly == "buchholz"
        message: "{{ tiebrake.name }}"
    """
    found = problems(tmp_path, text)
    assert found[0].file.endswith("pack/probe.yaml")
    assert [(one.line, one.span.column, one.message) for one in found] == [
        (5, 16, "`tiebreak` has no `famly`. Did you mean `family`?"),
        (6, 14, "There is no fact named `tiebrake` here. Did you mean `tiebreak`?"),
    ]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"source": "tiebreaks"}, "no facts named `tiebreaks`. Did you mean `tiebreak`?"),
        ({"when": "event.byes.half_point.most"}, "`event.byes.half_point` has no `most`"),
        ({"when": "event['nmae']"}, "Did you mean `name`?"),
        ({"when": "event.name.__class__"}, "has no `__class__`"),
        (
            {"when": "event.system == 'roundrobin'"},
            "never `roundrobin`. Did you mean `round-robin`",
        ),
        ({"when": "event.system in ['swiss', 'suiss']"}, "never `suiss`"),
        ({"when": "event.name.lower()"}, "cannot call functions or methods"),
        ({"when": "event.swiss and"}, "not a valid expression"),
        ({"when": "event.swiss event.rated"}, "unexpected `event`"),
        ({"when": "{{ event.swiss }}"}, "without {{ and }}"),
        ({"when": "event.rounds is od"}, "no test named `od`"),
        ({"when": "matches"}, "no fact named `matches`"),
        ({"message": "{{ event.name"}, "not a valid template"),
        ({"message": "{% include 'other' %}"}, "load other templates"),
        ({"message": "{{ event.name | attr('x') }}"}, "no filter named `attr`"),
        ({"help": "{% for one in matches %}{{ one.round }}{% endfor %}"}, "`one` has no `round`"),
        ({"details": ["", "{% set b = event.byes %}{{ b.full }}"]}, "`b` has no `full`"),
        ({"summary": "{{ matches | map(attribute='nam') | series }}"}, "has no `nam`"),
        ({"summary": "{{ (matches | selectattr('swiss') | first).nam }}"}, "has no `nam`"),
        ({"softened": {"when": "event.ratd", "to": "note"}}, "Did you mean `rated`?"),
        ({"severity": "warn"}, "Did you mean `warning`?"),
        ({"severity": {"error": "event.norm"}}, "Did you mean `norms`?"),
        ({"at": "name"}, "`name` is not a place"),
        ({"related": {"spam": "here"}}, "Did you mean `span`?"),
        ({"since": "2026-03-01", "until": "2026-03-01"}, "would never apply"),
        ({"since": "March"}, "must be a date"),
        ({"mesage": "x"}, "Did you mean `message`?"),
    ],
)
def test_mistake_is_refused(tmp_path, keys, words):
    [problem] = problems(tmp_path, **keys)
    assert words in problem.message
    assert problem.line is not None


def test_local_names_and_free_form_keys_are_accepted(tmp_path):
    message = (
        "{% set codes = event.tiebreaks[:2] %}"
        "{% for code in codes if code %}{{ loop.index }}{{ code[0] }}{% endfor %}"
        "{{ event.extra.any.thing | default('') }}"
    )
    assert [rule.message for rule in Linter(write_rule(tmp_path, message=message)).rules] == [
        message
    ]
