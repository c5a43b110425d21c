"""What a table can refuse."""

from games.rules.errors import Refusal
from players.rest.problems import NotFound, Problem


class NoSuchTable(NotFound):
    detail = "There is no such table, or it is private."


class NotSeated(Problem):
    status, code = 403, "not_seated"
    detail = "You have no seat at this table."


class TableFull(Problem):
    status, code = 409, "table_full"
    detail = "Every seat at this table is taken."


def _move_problem(status: int, code: str, example: str) -> type[Problem]:
    return type(code, (Problem,), {"status": status, "code": code, "detail": example})


#: The rules' refusals, with an example of each for the schema.
MOVE_PROBLEMS = (
    _move_problem(409, "not_your_turn", "It is not your turn."),
    _move_problem(409, "turn_over", "That turn has already been taken."),
    _move_problem(422, "wrong_count", "Pass three different cards."),
    _move_problem(422, "card_not_held", "You do not hold that card."),
    _move_problem(422, "wrong_opening_lead", "You must lead the two of clubs."),
    _move_problem(422, "must_follow_suit", "You must follow clubs."),
    _move_problem(422, "no_points_on_first_trick", "No points on the first trick."),
    _move_problem(422, "hearts_not_broken", "You may not lead a heart until hearts are broken."),
)


def as_problem(refusal: Refusal) -> Problem:
    return next(kind for kind in MOVE_PROBLEMS if kind.code == refusal.code)(refusal.detail)
