"""House rules: what a table can agree on, each with its default and its allowed values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Protocol, Self

from games.rules.errors import BadRules, Malformed
from games.rules.form import Form

#: Whatever the rules, no game goes past this round.
LAST_ROUND = 100


class Allowed(Protocol):
    def clean(self, value: object) -> Any:
        """The value in its stored form, or `Malformed`."""

    def json_schema(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Switch:
    def clean(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise Malformed("Must be true or false.")
        return value

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


@dataclass(frozen=True)
class Number:
    low: int
    high: int
    #: A value outside the range that turns the rule off.
    off: tuple[int | None, ...] = ()

    def clean(self, value: object) -> int | None:
        if value is None and None in self.off:
            return None
        if type(value) is int and (self.low <= value <= self.high or value in self.off):
            return value
        others = "".join(f", or {'null' if off is None else off}" for off in self.off)
        raise Malformed(f"Must be a whole number from {self.low} to {self.high}{others}.")

    def json_schema(self) -> dict[str, Any]:
        low = 0 if 0 in self.off else self.low
        nullable = {"nullable": True} if None in self.off else {}
        return {"type": "integer", "minimum": low, "maximum": self.high, **nullable}


class Word:
    def __init__(self, *words: str) -> None:
        self.words = words

    def clean(self, value: object) -> str:
        if isinstance(value, str) and (word := value.strip().lower()) in self.words:
            return word
        raise Malformed(f"Must be one of: {', '.join(self.words)}.")

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.words)}


@dataclass(frozen=True)
class Cycle:
    word: Word
    longest: int

    def clean(self, value: object) -> tuple[str, ...]:
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= self.longest:
            words = ", ".join(self.word.words)
            raise Malformed(f"Must be a list of 1 to {self.longest} of: {words}.")
        return tuple(self.word.clean(item) for item in value)

    def json_schema(self) -> dict[str, Any]:
        items = self.word.json_schema()
        return {"type": "array", "items": items, "minItems": 1, "maxItems": self.longest}


DIRECTIONS = Word("left", "right", "across", "hold", "scatter")


def _rule(default: object, allowed: Allowed, about: str) -> Any:
    return field(default=default, metadata={"allowed": allowed, "about": about})


@dataclass(frozen=True)
class Rules:
    """The rules of one table. The defaults are the standard game.

    A table stores every key, so a changed default never reaches it. Older tables and records lack
    any key added since, so the default of a new key must be the behaviour without it.
    """

    target_score: int | None = _rule(
        100, Number(1, 500, off=(None,)), "The game ends when somebody reaches this total."
    )
    max_rounds: int | None = _rule(
        None, Number(1, 48, off=(None,)), "The game also ends after this many deals."
    )
    ties: str = _rule(
        "share", Word("share", "play_on"), "Whether a shared lowest score wins or is played off."
    )
    seating: str = _rule(
        "draw", Word("draw", "join"), "Draw for dealer and seats, or sit in joining order."
    )
    passing: tuple[str, ...] = _rule(
        ("left", "right", "across", "hold"), Cycle(DIRECTIONS, 16), "The cycle of passes."
    )
    opening_lead: str = _rule(
        "two_of_clubs",
        Word("two_of_clubs", "any_club", "left_of_dealer"),
        "Who leads to the first trick, and with what.",
    )
    points_on_first_trick: bool = _rule(
        False, Switch(), "Hearts and the queen of spades may be played to the first trick."
    )
    must_break_hearts: bool = _rule(
        True, Switch(), "A heart may be led only after one has been played."
    )
    queen_breaks_hearts: bool = _rule(False, Switch(), "The queen of spades breaks hearts too.")
    lead_hearts_instead_of_queen: bool = _rule(
        False, Switch(), "A leader with only the queen and hearts may lead any of them."
    )
    moon: str = _rule(
        "add", Word("add", "subtract", "safe", "off"), "What taking all 26 points does."
    )
    sun: int = _rule(
        0, Number(27, 104, off=(0,)), "What the moon is worth to somebody who takes every trick."
    )
    jack_of_diamonds: int = _rule(
        0, Number(-10, 0), "A bonus for the jack of diamonds, so negative."
    )
    no_tricks_bonus: int = _rule(0, Number(-10, 0), "A bonus for taking no trick, so negative.")
    exact_target: str = _rule(
        "lose",
        Word("lose", "halve", "zero"),
        "What happens to a total that lands exactly on the target.",
    )
    boards: int = _rule(1, Number(1, 12), "How many deals are played side by side.")
    finish_early: bool = _rule(
        True, Switch(), "The server plays out a deal whose score is settled."
    )

    @classmethod
    def from_json(cls, given: Mapping[str, object]) -> Self:
        """The rules with defaults filled in, or `BadRules` naming every key at fault."""
        values, errors = {}, {}
        for key, value in given.items():
            try:
                if key not in ALLOWED:
                    raise Malformed("There is no such rule.")
                values[key] = ALLOWED[key].clean(value)
            except Malformed as error:
                errors[key] = str(error)
        rules = cls(**values)
        if not errors and rules.target_score is None and rules.max_rounds is None:
            errors["target_score"] = "A game with no target needs max_rounds."
        if errors:
            raise BadRules(errors)
        return rules

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ALLOWED} | {"passing": list(self.passing)}

    @cached_property
    def form(self) -> Form:
        return Form()

    def direction(self, round_number: int) -> str:
        return self.passing[(round_number - 1) % len(self.passing)]


ALLOWED: dict[str, Allowed] = {rule.name: rule.metadata["allowed"] for rule in fields(Rules)}
STANDARD = Rules()
