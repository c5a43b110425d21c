"""CSV files that a spreadsheet opens as they were meant."""

import re

from common.names import cleaned

#: Without it at the start, Excel does not take a file for UTF-8.
BYTE_ORDER_MARK = "\ufeff"
# A spreadsheet that expects another separator than the file's starts a cell after each of those.
_FORMULA_START = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")


def as_text(name: str) -> str:
    """A name for a CSV cell. An apostrophe keeps a spreadsheet from taking it for a formula.

    Unicode's marks of direction are removed, since a cell already keeps its text apart.
    """
    return _FORMULA_START.sub(r"\1'", _DIRECTION_MARKS.sub("", cleaned(name)))
