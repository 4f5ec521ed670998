from fractions import Fraction

import pytest

from c07lint.model.errors import InputError
from c07lint.model.prizes import Category
from c07lint.read.regulations import read_regulations


def prizes(text):
    return read_regulations("open.yaml", f"system: swiss\nprizes:\n  {text}".encode())[0].prizes


def test_a_category_has_amounts_things_and_filters():
    found = prizes("categories: [{name: Local, places: [12.50, 3 books], club: Ash, sex: f}]")
    assert found.categories == (
        Category("Local", (Fraction(25, 2), "3 books"), sex="f", club=("Ash",)),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("places: [5k, 200]", "not a plain amount"),
        ("places: [500 XYZ]", "not a plain amount"),
        ('places: ["1,000"]', "1000 or 1"),
        ("places: [-5]", "at least 0"),
        ("categories: [{name: A, places: [1.500]}]", "1500 or 1.5"),
        ("categories: [{name: A, places: [5]}, {name: a, places: [5]}]", "Two categories"),
        ("categories: [{name: A}]", "has no prize"),
        ("categories: [{name: A, places: [5], rating_under: 1800}]", "not a known key"),
        ("categories: [{name: A, places: [5], born_from: 18}]", "at least"),
    ],
)
def test_a_wrong_key_or_amount_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError) as caught:
        prizes(text)
    (problem,) = caught.value.problems
    assert (problem.span.line, cause in problem.cause) == (3, True)
