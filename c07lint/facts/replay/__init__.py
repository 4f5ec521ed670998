"""Pairing each round again by the Dutch system, to compare it with the results file."""
