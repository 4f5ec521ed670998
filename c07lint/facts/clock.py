"""The event's time control, as `event.clock`."""

from typing import Annotated, Literal, NamedTuple, TypeAlias, TypedDict

from c07lint.model.event import Event
from c07lint.model.span import Span
from c07lint.model.time_control import Speed, TimeControl
from c07lint.text import plain_number

Origin: TypeAlias = Literal["regulations", "222", "122"]


class ClockFields(TypedDict):
    minutes: Annotated[float | None, "One player's minutes for 60 moves, if they can be read."]
    speed: Annotated[
        Speed | None, "The class by those minutes, or else as named. 3 or fewer have none."
    ]
    named_speed: Annotated[Speed | None, "The class that the words name, as in `Rapid 15+10`."]
    first_moves: Annotated[int | None, "The moves of the first control, if it has a number."]
    unequal: Annotated[bool, "The sides' times differ. `minutes` is then the lesser."]
    origin: Annotated[Origin | None, "The regulations, or the record of the TRF, that gave it."]
    text: Annotated[str | None, "As it is written there."]
    place: Annotated[Span | None, "Where it stands, for `at`."]
    code_readable: Annotated[bool, "The TRF has a record 222 that can be read."]


class Stated(NamedTuple):
    origin: Origin
    text: str
    span: Span | None
    control: TimeControl | None


def stated_controls(event: Event) -> list[Stated]:
    """Each statement of the time control, the weightiest first."""
    texts: list[tuple[Origin, str, Span | None]] = []
    if (regulations := event.regulations) and (text := regulations.time_control):
        texts.append(("regulations", text, regulations.spans.get("time_control")))
    header = event.as_filed.header if event.as_filed else {}
    texts += [("222", *one) for one in header.get("time_control_code", ())[:1]]
    texts += [("122", *one) for one in header.get("time_control", ())[:1]]
    return [Stated(origin, text, span, _read(text, origin)) for origin, text, span in texts]


def _read(text: str, origin: Origin) -> TimeControl | None:
    from c07lint.read.time_control import read_code, read_words  # slow to import

    return read_code(text) if origin == "222" else read_words(text)


def clock_fields(event: Event) -> ClockFields:
    stated = stated_controls(event)
    read = [(one, one.control) for one in stated if one.control]
    timed = [(one, control) for one, control in read if control.minutes]
    chosen, control = next(iter(timed or read), (next(iter(stated), None), TimeControl(None)))
    return {
        "minutes": plain_number(round(control.minutes, 2)) if control.minutes else None,
        "speed": control.speed,
        "named_speed": next((control.named for _, control in read if control.named), None),
        "first_moves": control.first_moves,
        "unequal": control.unequal,
        "origin": chosen.origin if chosen else None,
        "text": chosen.text if chosen else None,
        "place": chosen.span if chosen else None,
        "code_readable": any(one.origin == "222" for one, _ in read),
    }


def unread_time_control(event: Event) -> str | None:
    """That of a rated event's regulations, if it does not tell who can be rated."""
    regulations = event.regulations
    if not (regulations and regulations.rated and regulations.time_control):
        return None
    control = _read(regulations.time_control, "regulations")
    is_clear = control and (control.minutes or control.named != "standard")
    return None if is_clear else " ".join(regulations.time_control.split())
