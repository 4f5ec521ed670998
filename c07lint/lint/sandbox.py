"""The Jinja that rules are written in: it reads facts, and can reach nothing else."""

import marshal
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import Any, NoReturn, cast

import jinja2
from jinja2 import ChainableUndefined, StrictUndefined, Template, Undefined, pass_eval_context
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.filters import sync_do_join
from jinja2.nodes import EvalContext, Getattr
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from c07lint import text
from c07lint.cache import remembered
from c07lint.facts.registry import FreeForm

Scope = Mapping[str, Any]  # the names that an expression can use

# Left out: those that reach attributes (attr) or pad to any size (center, format, indent).
_JINJA_FILTERS = (
    *("abs", "capitalize", "default", "first", "float", "int", "last", "length", "list"),
    *("lower", "map", "max", "min", "reject", "rejectattr", "reverse", "select"),
    *("selectattr", "sort", "string", "sum", "title", "trim", "truncate", "unique", "upper"),
)
_LARGEST = 10**12
_HIGHEST_POWER = 64
_LONGEST_TEXT = 1_000_000


class _Absent(ChainableUndefined):
    """A key that a free-form mapping lacks: both undefined and none."""

    __slots__ = ()


class _Compiler(CodeGenerator):
    def visit_Getattr(self, node: Getattr, frame: Frame) -> None:
        """Nearly every dot reads a field of a fact, and that needs no call to the sandbox."""
        key = repr(node.attr)
        self.write(f"((value() if callable(value := owner[{key}]) else value)")
        self.write(" if isinstance(owner := ")
        self.visit(node.node, frame)
        self.write(f", dict) and {key} in owner else environment.getitem(owner, {key}))")


