"""Accepted findings: what they are known by, the file that holds them, and hiding them."""
