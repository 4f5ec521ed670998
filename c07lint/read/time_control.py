"""A time control, from the code of TRF record 222 or from an organiser's words.

Words become terms: times, numbers of moves and increments. A figure without a unit is tried as
each of these, and the text is read only if all the tries that make a time control agree.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple, get_args

from c07lint.model.time_control import Speed, TimeControl
from c07lint.resources import data_file
from c07lint.text import fold

_LONGEST_TEXT = 400
_MOST_BARE_FIGURES = 8
_MOVES = 60

_PERIOD_CODE = r"(?:([1-9][0-9]{0,2})/)?([0-9]{1,5})(?:\+([0-9]{1,3}))?"
_TOKEN = re.compile(r"[0-9]+(?::[0-9]{2}){1,2}|[0-9][.,](?:5|25|75)(?![0-9])|[0-9]+|[^\W\d_]+|\S")
_SIGNS = {
    **dict.fromkeys("+&|", "plus"),
    **dict.fromkeys(",;", "then"),
    **dict.fromkeys("/x×", "/"),
    **dict.fromkeys(".:-–—()[]'", "filler"),
}
_NUMBER = r"[0-9]+(?:\.[0-9]+)?"
_SECONDS = {"h": 3600, "m": 60, "s": 1}

# In turn, these bring the meanings of the words to terms. `Z40` is 40 moves, `I30` an increment
# of 30 seconds, `F41` "from move 41" and `A40` "after move 40".
_PHRASES = [
    (re.compile(rf"(?<!\S)(?:{phrase})(?!\S)"), term)
    for phrase, term in (
        (r"^2 / (?=[0-9.]+ [hm]\b)(\S+)", r"\1"),  # 2 x 90 min: each of the two players
        (r"(?:(?:/|each|and) )*player", ""),
        (r"(?:(?:/|each|after|and|in) )+moves(?! [0-9]+(?! moves)\b)", "increment"),
        (r"(?:(?<=[0-9] s )|(?<=increment ))moves(?! [0-9])", "increment"),
        (r"[1-9] m (?:15|30|45) s(?! increment)", "?"),  # 2 min 30 sec may be one time
        (r"([0-9]:[0-5][0-9]) h", r"\1:0"),
        (r"no increment(?: increment)?", "I0"),
        (r"(?:from (?:rest )?|plus )?start(?: rest)?(?! from)", "F1"),
        (r"(?:(?:start|from|plus) )+(?:first moves|moves first|first(?= then|$))", "F1"),
        (r"(?:start )?(?:from )+(?:plus )?(?:moves ([0-9]+)|([0-9]+)(?: th)? moves)", r"F\1\2"),
        (r"plus ([0-9]+) th moves|plus (1) moves", r"F\1\2"),  # Russian has one word for both
        (r"after (?:first )?(?:moves ([0-9]+)|([0-9]+)(?: th)? moves)", r"A\1\2"),
        (r"(?:each )?(?:first )?([0-9]+) moves", r"Z\1"),
        (r"(?:first )?([0-9]+) in(?= [0-9])", r"Z\1"),
        (r"rest moves|moves rest|(?:each|in) rest", "rest"),
        (r"(Z[0-9]+) and(?= [0-9.]+ [hm]\b)", r"\1"),  # "en" is French and Spanish for "in"
        (r"in|each", ""),
        (r"(Z[0-9]+ [0-9] h) and(?= [0-9]+ m rest)", r"\1 then"),
        (r"([0-9]) h (?:and )?([1-5]?[0-9]|0[0-9])(?: m|(?! [ms]\b))", r"\1:\2:0"),
        (r"(?:increment )?([0-9]{1,2}) s(?: increment)*", r"I\1"),
        (r"(?<=plus )([0-9]{1,2})(?: increment)+", r"I\1"),
        (r"increment (?:/ |plus )?(?:([0-9]{1,2})(?! [hm]\b)|I([0-9]+))(?: increment)*", r"I\1\2"),
        (r"(I[0-9]+(?: F[0-9]+)?)(?: (?:plus|then))? increment", r"\1"),
        (r"after(?= [0-9.]+ [hm]\b)", "then"),  # "depois 30 min"
    )
]
# T is a time, and R says that it is for the rest of the game.
_SHAPE = re.compile(r"(?:(?:TI*Z|ZT)I*)*(?:R*TI*R*I*)?")


class _Period(NamedTuple):
    moves: int | None
    seconds: Fraction
    increment: int = 0


class _Term(NamedTuple):
    kind: str  # a letter of `_PHRASES` or `_SHAPE`, N for a bare figure, or one of + , /
    value: Fraction = Fraction(0)


def read_code(text: str) -> TimeControl | None:
    """Record 222, which counts in seconds: `40/6000+30:900+30`, or `W300-B240`."""
    text = "".join(text.split()).upper()
    if sides := re.fullmatch(r"W([^-]+)-B([^-]+)", text):
        return _of_sides(_coded(sides[1]), _coded(sides[2]))
    periods = _coded(text)
    return _of_sides(periods, periods)


def code_in_words(text: str) -> str | None:
    """Record 222 as regulations would put it, if both sides have the same time."""
    parts = []
    for moves, seconds, increment in _coded("".join(text.split())):
        time = f"{seconds} sec" if seconds % 60 else f"{seconds / 60} min"
        parts.append(
            time + f"/{moves} moves" * bool(moves) + f" + {increment} sec" * bool(increment)
        )
    return ", ".join(parts) or None


@lru_cache(maxsize=256)
def read_words(text: str) -> TimeControl | None:
    """None unless every word is understood, and the whole has one meaning."""
    if len(text) > _LONGEST_TEXT:
        return None
    if (coded := read_code(text)) and (times := re.findall(r"(?<![+0-9])[0-9]{3,}", text)):
        if min(map(int, times)) >= 240:
            return coded
        if max(map(int, times)) >= 180:  # 180+2 is as likely in seconds as in minutes
            return None
    if twice := re.fullmatch(r"([^()]*[0-9][^()]*)\(([^()]+)\)[. ]*", text):
        one, other = read_words(twice[1]), read_words(twice[2])
        if one and other and one.minutes == other.minutes:
            return other if other.named else replace(other, named=one.named)
    words = list(_meanings(text))
    named = [speed for speed in get_args(Speed) if speed in words]
    if "" in words or len(named) > 1:
        return None
    said = " ".join(word for word in words if word not in named)
    if named and said in ("", "rest"):
        return TimeControl(None, named=named[0])
    if sides := re.fullmatch(r"white (.+) black (.+)|(.+) white (.+) black((?: .+)?)", said):
        shared = sides[5] or ""
        white, black = (sides[1] or sides[3]) + shared, (sides[2] or sides[4]) + shared
        found = _of_sides(_worded(white), _worded(black))
    else:
        periods = _worded(said)
        found = _of_sides(periods, periods)
    return replace(found, named=named[0]) if found and named else found


def _of_sides(white: Sequence[_Period], black: Sequence[_Period]) -> TimeControl | None:
    minutes = [_minutes(side) for side in (white, black)]
    if not all(minutes):
        return None
    return TimeControl(min(minutes), white[0].moves, white != black)


def _minutes(periods: Sequence[_Period]) -> Fraction:
    """0 if the periods do not provide for 60 moves."""
    seconds, left = Fraction(0), _MOVES
    for period in periods:
        moves = min(period.moves or left, left)
        seconds += period.seconds + moves * period.increment
        if not (left := left - moves):
            return seconds / 60
    return Fraction(0)


def _coded(text: str) -> tuple[_Period, ...]:
    parts = [re.fullmatch(_PERIOD_CODE, part) for part in text.split(":")]
    periods = tuple(
        _Period(int(one[1]) if one[1] else None, Fraction(one[2]), int(one[3] or 0))
        for one in parts
        if one
    )
    whole = len(periods) == len(parts) and all(one.moves for one in periods[:-1])
    return periods if whole and periods[0].seconds else ()


@cache
def _vocabulary(part: str) -> re.Pattern[str]:
    """Its groups are in the order of the part's meanings."""
    lists = data_file("time_controls.yaml")[part].values()
    groups = ("|".join(fold(words).replace("*", r"\w*").split()) for words in lists)
    return re.compile("|".join(f"({group})" for group in groups))


