"""`@frozen` against the dataclass that it stands for."""

import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from c07lint.model.frozen import frozen


def shapes(decorate):
    @decorate
    class Single:
        number: int

    @decorate
    class Several:
        number: int
        name: str = "Ada"
        note: str = field(default="", compare=False, repr=False)

    return Single, Several


@frozen
class Sent:
    number: int


def behaviour(shape):
    one = shape(1)
    with pytest.raises(FrozenInstanceError):
        one.number = 2
    compared = (one == shape(1), one == shape(2), one == (1,), one == replace(one, number=3))
    declared = (repr(shape.__dataclass_params__), shape.__slots__, shape.__match_args__)
    return repr(one), hash(one), asdict(one), compared, declared


@pytest.mark.parametrize("index", [0, 1])
def test_it_behaves_as_the_dataclass_does(index):
    expected = behaviour(shapes(dataclass(frozen=True, slots=True))[index])
    assert behaviour(shapes(frozen)[index]) == expected


def test_a_field_can_be_left_out_of_comparisons():
    several = shapes(frozen)[1]
    assert len({several(1, note="a"), several(1, note="b")}) == 1


def test_it_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(Sent(1))) == Sent(1)
