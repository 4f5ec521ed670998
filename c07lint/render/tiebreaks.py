"""The tie-break list: each entry as its name, its code in brackets and its definition."""

from collections.abc import Iterator
from fractions import Fraction

from c07lint.model.errors import InputError, Problem
from c07lint.model.regulations import Regulations
from c07lint.model.tiebreak import Listed, ResolvedList, Tiebreak
from c07lint.render.words import Words, sentence
from c07lint.tiebreak.lists import resolve


def listed_in(event: Regulations) -> ResolvedList | None:
    if event.tiebreaks is None:
        return None
    resolved = resolve(event.tiebreaks, "regulations", event.primary, None)
    problems = [
        Problem(item.entry.span or event.spans[""], item.fault.cause, item.fault.help)
        for item in resolved.items
        if item.fault
    ]
    if problems:
        raise InputError(*problems)
    return resolved


def entry(item: Listed, words: Words) -> str:
    tiebreak = item.tiebreak
    if tiebreak.own_name:
        name, text = f"{tiebreak.own_name} ({tiebreak.code})", item.entry.definition
        return words.say("entry", name=name, text=sentence(text)) if text else name
    known = {code: text.split(" | ") for code, text in words.entry("tiebreaks").items()}
    # A tie-break that the language lacks keeps its English name and definition.
    name, definition = tiebreak.kind.name, tiebreak.kind.definition
    if tiebreak.kind.code in known:
        name, definition = known[tiebreak.kind.code]
        definition = definition.format_map({code: text for code, (_, text) in known.items()})
    if tiebreak.cut or tiebreak.median:
        kind = "cut_name" if tiebreak.cut else "median_name"
        name = words.say(f"modifiers.{kind}", tiebreak.cut or tiebreak.median, name=name)
    notes = [sentence(definition), *_modifiers(tiebreak, words)]
    if item.entry.definition:
        notes.append(sentence(item.entry.definition))
    return words.say("entry", name=f"{name} ({tiebreak.code})", text=" ".join(notes))


def _modifiers(tiebreak: Tiebreak, words: Words) -> Iterator[str]:
    kind = tiebreak.kind
    if tiebreak.score:
        yield words.say(f"modifiers.{tiebreak.score}")
    if cuts := tiebreak.cut or tiebreak.median:
        # C.07 14.1.1: which value is the least significant depends on the tie-break.
        least = "product" if kind.family == "sonneborn-berger" else "lowest"
        yield words.say(f"modifiers.cut_{'round' if kind.cuts_rounds else least}")
        if tiebreak.median:
            yield words.say("modifiers.cut_highest")
        if cuts > 1:
            yield words.say("modifiers.cut_again", cuts)
    if tiebreak.limit:
        points = words.say("points", Fraction(abs(tiebreak.limit), 2))
        yield words.say(f"modifiers.{'raised' if tiebreak.limit > 0 else 'lowered'}", by=points)
    if "R" in kind.modifiers:
        yield words.say(f"modifiers.{'ascending' if tiebreak.lowest_first else 'descending'}")
    if tiebreak.fore:
        yield words.say("modifiers.fore")
    if tiebreak.forfeits:
        yield words.say("modifiers.forfeits")
    if tiebreak.divisor:
        yield words.say("modifiers.divisor", tiebreak.divisor)