def _meaning(part: str, word: str) -> str:
    match = _vocabulary(part).fullmatch(word)
    meanings = list(data_file("time_controls.yaml")[part])
    return str(meanings[match.lastindex - 1]) if match and match.lastindex else ""


def _meanings(text: str) -> Iterator[str]:
    """Figures, and what each word means: "" if that is not known."""
    text = re.sub(r"[’‘′´`]", "'", text.replace("½", ".5").replace("°", "o"))
    text = re.sub(r"''|[”“″]", '"', text).replace(" .5", ".5")
    text = re.sub(r"(?<=[0-9])-(?=[^\W\d_])", "", fold(text))
    text = re.sub(r"\b(?:p\.z\b|i(?=[0-9]))", " increment ", text)  # per zet; G/90 i30
    tokens, before = _TOKEN.findall(text), ""
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        if token[0] in "0123456789":
            meaning = token.replace(",", ".")
        elif before[:1].isdigit() and (
            unit := {"'": "m", '"': "s"}.get(token) or _meaning("units", token)
        ):
            meaning = unit
        else:
            counts = (before, token) == ("moves", "one") or _meaning("units", following) == "h"
            number = _meaning("numbers", token) if counts else ""
            meaning = number or _SIGNS.get(token) or _meaning("words", token)
        if meaning != "filler":
            yield meaning
        before = meaning


