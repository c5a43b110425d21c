"""Finding a refused word in a text. Only whole words match, so Scunthorpe is a town.

The library knows look-alike letters, digits for letters and repeated letters. Accents, and where
one word ends and the next begins, are settled here before it sees the text.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from badwords import Options, ProfanityFilter
from django.conf import settings

from common.word_filter import lists

#: Accents, variation selectors and the fillers of Hangul. Other marks are vowels of their scripts.
_DECORATION = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe0f\U000e0100-\U000e01ef"
    "\u115f\u1160]"
)
#: Thai, kana and Chinese characters are written without spaces, so each counts as a word.
_UNSPACED = re.compile("([\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff])")
_SIGN_FOR_A_LETTER = re.compile(r"[$@](?=[^\W\d])|(?<=[^\W\d])!(?=[^\W\d])")
_SPELLED_OUT = re.compile(r"\b(?:[a-z] ){3,}[a-z]\b", re.IGNORECASE)
_JOINTS = re.compile(r"(?<=\d)(?=\D)|(?<=\D)(?=\d)|(?<=[a-z])(?=[A-Z])")


def in_name(name: str) -> str | None:
    """The first refused word in a player's or a table's name."""
    return _first(name, _filter(lists.NAMES_ONLY, settings.WORD_FILTER, settings.WORD_LIST))


def in_talk(text: str, names: Iterable[str]) -> str | None:
    """The first refused word in a message at a table whose players have these names."""
    borne = set(_words(" ".join(names)).lower().split())
    excused = tuple(word for word in lists.NAMES_ONLY if word in borne)
    return _first(text, _filter(excused, settings.WORD_FILTER, settings.WORD_LIST))


def _first(text: str, finder: ProfanityFilter) -> str | None:
    words = _words(text)
    readings = (
        words,
        _JOINTS.sub(" ", words),
        _SPELLED_OUT.sub(lambda letters: letters[0].replace(" ", ""), words),
    )
    matches = (match for reading in readings for match in finder.find(reading))
    # The library applies its whitelist to single words only, and not to phrases.
    return next((m.matched_text for m in matches if not finder.is_whitelisted(m.word)), None)


def _words(text: str) -> str:
    """Plain letters and digits, with one space between words."""
    bare = _DECORATION.sub("", unicodedata.normalize("NFKD", text))
    seen = "".join(letter for letter in bare if unicodedata.category(letter) != "Cf")
    seen = _SIGN_FOR_A_LETTER.sub(lambda sign: {"$": "s", "@": "a", "!": "i"}[sign[0]], seen)
    kept = (letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in seen)
    return " ".join(_UNSPACED.sub(r" \1 ", unicodedata.normalize("NFC", "".join(kept))).split())


@cache
def _filter(excused: tuple[str, ...], built_in: bool, own: lists.WordList) -> ProfanityFilter:
    finder = ProfanityFilter()
    finder.init(["en"], options=Options(collapse_repeats=True, leetspeak=True))
    finder.add_words(map(_words, lists.LATVIAN))
    finder.add_whitelist([*lists.HARMLESS, *lists.NAMES, *excused])
    if not built_in:
        finder.clear_words()
    finder.add_words(map(_words, own.refused))
    finder.remove_whitelist(map(_words, own.refused))
    finder.add_whitelist(map(_words, own.allowed))
    return finder
