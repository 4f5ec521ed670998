"""The one adapter to gacrux (https://www.gacrux.no), which has no documented interface."""

import io
import random
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib.util import find_spec

from c07lint.facts.replay.outcome import Board


class EngineError(Exception):
    pass


class NoLegalPairingError(EngineError):
    pass


def installed() -> bool:
    return find_spec("gacrux") is not None


class Engine:
    """Pairs any round of a TRF from the rounds before it. Raises only `EngineError`."""

    def __init__(self, trf: str) -> None:
        with _contained():
            from gacrux.trf2json import trf2json

            reader = trf2json()
            reader.parse_file(trf, 0)
            if status := reader.get_status():
                raise EngineError(f"it refused the games, with status {status}")
            self._tournament = reader.get_tournament(1)

    def pair(self, round_number: int) -> list[Board]:
        with _contained():
            from gacrux.gacruxexeptions import GacruxNoLegalPairing
            from gacrux.pairingdutch import pairing_dutch

            settings = {"experimental": [], "verbose": 0, "top_color": "w"}
            pairing = pairing_dutch(self._tournament, round_number, settings)
            try:
                brackets = pairing.compute_pairing(False)
            except GacruxNoLegalPairing as error:
                raise NoLegalPairingError from error
            pairs = [(pair["w"], pair["b"]) for bracket in brackets for pair in bracket["pairs"]]
        return [Board(white, black) if white else Board(black, 0) for white, black in pairs]


@contextmanager
def _contained() -> Iterator[None]:
    """gacrux prints on some error paths, and draws from the global `random`."""
    state = random.getstate()
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield
    except EngineError:
        raise
    except (Exception, SystemExit) as error:
        raise EngineError(f"{type(error).__name__}: {error}") from error
    finally:
        random.setstate(state)