def _worded(said: str) -> tuple[_Period, ...]:
    for phrase, term in _PHRASES:
        said = " ".join(phrase.sub(term, said).split())
    terms = [_term(one) for one in re.findall(rf"{_NUMBER} [hms]\b|\S+", said)]
    kinds = "".join(term.kind for term in terms)
    if "?" in kinds or kinds.count("N") > _MOST_BARE_FIGURES:
        return ()
    tries = product(*(_senses(term, kinds[:at], kinds[at + 1 :]) for at, term in enumerate(terms)))
    readings = {periods for one in tries if (periods := _periods(one))}
    return readings.pop() if len(readings) == 1 else ()


def _term(word: str) -> _Term:
    if match := re.fullmatch(r"([ZIFA])([0-9]+)", word):
        return _Term(match[1], Fraction(match[2]))
    if match := re.fullmatch(rf"({_NUMBER}) ([hms])", word):
        return _Term("T", Fraction(match[1]) * _SECONDS[match[2]])
    if match := re.fullmatch(r"(0?[0-9]):([0-5]?[0-9]):([0-5]?[0-9])|(0?[0-2]):([0-5][0-9])", word):
        parts = [int(part) for part in match.groups() if part]
        return _Term("T", Fraction(sum(n * 60 ** (2 - at) for at, n in enumerate(parts))))
    if match := re.fullmatch(r"([1-9][0-9]{1,2}):00", word):
        return _Term("T", Fraction(match[1]) * 60)
    if word.isdigit():
        return _Term("N", Fraction(word))
    return _Term({"plus": "+", "and": ",", "then": ",", "/": "/", "rest": "R"}.get(word, "?"))


def _senses(term: _Term, before: str, after: str) -> Iterator[_Term]:
    """What a term can be, going by the kinds of those around it."""
    if term.kind != "N":
        yield term
        return
    figure, added = term.value, before.endswith("+")
    if added and figure <= 60 and not after.startswith("/"):
        yield _Term("I", figure)
    leads = re.match("/[TN]", after) and (not before or re.search("[/Z]", before))
    if 10 <= figure <= 50 and (leads or re.search(r"[TN]/$|T\+?I$", before)):
        yield _Term("Z", figure)
    if figure <= 2 and before.endswith("/"):  # in US notation these are hours: 40/2, SD/1
        if "N/" in before:
            yield _Term("T", figure * 3600)
    elif figure <= 240 and (not added or _is_a_period(figure, after)):
        yield _Term("T", figure * 60)


def _is_a_period(figure: Fraction, after: str) -> bool:
    """After a plus sign. The 30 of 40/90+30 may be an increment, as may that of 40/120+60+30."""
    return bool(re.match(r"[+,]?I|/?[RZ]|/N|A", after)) or (figure <= 30 and after[:2] == "+N")


def _periods(terms: Sequence[_Term]) -> tuple[_Period, ...]:
    """Nothing unless the terms make one whole time control."""
    kept: list[_Term] = []
    late: set[int] = set()  # the moves after which the increment is said to start
    added: list[int] = []  # the moves after which a further time is said to be added
    kinds = "".join(term.kind for term in terms)
    for at, term in enumerate(terms):
        if term.kind in "FA":
            # "From move 40" is said for "after move 40", as controls come at round numbers.
            moves = int(term.value) - (term.kind == "F" and term.value % 10 != 0)
            if not moves or re.match("I.|[^T].[+,]?I", kinds[at - 1 :]):
                late.add(moves)
            else:
                added.append(moves)
        elif term.kind in "TZIR":
            kept.append(term)
    times, counts, increments = ([one.value for one in kept if one.kind == kind] for kind in "TZI")
    shape, moves_of = "".join(one.kind for one in kept), list(map(int, counts))
    if added and not counts and re.fullmatch(r"R?TI*R*TR*I*R*", shape) and len(added) == 1:
        moves_of = added
    elif not _SHAPE.fullmatch(shape) or not set(added) <= set(accumulate(moves_of)):
        return ()
    if not times or not all(times) or not all(moves_of) or max(times) > 5 * 3600:
        return ()
    if len(set(increments)) > 1 or len(late) > 1 or (late and not increments):
        return ()
    starts, begins = [0, *accumulate(moves_of)], min(late, default=0)
    if begins + 1 in starts[1:]:  # "from move 40" is said for "from the second period"
        begins += 1
    if begins not in starts and begins < _MOVES:
        return ()
    increment = int(increments[0]) if increments else 0
    periods = tuple(
        _Period(moves, time, increment if start >= begins else 0)
        for moves, time, start in zip([*moves_of, None], times, starts, strict=False)
    )
    return periods if _minutes(periods) else ()