class _Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _Compiler
    intercepted_binops = frozenset({"*", "**", "%"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if obj is None or isinstance(obj, Undefined):
            return obj if obj is None else obj[argument]
        try:
            value = obj[argument]
        except (LookupError, TypeError):
            if isinstance(obj, FreeForm):
                return _Absent(name=str(argument))
            return self.undefined(f"there is no `{argument}`")
        return value() if callable(value) else value

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> NoReturn:
        raise SecurityError("a rule cannot call functions or methods")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        limit = _HIGHEST_POWER if operator == "**" else _LARGEST
        if not all(isinstance(side, int | float | Fraction) for side in (left, right)):
            raise SecurityError(f"`{operator}` takes only numbers")
        if abs(left) > _LARGEST or abs(right) > limit:
            raise SecurityError(f"the numbers given to `{operator}` are too large")
        return super().call_binop(context, operator, left, right)


def _printed(value: Any) -> Any:
    if isinstance(value, (str, int)):  # nearly every call, and asking for a fraction is slow
        return value
    if isinstance(value, float | Fraction):
        return text.figure(value)
    return "" if value is None else value


def _replace(value: object, old: object, new: object, count: int | None = None) -> str:
    whole, old, new = str(value), str(old), str(new)
    _refuse_growth("replace", whole.count(old) * (len(new) - len(old)))
    return whole.replace(old, new, -1 if count is None else count)


@pass_eval_context
def _join(context: EvalContext, value: Iterable[Any], d: str = "", attribute: Any = None) -> str:
    items = list(value)
    _refuse_growth("join", len(items) * len(str(d)))
    if attribute is None and not context.autoescape:  # as Jinja would, in half the time
        return str(d).join(map(str, items))
    return sync_do_join(context, items, d, attribute)


def _refuse_growth(name: str, characters: int) -> None:
    if characters > _LONGEST_TEXT:
        raise SecurityError(f"`{name}` would add more than {_LONGEST_TEXT:,} characters")


def _days_to(day: str, other: str) -> int:
    return (date.fromisoformat(other) - date.fromisoformat(day)).days


def _add_days(day: str, days: int) -> str:
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def _month_start(day: str, later: int = 0) -> str:
    given = date.fromisoformat(day)
    year, month = divmod(given.year * 12 + given.month - 1 + later, 12)
    return date(year, month + 1, 1).isoformat()


@cache
def environment() -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=StrictUndefined, finalize=_printed, optimized=False)
    sandbox.globals.clear()
    sandbox.filters = {name: sandbox.filters[name] for name in _JINJA_FILTERS}
    sandbox.filters.update(
        figure=text.figure, ordinal=text.ordinal, count=text.count, series=text.series
    )
    sandbox.filters.update(days_to=_days_to, add_days=_add_days, month_start=_month_start)
    sandbox.filters.update(replace=_replace, join=_join)
    sandbox.tests["none"] = lambda value: value is None or isinstance(value, _Absent)
    return sandbox


def evaluate(expression: str, scope: Scope) -> Any:
    return result_of(_expression(expression), scope)


def result_of(template: Template, scope: Scope) -> Any:
    """What a template sets `result` to."""
    context = _Context(scope)
    for _ in template.root_render_func(context):
        pass
    return context.vars["result"]


def holds(condition: str, name: str, facts: Sequence[Scope], scope: Scope) -> Iterator[bool]:
    """For each of the facts, in one loop of compiled code."""
    context = _Context({**scope, "facts": facts})
    return map("y".__eq__, _loop(condition, name).root_render_func(context))


@lru_cache(maxsize=4096)
def rules_out(
    condition: str, name: str, fields: tuple[str, ...], values: tuple[Hashable, ...]
) -> bool:
    """The condition fails on these fields alone, whatever the rest of the fact and the event."""
    known = _Partial(dict(zip(fields, values, strict=True)))
    try:
        return not evaluate(condition, {name: known, "event": _Partial({})})
    except Exception:  # if the fault is the rule's, it shows on a whole fact too
        return False


class _Partial(Mapping[str, Any]):
    """Gives the fields that it has, and stops a condition that asks for anything else."""

    def __init__(self, known: Scope) -> None:
        self._known = known

    def __getitem__(self, key: str) -> Any:
        if key not in self._known:
            raise NotImplementedError
        return self._known[key]

    def __iter__(self) -> NoReturn:
        raise NotImplementedError

    def __len__(self) -> NoReturn:
        raise NotImplementedError


def which_hold(
    conditions: tuple[str, ...], name: str, facts: Sequence[Scope], scope: Scope
) -> set[int]:
    """The indices of the conditions that hold for any of the facts."""
    context = _Context({**scope, "facts": facts})
    return set(map(int, _joint_loop(conditions, name).root_render_func(context)))


def fill(template: str, scope: Scope) -> str:
    if "{" not in template:
        return template
    return "".join(_template(template).root_render_func(_Context(scope)))


class _Context(Context):
    """Jinja's own is made for blocks and globals, and costs more than most rules."""

    def __init__(self, scope: Scope) -> None:
        self.parent, self.vars, self.exported_vars = cast("dict[str, Any]", scope), {}, set()
        self.environment = environment()
        self.eval_ctx = EvalContext(self.environment)


@cache
def _loop(condition: str, name: str) -> Template:
    """It yields each answer as a piece of text of its own."""
    answer = f"{{% if ({condition}) %}}y{{% else %}}n{{% endif %}}"
    return _template(f"{{% for {name} in facts %}}{answer}{{% endfor %}}")


@cache
def _joint_loop(conditions: tuple[str, ...], name: str) -> Template:
    tests = (f"{{% if ({one}) %}}{index}{{% endif %}}" for index, one in enumerate(conditions))
    return _template(f"{{% for {name} in facts %}}{''.join(tests)}{{% endfor %}}")


@cache
def _expression(source: str) -> Template:
    return _template(f"{{% set result = ({source}) %}}")


@cache
def _template(source: str) -> Template:
    sandbox = environment()
    made_from = _compiler(), source.encode(errors="surrogatepass")
    code = remembered(lambda: marshal.dumps(sandbox.compile(source)), *made_from)
    return Template.from_code(sandbox, marshal.loads(code), {})


@cache
def _compiler() -> bytes:
    """What else the code rests on: Jinja, our set-up, and the filters that it applied."""
    ours = b"".join(Path(file).read_bytes() for file in (__file__, text.__file__))
    return blake2b(jinja2.__version__.encode() + ours).digest()
