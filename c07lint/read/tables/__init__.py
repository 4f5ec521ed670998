"""Published tables. A module for each format makes blocks; the rest is common to all."""
