"""Argument types that the bots' commands share."""

from argparse import ArgumentTypeError
from collections.abc import Callable


def at_least(lowest: int, most: int = 10**12) -> Callable[[str], int]:
    """A whole number, which may be written with commas or underscores."""

    def whole_number(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        if not digits.isdecimal() or not lowest <= int(digits) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {most:,}")
        return int(digits)

    return whole_number
