"""Whether a list is chess standings, and not an entry list or another sport's table."""

from pathlib import PurePath

from c07lint.model.tiebreak import kinds
from c07lint.read.tables.cells import as_number
from c07lint.read.tables.header import NAMING, SCORING, Role, role_of
from c07lint.read.tables.labels import meanings
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.vocabulary import is_one_of, plain, words

# Columns that any sport may have.
_NOT_TELLING = {code for code, kind in kinds().items() if kind.other_sports}
_NOT_TELLING |= {"OTHER_PLAYOFF", "OTHER_MANUAL"}
_SAMPLE_ROWS = 200


def lists_scores(sheet: Sheet) -> bool:
    """Whether it has participants and their scores, unlike a pairing list or a rulebook's table."""
    headers = [cell for cell in sheet.grid.rows[sheet.header] if cell]
    naming = [plain(cell) for cell in headers if role_of(cell) in NAMING]
    if len(set(naming)) < len(naming):
        return False
    name = sheet.heading(sheet.columns(*NAMING)[0])
    if is_one_of("pairings", name) or (headers and is_one_of("rounds_in_text", headers[0])):
        return False  # one player's games
    roles = set(sheet.roles)
    if not roles & {Role.RANK, Role.TIEBREAK} and any(is_one_of("pairings", h) for h in headers):
        return False
    if not any(found and found.value for found in map(as_number, _sample(sheet, SCORING))):
        return False
    names = _sample(sheet, NAMING)[:12]
    terms = sum(bool(meanings(name)) or is_one_of("not_names", name) for name in names)
    return 2 * terms < len(names)


def _sample(sheet: Sheet, roles: frozenset[Role]) -> list[str]:
    rows, columns = range(min(sheet.size, _SAMPLE_ROWS)), sheet.columns(*roles)
    return [cell for row in rows for column in columns if (cell := sheet.text(row, column))]


def holds_standings(sheet: Sheet) -> bool:
    if not lists_scores(sheet):
        return False
    labels = [meanings(sheet.heading(column)) for column in sheet.columns(Role.TIEBREAK)]
    if any(not _NOT_TELLING.intersection(codes) for codes in labels):
        return True
    if {("MPTS",), ("GPTS",)} <= set(labels):
        return True
    if Role.POINTS not in sheet.roles:
        return False
    texts = [PurePath(sheet.grid.file).stem, *map(sheet.grid.text, range(sheet.header + 1))]
    if any(words("chess").search(plain(text)) for text in texts):
        return True
    scores = map(as_number, _sample(sheet, SCORING))
    denominators = {found.value.denominator for found in scores if found}
    placed = Role.RANK in sheet.roles or Role.COUNTER in sheet.roles
    return placed and max(denominators, default=1) == 2
