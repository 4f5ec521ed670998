"""`@frozen` against the dataclass that it stands for."""

import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace
from functools import cached_property

import pytest

import c07lint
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
    compared = (one == shape(1), one == shape(2), one == (1,), one == replace(one, number=3))
    declared = (shape.__slots__, shape.__match_args__)
    return repr(one), hash(one), asdict(one), compared, declared


@pytest.mark.parametrize("index", [0, 1])
def test_it_behaves_as_the_dataclass_does(index):
    expected = behaviour(shapes(dataclass(frozen=True, slots=True, weakref_slot=True))[index])
    assert behaviour(shapes(frozen)[index]) == expected


def test_a_field_can_be_left_out_of_comparisons():
    several = shapes(frozen)[1]
    assert len({several(1, note="a"), several(1, note="b")}) == 1


def test_without_eq_it_equals_only_itself():
    single = shapes(frozen(eq=False))[0]
    assert len({one := single(1), one, single(1)}) == 2


def test_it_can_remember_a_property():
    @frozen
    class Rounds:
        number: int

        @cached_property
        def all(self):
            return list(range(self.number))

    assert (rounds := Rounds(2)).all is rounds.all


def test_the_first_instance_is_made_like_every_other():
    @frozen
    class Game:
        white: str
        moves: list = field(default_factory=list)
        board: int = field(default=1, kw_only=True)

    first, second = Game("Ada", board=2), Game("Ada", board=2)
    assert first == second
    assert (first.moves, first.board) == ([], 2)
    assert first.moves is not second.moves


@pytest.mark.parametrize("name", ["PrizeList", "Report", "Standings", "Tournament"])
def test_what_the_public_api_returns_refuses_a_change(name):
    public = getattr(c07lint, name)
    with pytest.raises(FrozenInstanceError):
        setattr(object.__new__(public), public.__match_args__[0], None)


def test_it_can_be_sent_to_a_worker():
    assert pickle.loads(pickle.dumps(Sent(1))) == Sent(1)
