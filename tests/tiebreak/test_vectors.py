"""Every figure that FIDE and other sources have published."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest

from c07lint.model.system import System
from tests.events import ranking, values
from tests.read.support import read_trf
from tests.shared import shared_files

pytestmark = pytest.mark.parametrize("path", shared_files("vectors/*.*-*.json"))


def load(path):
    vector = json.loads(path.read_text(encoding="utf-8"))
    games = path.with_name(path.name.split(".")[0] + ".trf")
    event = read_trf(games.name, games.read_bytes())
    return vector, replace(event, system=System(vector["system"]))


def test_published_figures(path):
    vector, event = load(path)
    assert vector.get("values") or vector.get("rankings")
    for code, published in vector.get("values", {}).items():
        computed = values(event, code, vector["edition"])
        for number, figure in published.items():
            assert abs(computed[int(number)] - Fraction(figure)) < 0.0051, (code, number)
    for published in vector.get("rankings", []):
        ranks = ranking(event, published["tiebreaks"], vector["edition"]).ranks
        listed = {number: ranks[int(number)] for number in published["ranks"]}
        assert listed == published["ranks"], published["tiebreaks"]
