import uuid

import django.utils.timezone
from django.db import migrations, models

import games.models.table


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("type", models.CharField(max_length=24)),
                ("at", models.DateTimeField()),
                ("round", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "by",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("player", "Player"),
                            ("bot", "Bot"),
                            ("early_finish", "Early Finish"),
                        ],
                        max_length=16,
                    ),
                ),
                ("waiting_for", models.JSONField(blank=True, default=list)),
                (
                    "data",
                    models.JSONField(blank=True, default=dict, help_text="What everybody may see."),
                ),
                (
                    "private",
                    models.JSONField(
                        blank=True, default=dict, help_text="What only one seat may see."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("dealer", models.PositiveSmallIntegerField()),
                ("passing", models.CharField(max_length=16)),
                ("hands", models.JSONField(help_text="As dealt, by seat.")),
                ("passes", models.JSONField(help_text="By the seat that passed them.")),
                (
                    "plays",
                    models.JSONField(blank=True, default=list, help_text="In the order played."),
                ),
                ("shooter", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "points",
                    models.PositiveSmallIntegerField(help_text="Hearts and the queen taken."),
                ),
                ("score", models.SmallIntegerField(help_text="After any moon or bonus.")),
                ("total", models.SmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("bot", models.CharField(blank=True, max_length=16)),
                ("entropy", models.CharField(blank=True, max_length=64)),
                ("total", models.SmallIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "visibility",
                    models.CharField(
                        choices=[("private", "Private"), ("public", "Public")],
                        default="private",
                        max_length=16,
                    ),
                ),
                ("invite", models.CharField(default=games.models.table.new_invite, max_length=32)),
                (
                    "rules",
                    models.JSONField(
                        help_text="Every house rule, defaults filled in. Never changed."
                    ),
                ),
                ("turn_seconds", models.PositiveIntegerField(blank=True, null=True)),
                ("secret", models.CharField(default=games.models.table.new_secret, max_length=64)),
                (
                    "deals",
                    models.JSONField(
                        blank=True, default=list, help_text="Prepared rounds, hands by seat."
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("seating", "Seating"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="open",
                        max_length=16,
                    ),
                ),
                (
                    "seq",
                    models.PositiveIntegerField(
                        default=0, help_text="The number of the latest event."
                    ),
                ),
                (
                    "draw",
                    models.JSONField(
                        blank=True, default=list, help_text="The drawn cards, by seat."
                    ),
                ),
                (
                    "batch_start",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="The first of the rounds now on the table."
                    ),
                ),
                ("rounds_scored", models.PositiveSmallIntegerField(default=0)),
                ("winners", models.JSONField(blank=True, default=list)),
                (
                    "waiting",
                    models.JSONField(blank=True, default=list, help_text="The open turns."),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        blank=True, help_text="When the server must next act.", null=True
                    ),
                ),
                ("swept_at", models.DateTimeField(blank=True, null=True)),
                (
                    "failures",
                    models.PositiveIntegerField(
                        default=0, help_text="How many times in a row the server has failed to act."
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                (
                    "active_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="The time of the last event."
                    ),
                ),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Trick",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("leader", models.PositiveSmallIntegerField()),
                ("cards", models.JSONField(help_text="Clockwise from the leader.")),
                ("winner", models.PositiveSmallIntegerField()),
                ("points", models.PositiveSmallIntegerField()),
            ],
        ),
    ]
