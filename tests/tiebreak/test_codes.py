import pytest

from c07lint.model.errors import UsageError
from c07lint.model.tiebreak import kinds
from c07lint.tiebreak.codes import parse, tiebreak_named
from c07lint.tiebreak.lists import keys_of, list_from_option


@pytest.mark.parametrize(
    ("written", "code"),
    [
        *(("BH-C1", "BH/C1"), ("bh/c1", "BH/C1"), ("Buchholz Cut 1", "BH/C1")),
        *(("Buchholz Cut-1 (BH-C1)", "BH/C1"), ("Median-Buchholz", "BH/M1")),
        *(("Median Buchholz 2", "BH/M2"), ("sonneborn berger", "SB"), ("GE", "REP")),
        *(("KS/L1", "KS/L+1"), ("KS/L-2", "KS/L-2"), ("mpvgp", "MPvGP")),
        *(("BH:MP/P/C1", "BH:MP/C1/P"), ("SSSC/K4/P/F", "SSSC/F/P/K4"), ("OTHER_x", "OTHER_x")),
    ],
)
def test_spellings(written, code):
    assert tiebreak_named(written).code == code


@pytest.mark.parametrize(
    ("written", "kind", "suggestion"),
    [
        *(("Bucholz", "unknown", "BH"), ("Bucholz Cut 1", "unknown", "BH/C1")),
        *(("BUCH", "unknown", "BH"), ("BS", "unknown", "SB"), ("Youth", "unknown", None)),
        *(("WIN/C1", "modifier", "WIN"), ("BH/C9", "modifier", "BH"), ("BH/C0", "modifier", "BH")),
        *(
            ("BH/C1/M1", "modifier", "BH/C1"),
            ("BH/Q", "modifier", "BH"),
            ("ESB", "ambiguous", None),
        ),
    ],
)
def test_what_is_not_understood_is_never_guessed(written, kind, suggestion):
    fault = parse(written).fault
    assert (fault.kind, fault.suggestion) == (kind, suggestion)
    with pytest.raises(UsageError):
        list_from_option(f"DE,{written}")


@pytest.mark.parametrize("code", [*kinds(), "BH:GP/M2/P", "KS/L-1", "TPN/R", "SSSC/F/K3"])
def test_a_name_reads_back_as_its_code(code):
    assert tiebreak_named(tiebreak_named(code).name).code == code


@pytest.mark.parametrize(
    ("written", "keys", "primary"),
    [
        ("PTS,DE,BH,DE", ["DE", "BH", "DE#2"], None),
        ("MPTS,GPTS,EDE", ["MPvGP", "EDE"], "MP"),
        ("GPTS,MPTS,EDE", ["MPvGP", "EDE"], "GP"),
    ],
)
def test_the_primary_score_is_dropped_from_a_list(written, keys, primary):
    resolved = list_from_option(written)
    assert (keys_of(resolved.tiebreaks), resolved.primary) == (keys, primary)
