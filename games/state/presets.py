"""Named ways to play. A table copies its preset, so a change here affects no existing table."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.rules.form import BLACK_MARIA, SPOT
from games.rules.house import Rules


@dataclass(frozen=True)
class Preset:
    name: StrOrPromise
    about: StrOrPromise
    rules: Rules
    turn_seconds: int | None = None
    #: Whether its public tables take only players who can be rated.
    rated_only: bool = False


PRESETS = {
    "classic": Preset(_("Classic"), _("The standard game to 100, with no clock."), Rules()),
    "evening": Preset(
        _("A quick evening"),
        _("To 50, with a minute for each turn."),
        Rules(target_score=50),
        turn_seconds=60,
    ),
    "rated": Preset(
        _("A rated game"),
        _("The standard game to 100, with a minute for each turn."),
        Rules(),
        turn_seconds=60,
        rated_only=True,
    ),
    "week": Preset(
        _("A game in a week"),
        _("Twelve boards side by side, to 100, with a day for each turn."),
        Rules(boards=12),
        turn_seconds=24 * 60 * 60,
    ),
    "days": Preset(
        _("Friends over days"),
        _("Four boards side by side, to 100, with a day for each turn."),
        Rules(boards=4),
        turn_seconds=24 * 60 * 60,
    ),
    "omnibus": Preset(
        _("Omnibus"), _("The jack of diamonds is worth minus ten."), Rules(jack_of_diamonds=-10)
    ),
    "three": Preset(_("Three players"), _("Seventeen cards each, to 100."), Rules(players=3)),
    "five": Preset(_("Five players"), _("Ten cards each, to 100."), Rules(players=5)),
    "six": Preset(_("Six players"), _("Eight cards each, to 100."), Rules(players=6)),
    "partners": Preset(
        _("Partners"),
        _("Two against two, to 100. You score together with whoever sits opposite."),
        # A draw would let its highest card change seats, and so split up chosen partners.
        Rules(teams=True, seating="join"),
    ),
    "black_maria": Preset(
        _("Black Maria"),
        _("The king of spades costs 10 as well, and the ace 7. To 100."),
        Rules(card_points=BLACK_MARIA),
    ),
    "spot": Preset(
        _("Spot Hearts"),
        _("Each heart costs its rank, and the queen of spades 25. To 500."),
        Rules(card_points=SPOT, target_score=500),
    ),
}
