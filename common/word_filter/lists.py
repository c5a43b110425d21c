"""Our corrections to the English list of badwords-py, and reading the operator's list."""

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
    abortion, balls, bareback, bestial, big black, bloody, bum, cornhole, crap, crappy, dammit,
    damn, damned, damnit, domination, escort, eunuch, flange, girl on, god damn, god damned, godamn,
    goddam, goddammit, goddamn, goddamned, goddamnit, grope, hard core, hardcore, hell, how to kill,
    huge fat, jelly donut, masochist, mr hands, pegging, playboy, poof, poop, s&m, sadism, sadist,
    scat, screwing, sexuality, shrimping, skeet, snatch, snowballing, spunk, suck, sucks, swinger,
    tainted love, taste my, tied up, tight white, tongue in a, twinkie, xxx
""")

#: Never refused, since people have these as a given name or a surname.
NAMES = _entries("""
    bastardo, boner, butt, cipa, cok, coq, cum, cummer, cumming, dick, dicks, dik,
    diks, dink, duche, dyke, dykes, fanny, guro, hooker, hore, horny, kinky, kock, lolita, lust,
    mong, pecker, poon, quim, santorum, semen, shat, shota, spac, tit, titt, wang
""")

#: Real names too, but insults when they are said. They are allowed in names, and in talk at a table
#: where somebody has that name.
NAMES_ONLY = _entries("""
    anal, cock, cocks, coon, coons, fagot, fuc, fuk, fux, gook, jap, kike, kunt, nazi, negro,
    paki, porn, prick, wank
""")

#: The library has no Latvian list. This short one is model-written.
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
