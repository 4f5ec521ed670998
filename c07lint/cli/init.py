"""`c07lint init`."""

import os
import re
import sys
from dataclasses import replace
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from c07lint.atomic import create_atomically
from c07lint.cli.output import is_terminal, unwritable, warn, write
from c07lint.model.errors import UsageError
from c07lint.model.system import System
from c07lint.text import count, printable

if TYPE_CHECKING:
    from c07lint.draft.outline import Answers, Value

_SYSTEMS = click.Choice([system.value for system in System])
_SPLITS = click.Choice(["none", "equal", "hort", "uscf"], case_sensitive=False)
_FIELD = click.IntRange(2, 9999)
_POSITIVE = click.IntRange(1, 9999)


@click.command()
@click.argument("file", required=False)
@click.option("--output", "-o", metavar="FILE", help="The same as FILE; - is standard output.")
@click.option("--from", "source", metavar="FILE", help="Draft it from a document or a TRF.")
@click.option("--name", metavar="TEXT", help="The event's name.")
@click.option("--system", type=_SYSTEMS, help="Default: swiss.")
@click.option("--start", metavar="YYYY-MM-DD", help="The first day.")
@click.option("--end", metavar="YYYY-MM-DD", help="The last day.")
@click.option("--players", type=_FIELD, metavar="N", help="The number of players, or of teams.")
@click.option("--rounds", type=_POSITIVE, metavar="N", help="Default: to suit the field.")
@click.option("--cycles", type=_POSITIVE, metavar="N", help="Of a round robin. Default: 1.")
@click.option("--boards", type=_POSITIVE, metavar="N", help="Of a team. Default: 4.")
@click.option("--tiebreaks", metavar="LIST", help="Default: a list that suits the system.")
@click.option("--unrated", type=click.IntRange(0), metavar="N", help="An unrated player's rating.")
@click.option("--encoding", metavar="NAME", help="For a --from file that is not UTF-8.")
@click.option("--no-input", is_flag=True, help="Ask nothing, even on a terminal.")
def init(
    file: str | None,
    output: str | None,
    source: str | None,
    encoding: str | None,
    no_input: bool,
    **given: Any,
) -> None:
    """Write a commented regulations file to start from.

    FILE is regulations.yaml unless given, and is never overwritten. On a terminal, you are
    asked for what the options leave out.
    """
    from c07lint.draft.drafting import draft_from, draft_new

    if file and output and file != output:
        raise UsageError("Give the file to write once: as FILE or with --output.")
    target = file or output or "regulations.yaml"
    if target != "-":
        _check_target(target)
    answers = _answers(**given)
    if source is not None:
        draft = draft_from(Path(source), answers, Path(target), encoding)
    else:
        answers = _ask(answers) if _is_interactive() and not no_input else answers
        _refuse_misfits(answers)
        draft = draft_new(answers)
    warn("note", draft.notes)
    if target == "-":
        write(draft.text)
        return
    _create(target, draft.text)
    todos = draft.text.count("  # TODO: ")
    first = f"Settle its {count(todos, 'TODO')}, then" if todos else "Edit it, then"
    write(f"Wrote {printable(target)}. {first} run `c07lint check` on it.\n")


def _answers(
    name: str | None, system: str | None, start: str | None, end: str | None, **rest: Any
) -> "Answers":
    from c07lint.draft.outline import Answers
    from c07lint.event.options import as_date

    chosen = System(system) if system else None
    return Answers((name or "").strip() or None, chosen, as_date(start), as_date(end), **rest)


def _refuse_misfits(answers: "Answers") -> None:
    system = answers.system or System.SWISS
    if answers.cycles and not system.round_robin:
        raise UsageError("--cycles is for a round robin. Choose one with --system.")
    if answers.boards and not system.teams:
        raise UsageError("--boards is for a team event. Choose one with --system.")


def _is_interactive() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stderr)


def _ask(given: "Answers") -> "Answers":
    from c07lint.draft.new_event import USUAL_BOARDS, suggested_list, usual_rounds
    from c07lint.event.options import as_date
    from c07lint.tiebreak.lists import list_from_option

    def checked_list(text: str) -> str:
        list_from_option(text)
        return text

    name = given.name or _prompt("Name of the event", str)
    system = given.system or System(click.prompt("System", "swiss", type=_SYSTEMS, err=True))
    start = given.start or _prompt("First day (YYYY-MM-DD)", as_date)
    end = given.end or _prompt("Last day (YYYY-MM-DD)", as_date)
    players, rounds, cycles, boards = given.players, given.rounds, given.cycles, given.boards
    if system.round_robin:
        players = players or _prompt(f"Number of {'teams' if system.teams else 'players'}", _FIELD)
        cycles = cycles or _prompt("Times that each pair meets", _POSITIVE, 1)
    else:
        rounds = rounds or _prompt("Rounds", _POSITIVE, usual_rounds(system, players))
    if system.teams:
        boards = boards or _prompt("Boards", _POSITIVE, USUAL_BOARDS)
    suggested = ",".join(
        one.code for one in suggested_list(system, start or date.today()).tiebreaks
    )
    tiebreaks = given.tiebreaks or _prompt("Tie-breaks", checked_list, suggested)
    described = replace(given, name=name, system=system, start=start, end=end, tiebreaks=tiebreaks)
    sized = replace(described, players=players, rounds=rounds, cycles=cycles, boards=boards)
    return replace(sized, prizes=_ask_prizes())


def _ask_prizes() -> "dict[str, Value] | None":
    places = _prompt("Cash prizes from first place down (such as 300, 200, 100)", _amounts)
    if not places:
        return None
    currency = _prompt("Currency", str)
    split = _prompt(
        "Shared between those level on points (none, equal, hort, uscf)", _SPLITS, "none"
    )
    return {**({"currency": currency} if currency else {}), "places": places, "split": split}


def _amounts(text: str) -> list[Fraction]:
    """Refuses `1,500`, `1.500` and `1 500`, each of which can be read in two ways."""
    amounts = re.split(r",\s+|\s*;\s*", text.rstrip(",;"))
    if not all(re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,2})?", one) for one in amounts):
        hint = "Write 1500 or 12.50, with a comma and a space between prizes."
        raise UsageError(f"`{text}` is not a list of plain amounts. {hint}")
    return list(map(Fraction, amounts))


def _prompt(question: str, convert: Any, default: object = None) -> Any:
    """Asks until the answer can be used. With no default, an empty answer is None."""
    shown = "" if default is None else str(default)
    while answer := click.prompt(question, shown, show_default=bool(shown), err=True).strip():
        try:
            return convert(answer)
        except (UsageError, click.BadParameter) as error:
            warn("error", str(error).split("\n"))
    return default and convert(shown)


def _check_target(target: str) -> None:
    """Before any question is asked."""
    if os.path.lexists(target):
        raise _exists(target)
    if Path(target).suffix.lower() not in (".yaml", ".yml"):
        hint = "To draft it from another file, use --from."
        raise UsageError(f"The file to write must end in .yaml or .yml, unlike `{target}`. {hint}")


def _exists(target: str) -> UsageError:
    is_yaml = Path(target).suffix.lower() in (".yaml", ".yml")
    hint = "Name another file." if is_yaml else "To draft from it, use --from."
    return UsageError(f"`{target}` exists already, and is not overwritten. {hint}")


def _create(target: str, text: str) -> None:
    try:
        create_atomically(Path(target), text.encode("utf-8", "replace"))
    except FileExistsError:
        raise _exists(target) from None
    except OSError as error:
        raise unwritable(Path(target), error) from None
