"""The games in a published crosstable.

A crosstable proves itself: every game stands in it twice, and every score is a sum. So no program's
layout is known here. `rounds` and `grid` find the cells that mirror each other, `notation` parts
colours from results, and `scores` gives each result the worth under which the scores add up.
"""
