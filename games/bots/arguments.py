"""Argument types that the bots' commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable


def at_least(lowest: int) -> Callable[[str], int]:
    """A whole number, which may be written with commas or underscores."""

    def whole_number(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not digits.isdecimal() or not lowest <= int(digits) < 2**63:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {lowest} up")
        return int(digits)

    return whole_number
