"""Defines and validates what every rule set has. Keys are German, since groups write them."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import auto
from functools import cached_property, lru_cache
from itertools import pairwise
from operator import gt, lt
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Meta, Struct, ValidationError, convert, json
from msgspec.inspect import (
    BoolType,
    IntType,
    StrType,
    StructType,
    UnionType,
    VarTupleType,
    type_info,
)

from rules.dice.grammar import parse, parse_formula, require_names
from rules.dice.walk import require_no_zero_divisor
from rules.model.figure import Effect
from rules.names import fold, near
from rules.notation.consequences import read_condition
from rules.notation.statblock import is_plain_name
from rules.refusal import Reason, Refusal


class RulesetReason(Reason):
    BROKEN_TOML = auto()
    UNKNOWN_VERSION = auto()
    UNKNOWN_PRESET = auto()
    OTHER_GAME = auto()
    NO_RULES = auto()
    UNKNOWN_RULE = auto()
    UNKNOWN_KEY = auto()
    MISSING_KEY = auto()
    WRONG_TYPE = auto()
    OUT_OF_RANGE = auto()
    BAD_VALUE = auto()  # This adds the key to one of the reasons below, or to a formula's.
    TOO_LARGE = auto()

    UNREADABLE_BAND = auto()
    BANDS_OVERLAP = auto()
    BANDS_LEAVE_A_GAP = auto()
    UNKNOWN_NAME = auto()
    FORMULA_HAS_DICE = auto()
    FORMULA_TOO_LARGE = auto()
    UNEVEN_LADDER = auto()
    NOT_ONE_OF = auto()
    BAD_NAME = auto()
    NAME_TWICE = auto()

    STOPS_FIGURE = auto()
    STOPS_ATTACK = auto()
    STOPS_MATCH = auto()
    LADDER_TOO_SHORT = auto()


LARGEST = 1000
MAX_FORMULA_DICE = 10  # This keeps a hundred figures' initiative within one command's dice.

Modifier = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Amount = Annotated[int, Meta(ge=0, le=LARGEST)]
Positive = Annotated[int, Meta(ge=1, le=LARGEST)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Bands = Annotated[tuple[str, ...], Meta(min_length=1, max_length=30)]


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    def document(self) -> Any:
        return json.decode(json.encode(self))


class Initiative(Section, frozen=True):
    jede_runde: bool
    wurf: str
    gleichstand: str


class Ladder(Section, frozen=True):
    """Lists Armdrücken's positions, from the last one behind to the last one ahead."""

    wurf: str
    kosten: Annotated[tuple[Positive, ...], Meta(max_length=9)]
    zuschlag: tuple[Modifier, ...]

    @property
    def reach(self) -> int:
        """Returns steps from the middle to the last position."""
        return len(self.kosten) // 2

    def verify(self, names: Iterable[str]) -> None:
        formula("armdruecken.wurf", self.wurf, names)
        with at("armdruecken.kosten"):
            if len(self.kosten) % 2 == 0 or len(self.kosten) != len(self.zuschlag):
                raise Refusal(RulesetReason.UNEVEN_LADDER)


class RuleSet(Section, frozen=True, kw_only=True, dict=True, eq=False):
    """A rule set hashes by identity, which makes it a cheap key for caches."""

    # An imported file replaces these tables as a whole, instead of adding to them.
    replaced_whole: ClassVar[tuple[str, ...]] = ()
    # A group may add rows to these tables. Each value is what a new row starts as.
    new_rows: ClassVar[Mapping[str, Any]] = {}

    initiative: Initiative
    armdruecken: Ladder | None = None  # Not every game has this.
    effekte: dict[Name, str] = {}  # These are the conditions, each in the notation of stat blocks.

    @cached_property
    def conditions(self) -> dict[str, Effect]:
        return {name: read_condition(name, text) for name, text in self.effekte.items()}

    def verify(self) -> None:
        """Refuses what is wrong beyond the types."""

    def verify_change(self, before: Mapping[str, Any]) -> None:
        """Refuses a likely slip in what is new since that document. Stored rules aren't asked."""

    def new_names(self, before: Mapping[str, Any]) -> list[str]:
        """Lists the names that have come about since that document only by being used."""
        return []


R = TypeVar("R", bound=RuleSet)


@contextmanager
def at(key: str) -> Iterator[None]:
    """Adds the key to a refusal."""
    try:
        yield
    except Refusal as cause:
        raise Refusal(RulesetReason.BAD_VALUE, key=key, cause=cause) from None


def formula(key: str, text: str, names: Iterable[str] = (), *, dice: bool = True) -> None:
    names = list(names)
    with at(key):
        require_names(parse(text), names, RulesetReason.UNKNOWN_NAME, names=names or ["keine"])
        require_rollable(text, names, MAX_FORMULA_DICE if dice else 0)


def require_rollable(text: str, names: Iterable[str], most_dice: int) -> None:
    """Refuses now what would otherwise stop a fight later."""
    expression = parse_formula(text, names)
    if expression.dice and not most_dice:
        raise Refusal(RulesetReason.FORMULA_HAS_DICE)
    if sum(part.count for part in expression.dice) > most_dice:
        raise Refusal(RulesetReason.FORMULA_TOO_LARGE, limit=most_dice)
    # The values differ, so that only a divisor that is always 0 fails.
    keys = dict.fromkeys(variable.key for variable in expression.variables)
    values = {name: 101 + 17 * at for at, name in enumerate(keys)}
    require_no_zero_divisor(expression, values)


