import json
from argparse import ArgumentParser
from collections.abc import Iterator
from io import TextIOWrapper
from itertools import chain
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games.rules.replay import Discrepancy, verify


class Command(BaseCommand):
    help = "Replay a record, or a file of one record a line, and check every move, score and deal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "record", type=Path, help="a file saved from /tables/{id}/record, or the admin's export"
        )

    def handle(self, *args: Any, record: Path, **options: Any) -> None:
        records = rounds = deals = 0
        try:
            for where, found in tqdm(_records(record), unit=" records", delay=2, disable=None):
                try:
                    verdict = verify(found)
                except Discrepancy as error:
                    raise CommandError(f"{where}{error}") from error
                records, rounds = records + 1, rounds + verdict.rounds
                deals += verdict.deals_checked
        except OSError as error:
            raise CommandError(f"Cannot read {record}: {error.strerror}") from error
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{record} is not JSON: {error}") from error
        if records > 1:
            self.stdout.write(f"Records: {records}.")
        self.stdout.write(f"Rounds replayed: {rounds}. Every move and score is right.")
        self.stdout.write(f"Deals that follow from the secret: {deals}.")
        if deals < rounds:
            self.stdout.write("The others were prepared, or the secret is not shown yet.")


def _records(path: Path) -> Iterator[tuple[str, object]]:
    """Each record, after the words that place it in a file of many, which is never held whole."""
    with path.open("rb") as file:
        text = TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "surrogatepass")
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
