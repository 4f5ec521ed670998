"""Whose tie-break values rest on a record that cannot be trusted."""

from collections.abc import Set

from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak.ledger import Ledger

_OWN_FAMILIES = ("own-record", "score", "boards")
_OWN_CODES = ("ARO", "TPR", "PTP", "USCF_CUM", "USCF_KASHDAN")
_TWO_STEPS = ("AOB", "APRO", "APPO")


def resting_on(ledger: Ledger, tiebreak: Tiebreak, doubtful: Set[int]) -> set[int]:
    kind = tiebreak.kind
    if kind.code in ("TPN", "RTNG") or not doubtful:
        return set()
    own = kind.family in _OWN_FAMILIES or kind.code in _OWN_CODES
    reached = set(doubtful)
    for _ in range(0 if own else 2 if kind.code in _TWO_STEPS else 1):
        reached |= {
            number
            for number, record in ledger.records.items()
            if any(one.opponent in reached for one in record)
        }
    return reached