def one_of(key: str, typed: str, names: Iterable[str]) -> None:
    names = list(names)
    with at(key):
        if fold(typed) not in map(fold, names):
            raise Refusal(RulesetReason.NOT_ONE_OF, typed=typed, names=names)


def distinct(key: str, names: Iterable[str]) -> None:
    seen = set()
    with at(key):
        for name in names:
            if fold(name) in seen:
                raise Refusal(RulesetReason.NAME_TWICE, name=name)
            seen.add(fold(name))


def validated(model: type[R], document: Mapping[str, Any]) -> R:
    try:
        rules = convert(document, model)
    except ValidationError:
        # An unknown key goes first, since a mistyped one also leaves the right one missing.
        fault = max(_faults(type_info(model), document), key=lambda one: "typed" in one.facts)
        if fault.reason == RulesetReason.UNKNOWN_KEY:
            typed = str(fault.facts["typed"])
            known = [key for key in flat(document) if not f"{key}.".startswith(f"{typed}.")]
            fault = Refusal(fault.reason, typed=typed, near=near(typed, known))
        raise fault from None
    _verify_conditions(rules.effekte)
    rules.verify()
    return rules


def _verify_conditions(rows: Mapping[str, str]) -> None:
    distinct("effekte", rows)
    for name, text in rows.items():
        with at(f"effekte.{name}"):
            if not is_plain_name(name):
                raise Refusal(RulesetReason.BAD_NAME, name=name)
            read_condition(name, text)


_WRITTEN_AS: dict[object, type] = {BoolType: bool, IntType: int, StrType: str, VarTupleType: list}


def _faults(shape: Any, value: Any, *path: str) -> Iterator[Refusal]:
    """Finds the keys that do not fit, since msgspec's error leaves out the name of a row."""
    key, shape = ".".join(path), shape.types[0] if isinstance(shape, UnionType) else shape
    kind: Any = _WRITTEN_AS.get(type(shape), dict)
    if type(value) is not kind:
        yield Refusal(RulesetReason.WRONG_TYPE, key=key, expected=kind.__name__)
        return
    if isinstance(shape, StructType):
        for field in shape.fields:
            if field.name in value:
                yield from _faults(field.type, value[field.name], *path, field.name)
            elif field.required:
                yield Refusal(RulesetReason.MISSING_KEY, key=".".join((*path, field.name)))
        for name in sorted(value.keys() - {field.name for field in shape.fields}):
            yield Refusal(RulesetReason.UNKNOWN_KEY, typed=".".join((*path, name)), near=[])
    elif kind is dict:
        for name, row in value.items():
            yield from _faults(shape.key_type, name, *path, name)
            yield from _faults(shape.value_type, row, *path, name)
    elif kind is list:
        for item in value:
            yield from _faults(shape.item_type, item, *path)
    for limit, is_past in (("ge", lt), ("le", gt), ("min_length", lt), ("max_length", gt)):
        bound = getattr(shape, limit, None)
        if bound is not None and is_past(value if kind is int else len(value), bound):
            problem = f"{'text' if kind is str else 'size'} {limit.removesuffix('_length')}"
            yield Refusal(RulesetReason.OUT_OF_RANGE, key=key, problem=problem, bound=bound)


def by_path(document: Mapping[str, Any], *above: str) -> dict[tuple[str, ...], Any]:
    """Returns every value by the names that lead to it."""
    values: dict[tuple[str, ...], Any] = {}
    for name, value in document.items():
        if isinstance(value, Mapping):
            values |= by_path(value, *above, name)
        else:
            values[(*above, name)] = value
    return values


def flat(document: Mapping[str, Any]) -> dict[str, Any]:
    """Returns every value by its dotted key."""
    return {".".join(path): value for path, value in by_path(document).items()}


_BAND = re.compile(
    r"\s*(?:bis (?P<up_to>-?\d{1,6})|ab (?P<from>-?\d{1,6})"
    r"|(?P<low>-?\d{1,6})(?: ?[-–] ?(?P<high>\d{1,6}))?)\s*:\s*(?P<result>\S.*?)\s*",
    re.IGNORECASE,
)


class Range(Struct, frozen=True):
    low: float
    high: float
    result: str
    text: str


@lru_cache(maxsize=128)
def bands(texts: tuple[str, ...]) -> list[Range]:
    found = sorted(map(_band, texts), key=lambda band: band.low)
    for lower, upper in pairwise(found):
        if upper.low <= lower.high:
            raise Refusal(RulesetReason.BANDS_OVERLAP, first=lower.text, second=upper.text)
        if upper.low > lower.high + 1:
            raise Refusal(RulesetReason.BANDS_LEAVE_A_GAP, first=lower.text, second=upper.text)
    return found


def _band(text: str) -> Range:
    if found := _BAND.fullmatch(text):
        low = float(found["from"] or found["low"] or -math.inf)
        high = float(found["up_to"] or found["high"] or found["low"] or math.inf)
        if low <= high:
            return Range(low, high, found["result"], text)
    raise Refusal(RulesetReason.UNREADABLE_BAND, band=text)


@lru_cache(maxsize=1024)
def look_up(texts: tuple[str, ...], value: int) -> str:
    """The first and the last range also hold for whatever lies beyond them."""
    table = bands(texts)
    return next((band for band in table if value <= band.high), table[-1]).result
