import json
import re
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, FileIO, TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Any

import ijson
from django.core.management import BaseCommand, CommandError
from django.utils.encoding import force_str
from tqdm import tqdm

from games.rules.replay import WITHHELD, Discrepancy, verify

PIECE_BYTES = 64 * 1024
#: One of these keys comes early in a player's export, even if it was sorted. No record has them.
EXPORT_KEY = re.compile(r'"(devices|records)"\s*:')


class Command(BaseCommand):
    help = "Replay the records in a file, and check every move, score and deal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "record",
            type=Path,
            help="a file saved from /tables/{id}/record or /me/export, or the admin's export",
        )

    def handle(self, *args: Any, record: Path, **options: Any) -> None:
        records = rounds = deals = sealed = withheld = 0
        try:
            for where, found in tqdm(_records(record), unit=" records", delay=2, disable=None):
                if isinstance(found, dict) and found.get("format") == WITHHELD:
                    withheld += 1
                    continue
                try:
                    verdict = verify(found)
                except Discrepancy as error:
                    raise CommandError(f"{where}{error}") from error
                records, rounds = records + 1, rounds + verdict.rounds
                deals += verdict.deals_checked
                sealed += verdict.sealed
        except OSError as error:
            raise CommandError(f"Cannot read {record}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{record} is not JSON: {error}") from error
        if records != 1:
            self.stdout.write(f"Records: {records}.")
        outcome = "Every move and score is right." if rounds else "There was no move to check."
        self.stdout.write(f"Rounds replayed: {rounds}. {outcome}")
        self.stdout.write(f"Deals that follow from the secret: {deals}.")
        if deals < rounds:
            self.stdout.write("The others were prepared, or the secret is not shown yet.")
        if sealed:
            self.stdout.write(
                f"Records of sealed deals: {sealed}. Other tables play the same deals, so their "
                "secret is not shown yet. Save them again once the contest or the day has ended."
            )
        if withheld:
            self.stdout.write(
                f"Tables left out of the file, as their deals are sealed: {withheld}."
            )


def _records(path: Path) -> Iterator[tuple[str, object]]:
    """Yield each record with a label that says where it is. A file of many is read in pieces."""
    with BufferedReader(FileIO(path), PIECE_BYTES) as file:
        head = file.peek()
        text = TextIOWrapper(file, json.detect_encoding(head), "surrogatepass")
        is_export = EXPORT_KEY.search(head.decode(text.encoding, "ignore"))
        yield from _in_export(text) if is_export else _in_lines(text)


def _in_export(text: TextIOWrapper) -> Iterator[tuple[str, object]]:
    in_utf_8 = ijson.from_iter(map(str.encode, iter(partial(text.read, PIECE_BYTES), "")))
    number = 0
    try:
        for number, found in enumerate(ijson.items(in_utf_8, "records.item", use_float=True), 1):
            table = f" (table {found.get('id')!r:.40})" if isinstance(found, dict) else ""
            yield f"record {number}{table}, ", found
    except ijson.JSONError as error:
        # The parser gives its message as bytes if the text that it quotes ends within a letter.
        why = force_str(error.args[0], errors="replace").splitlines()[0]
        where = f"after record {number}" if number else "before the end of its first record"
        raise ValueError(f"it is cut off or damaged {where} ({why})") from error


def _in_lines(text: TextIOWrapper) -> Iterator[tuple[str, object]]:
    start = ""
    while not start.strip() and (line := text.readline()):
        start += line
    try:
        first = json.loads(start)
    except json.JSONDecodeError:
        yield "", json.loads(start + text.read())  # One record, over many lines.
        return
    at = len(start.rstrip().split("\n"))
    later = ((number, line) for number, line in enumerate(text, at + 1) if line.strip())
    second = next(later, None)
    yield f"line {at}, " if second else "", first
    for number, line in chain([second] if second else [], later):
        try:
            yield f"line {number}, ", json.loads(line)
        except json.JSONDecodeError as error:
            raise ValueError(f"{error.msg}: line {number} column {error.pos + 1}") from error
