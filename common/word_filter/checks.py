"""The filter's refusals. Each names the word, so that its writer knows what to change."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from common.rest.problems import Invalid
from common.word_filter import matching


def fault_of_name(name: str) -> str | None:
    """Why a name that strangers would see is refused, if it is."""
    if word := matching.in_name(name):
        why = _("Strangers can see this name, so it cannot have “%(word)s” in it.")
        return why % {"word": word}
    return None


def check_name(name: str) -> None:
    if fault := fault_of_name(name):
        raise Invalid({"name": [fault]})


def check_talk(text: str, names: Iterable[str]) -> None:
    """Refuse a message for a public table. `names` are those of the people who sit there."""
    if word := matching.in_talk(text, names):
        why = _("This table is open to everybody, so “%(word)s” cannot be said here.")
        raise Invalid({"text": [why % {"word": word}]})
