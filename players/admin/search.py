"""What was typed into a search box."""

import re
import unicodedata
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils.text import smart_split

MOST_WORDS, LONGEST_WORD = 8, 254


class Word(NamedTuple):
    text: str

    @property
    def pattern(self) -> str:
        """For `iregex`: SQLite's `icontains` knows the letter case of ASCII only."""
        return re.escape(self.text)

    @property
    def as_id(self) -> Q:
        """Matches the row whose id is this word, begins with its first group, or is in its link."""
        if whole := re.search(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", self.text, re.I):
            return Q(id=UUID(whole[0]))
        if re.fullmatch(r"[0-9a-f]{8}", self.text, re.I):
            return Q(id__range=(UUID(self.text + "0" * 24), UUID(self.text + "f" * 24)))
        return Q()


def words(typed: str) -> list[Word]:
    """Each must be found. Words in double quotes count as one."""
    split = (word.strip('"') for word in smart_split(unicodedata.normalize("NFC", typed)))
    return [Word(word[:LONGEST_WORD]) for word in split if word][:MOST_WORDS]
