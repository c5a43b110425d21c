"""Reports that were made with release 0.1.0 open whole."""

import pytest

from tests.operating.dump_release import RELEASES
from tests.operating.test_releases import load_postgresql, load_sqlite

SHOW = """
from games.models import Report
report = Report.objects.get()
said = report.message
copied = (report.player, report.player_name, report.table, report.text, report.said_at)
print(copied == (said.player, said.player.name, said.table, said.text, said.at))
print(report.kind, report.reason, report.closed_at)
"""


@pytest.mark.parametrize(
    "engine", ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)]
)
def test_an_old_report_gets_a_copy_of_its_message(service, engine):
    schema = "" if engine == "sqlite" else "public."
    (dump := service.folder / "dump.sql").write_text(
        (RELEASES / f"0.1.0/{engine}.sql").read_text("utf-8")
        + f"""
        INSERT INTO {schema}games_report (reason, at, message_id, reporter_id)
        SELECT 'Rude', at, id, player_id FROM {schema}games_message LIMIT 1;
        """,
        "utf-8",
    )
    (load_sqlite if engine == "sqlite" else load_postgresql)(service, dump)

    service.run("hearts migrate", check=True)

    shown = service.run(["hearts", "shell", "--no-imports", "--command", SHOW])
    assert shown.stdout.split() == ["True", "message", "Rude", "None"], shown.stderr
