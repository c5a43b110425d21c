"""The refusal of a form of the game that the networks do not know."""

from games.rules.errors import Malformed
from games.rules.house import FORM_KEYS, STANDARD, Rules


class CannotPlay(Malformed):
    """A level, or the coach, is asked about a form of the game that it does not know."""


def require_standard_form(who: str, rules: Rules) -> None:
    """Raise `CannotPlay` for another form. The networks have learned only the standard one."""
    if not rules.is_standard_form:
        keys = [key for key in FORM_KEYS if getattr(rules, key) != getattr(STANDARD, key)]
        raise CannotPlay(
            f"{who} knows only the game for four, with no partners and the standard card values. "
            f"These rules change {' and '.join(keys)}."
        )
