"""The table of the regulations' keys agrees with the schema, the model and the prose patterns."""

from c07lint.model.regulations import KEYS, PARTICULARS
from c07lint.model.statement import NOT_IN_LAST
from c07lint.prose.provisions import load_patterns
from c07lint.read.regulations import read_regulations
from c07lint.resources import data_file, schema

FILES = {"prize_list", "text", "document", "results", "standings"}
APART = {"version", "sections", "extra", "system", "tiebreaks"}


def test_every_key_of_the_schema_is_in_the_table():
    listed = {path.split(".")[0] for path in (*KEYS, *PARTICULARS)}
    assert listed == schema("regulations")["properties"].keys() - FILES - APART


def test_prose_gives_only_known_keys():
    assert {pattern.gives for pattern in load_patterns().provisions} <= {*KEYS, NOT_IN_LAST}


def test_every_key_of_the_notice_has_a_label():
    labels = data_file("sentences/event.yaml")
    assert all(f"key.{path}" in labels for path, key in KEYS.items() if key.in_notice)


def test_a_value_is_found_by_its_path():
    text = b"system: swiss\nrounds: 7\nbyes: {half_point: {max: 2}}"
    (regulations,) = read_regulations("a.yaml", text)
    values = {path: value for path in KEYS if (value := regulations.value(path))}
    assert values == {"rounds": 7, "rated": True, "byes.half_point": True, "byes.half_point.max": 2}
