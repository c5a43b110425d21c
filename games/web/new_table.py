"""What the form for a table's terms offers."""

from itertools import product
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.reading.form import form_of
from games.rules.errors import BadRules
from games.rules.form import BLACK_MARIA, FEWEST_PLAYERS, MOST_FOR_A_CARD, MOST_PLAYERS
from games.rules.house import FORM_KEYS, MOST_FOR_THE_STANDARD_SUN, Rules
from games.rules.sight import Json
from games.state.presets import PRESETS
from games.web.house import house_rules

#: The answers to "How many of you?".
PEOPLE = {
    1: _("Just me"),
    2: _("Two of us"),
    3: PRESETS["three"].name,
    4: _("Four players"),
    5: PRESETS["five"].name,
    6: PRESETS["six"].name,
}
#: The presets that say how long and how fast a game is. One of them is always chosen.
PACES = ("classic", "evening", "rated", "week", "days")
#: The presets that can be laid over any pace and over each other, in words that stay true then.
VARIATIONS = {
    "partners": _("You score together with whoever sits opposite. For four or six."),
    "black_maria": _("The king of spades costs 10 as well, and the ace 7."),
    "spot": _("Each heart costs its rank, and the queen of spades 25."),
    "omnibus": PRESETS["omnibus"].about,
}


def choices() -> dict[str, Any]:
    """The context of new_table.html. Its scripts read `offer`."""
    presets = {
        key: {"rules": preset.rules.to_json(), "turn_seconds": preset.turn_seconds}
        for key, preset in PRESETS.items()
    }
    return {
        "people": PEOPLE,
        "paces": {key: PRESETS[key].name for key in PACES},
        "variations": [(key, PRESETS[key].name, about) for key, about in VARIATIONS.items()],
        "rules": house_rules(),
        "form_keys": FORM_KEYS,
        "offer": {
            "presets": presets,
            "forms": _forms(),
            "most_for_a_card": MOST_FOR_A_CARD,
            "most_for_the_standard_sun": MOST_FOR_THE_STANDARD_SUN,
        },
    }


def _forms() -> list[Json]:
    """What each form that can be played allows. One set of card values stands for all others."""
    forms = []
    sizes = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    for players, teams, values in product(sizes, (False, True), ({}, BLACK_MARIA)):
        try:
            rules = Rules.from_json({"players": players, "teams": teams, "card_points": values})
        except BadRules:
            continue
        forms.append(
            {
                "players": players,
                "teams": teams,
                "has_values": bool(values),
                "form": form_of(rules),
                "passing": rules.passing,
                "directions": [*rules.form.pass_steps, "hold"],
            }
        )
    return forms
