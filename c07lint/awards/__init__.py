"""Who gets which prize: exact arithmetic, with no input, output or sentences."""

from c07lint.awards.award import Allocation, Award, Doubt, Offer, Reading, Share, Won
from c07lint.awards.eligibility import admits, failed_filters, is_named, lacking
from c07lint.awards.prize_list import allocate, other_readings

__all__ = [
    "Allocation",
    "Award",
    "Doubt",
    "Offer",
    "Reading",
    "Share",
    "Won",
    "admits",
    "allocate",
    "failed_filters",
    "is_named",
    "lacking",
    "other_readings",
]
