"""Our corrections to the English list of glin-profanity, and reading the operator's list."""

import re
from pathlib import Path
from typing import NamedTuple


def _entries(text: str) -> tuple[str, ...]:
    """The words and phrases of a list. Lines, commas, semicolons and tabs all separate them."""
    lines = (line.partition("#")[0] for line in text.splitlines())
    cells = (cell.strip().strip("\"'“”") for line in lines for cell in re.split("[,;\t]", line))
    return tuple(filter(None, map(str.strip, cells)))


#: Never refused: mild oaths, and words with an everyday sense, such as the "big black" queen.
HARMLESS = _entries("""
    bareback, bastardized, big black, bs, cornhole, domination, escort, eunuch, girl on, god damn,
    grope, hard core, hardcore, hoe, how to kill, huge fat, jelly donut, lmfao, mf, mr hands, omfg,
    pegging, playboy, poof, sadism, scat, shrimping, simp, skeet, snatch, snowballing, spunk, suck,
    sucks, swinger, tainted love, taste my, tied up, tight white, tongue in a, twinkie, wtf, xx, xxx
""")

#: Never refused, since people have these as a given name or a surname.
NAMES = _entries("""
    bastardo, boner, butt, cum, cumming, dick, guro, hooker, kinky, lolita, poon, quim, santorum,
    semen, shota, tit
""")

#: Real names too, but insults when they are said. They are allowed in names, and in talk at a table
#: where somebody has that name.
NAMES_ONLY = _entries("""
    anal, bastard, cock, cocks, coon, coons, fuk, gook, kike, kunt, nazi, negro, paki, porn, prick,
    swastika, wank
""")

#: By language, its everyday words that are listed in English, at least without their accents. They
#: are allowed to somebody who uses the site in that language. In Latvian, "ass" is sharp.
EVERYDAY = {"lv": _entries("ass, nazi, nazis, rāpe, špics")}

#: Refused words that the library lacks. Its list has no Latvian. Both lists are model-written.
MORE_ENGLISH = _entries("""
    arse, asses, bitchy, chink, dickhead, dumbfuck, f*ck, fag, fck, fucked, fuckhead, fuckoff,
    fuckwit, fuckyou, heil hitler, kill yourself, motherfucking, niggaz, pussies, shithole,
    shitting, slutty, sonofabitch, wanker, wanking, whore
""")
LATVIAN = _entries("""
    bļaģ, dirsa, dirsā, dirst, izpisies, kuce, mauka, maukas, nahuj, pediņš, pidars, pimpis, pizda
""")


class WordList(NamedTuple):
    refused: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()

    @classmethod
    def read(cls, file: Path) -> "WordList":
        """An entry that begins with ! is allowed. A file not in UTF-8 is a `UnicodeError`."""
        text = file.read_text("utf-8-sig")
        if "\0" in text:
            raise UnicodeError("This is UTF-16, or not text.")
        entries = _entries(text)
        return cls(
            refused=tuple(entry for entry in entries if not entry.startswith("!")),
            allowed=tuple(entry[1:] for entry in entries if entry.startswith("!")),
        )
