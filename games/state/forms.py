"""What the server can do in each form of the game, and which tables play the standard one."""

from collections.abc import Iterable

from django.db.models import Q
from django.utils.translation import gettext as _

from common.rest.problems import Invalid
from games import bots
from games.rules.house import FORM_KEYS, STANDARD, Rules

#: For a query of tables. The rules that release 0.1.0 stored have none of these keys.
STANDARD_FORM = ~Q(rules__has_key="players") | Q(
    **{f"rules__{key}": STANDARD.to_json()[key] for key in FORM_KEYS}
)


def has_coach(rules: Rules) -> bool:
    """Whether there are hints and reviews, which are the expert's opinions."""
    return bots.can_play("expert", rules)


def require_levels(levels: Iterable[str], rules: Rules, field: str) -> None:
    """Refuse, by name, each level that cannot play by these rules. `field` is the one at fault."""
    message = _("The “%(level)s” bot cannot play this form of the game. These can: %(able)s.")
    able = bots.levels_for(rules)
    if unable := [level for level in dict.fromkeys(levels) if level not in able]:
        raise Invalid(
            {field: [message % {"level": level, "able": ", ".join(able)} for level in unable]}
        )
