"""The readers, each on a file's name and bytes."""

from c07lint.model.errors import InputError
from c07lint.read import trf
from c07lint.read.decoding import decode
from c07lint.read.formats import open_bytes


def read_trf(name, data, encoding=None):
    return trf.read_trf(decode(name, data, encoding))


def events_in(name, data, encoding=None):
    contents = open_bytes(name, data, encoding)
    if not contents.results:
        raise InputError(*contents.problems)
    return contents.results


def read_table(name, data, encoding=None):
    (results,) = events_in(name, data, encoding)
    if results.table is None:
        raise InputError(*results.problems)
    return results.table


def looks_like_table(name, data):
    contents = open_bytes(name, data)
    return contents.format != "TRF" and any(one.recognised for one in contents.results)


def read_games(name, data):
    """The games of a crosstable; None if it holds none."""
    (results,) = events_in(name, data)
    unread = results.table and results.table.games_unread
    if problems := results.problems or results.game_problems or [unread] * bool(unread):
        raise InputError(*problems)
    return results.tournament
