"""The line protocol of `hearts bot`: a view a line in, an answer a line out."""

import json

from games.bots.levels import check_answer, choose
from games.rules.errors import Malformed


def answer_line(level: str, line: bytes, seed: int) -> str:
    """The answer to one line, or `Malformed` saying what is wrong with it."""
    try:
        view = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise Malformed(f"This is not JSON in UTF-8: {error}.") from error
    if not isinstance(view, dict):
        raise Malformed("A view is a JSON object.")
    if "turns" in view and not view["turns"]:
        raise Malformed("This view has no turn to answer.")
    try:
        answer = choose(level, view, f"{seed}:{json.dumps(view['turns'][0], sort_keys=True)}")
        check_answer(view["turns"][0], answer)
    except Malformed:
        raise
    except KeyError as error:
        raise Malformed(f"This is not a seat's view: it lacks {error}.") from error
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Malformed(f"This is not a seat's view of a game of Hearts: {error}") from error
    return json.dumps(answer)
