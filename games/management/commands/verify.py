import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.rules.replay import Discrepancy, verify


class Command(BaseCommand):
    help = "Replay a record and check every move, score and deal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("record", type=Path, help="a file saved from /tables/{id}/record")

    def handle(self, *args: Any, record: Path, **options: Any) -> None:
        try:
            verdict = verify(json.loads(record.read_bytes()))
        except OSError as error:
            raise CommandError(f"Cannot read {record}: {error.strerror}") from error
        except Discrepancy as error:
            raise CommandError(error) from error
        except (ValueError, RecursionError) as error:
            raise CommandError(f"{record} is not JSON: {error}") from error
        self.stdout.write(f"Rounds replayed: {verdict.rounds}. Every move and score is right.")
        self.stdout.write(f"Deals that follow from the secret: {verdict.deals_checked}.")
        if verdict.deals_checked < verdict.rounds:
            self.stdout.write("The others were prepared, or the secret is not shown yet.")
