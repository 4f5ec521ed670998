"""Reads results that are given game by game: PGN files, and lists of games or matches."""
