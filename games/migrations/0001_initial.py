import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.table


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("players", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DefaultOrders",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="default_orders",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("orders", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name_plural": "default orders",
            },
        ),
        migrations.CreateModel(
            name="MatchLock",
            fields=[
                ("preset", models.CharField(max_length=24, primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="rating",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                (
                    "value",
                    models.IntegerField(
                        help_text="What is shown, and what the leaderboard goes by."
                    ),
                ),
                ("games", models.PositiveIntegerField(default=0)),
            ],
            options={
                "indexes": [models.Index(fields=["-value", "-player"], name="rating_leaderboard")],
            },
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
                ("pause_weekends", models.BooleanField(default=False)),
                (
                    "time_zone",
                    models.CharField(
                        default="UTC", help_text="Whose weekends count.", max_length=64
                    ),
                ),
                (
                    "hints",
                    models.BooleanField(
                        blank=True, help_text="If unset, decided at the start.", null=True
                    ),
                ),
                ("rated", models.BooleanField(default=False, help_text="Decided at the start.")),
                (
                    "preset",
                    models.CharField(
                        blank=True, help_text="Only if left unchanged.", max_length=24
                    ),
                ),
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
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.table",
                    ),
                ),
            ],
            options={
                "permissions": [
                    ("repair_table", "Can repair a table"),
                    ("see_hands", "Can see the hands of a round under way"),
                ],
            },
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
                (
                    "orders",
                    models.JSONField(blank=True, default=dict, help_text="Private to the seat."),
                ),
                (
                    "seen_seq",
                    models.PositiveIntegerField(default=0, help_text="The last event looked at."),
                ),
                (
                    "away",
                    models.BooleanField(
                        default=False, help_text="The stand-in plays without waiting."
                    ),
                ),
                (
                    "missed_at",
                    models.DateTimeField(
                        blank=True,
                        help_text="When a clock first ran out since the player last acted.",
                        null=True,
                    ),
                ),
                (
                    "paused_until",
                    models.DateTimeField(blank=True, help_text="The end of a holiday.", null=True),
                ),
                ("substitute_invite", models.CharField(blank=True, max_length=32)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.table",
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
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "place",
                    models.PositiveSmallIntegerField(
                        help_text="From 1. Equal totals share a place."
                    ),
                ),
                ("won", models.BooleanField()),
                (
                    "forfeited",
                    models.BooleanField(help_text="Left, or at a rated table was away too much."),
                ),
                ("rounds", models.PositiveSmallIntegerField()),
                ("points", models.SmallIntegerField(help_text="The sum of the seat's scores.")),
                ("moons", models.PositiveSmallIntegerField()),
                ("queens", models.PositiveSmallIntegerField()),
                ("rating_before", models.IntegerField(blank=True, null=True)),
                ("rating_after", models.IntegerField(blank=True, null=True)),
                ("at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="games.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=500)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="games.table",
                    ),
                ),
            ],
        ),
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
                            ("orders", "Orders"),
                            ("bot", "Bot"),
                            ("stand_in", "Stand In"),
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
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="events",
                        to="games.table",
                    ),
                ),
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
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tricks",
                        to="games.round",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Avoidance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(choices=[("mute", "Mute"), ("block", "Block")], max_length=8),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="avoided_by",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="avoids",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("player", "other", "kind"), name="avoidance_once"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("player", models.F("other")), _negated=True),
                        name="avoidance_of_another",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("starts_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holidays",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("ends_at__gte", models.F("starts_at"))),
                        name="holiday_in_order",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="IdempotencyKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=255)),
                (
                    "fingerprint",
                    models.CharField(help_text="A hash of the route and the body.", max_length=64),
                ),
                ("created_id", models.CharField(max_length=36)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "key"), name="key_used_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=500)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "message",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.message",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("message", "reporter"), name="report_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("queued_at", models.DateTimeField()),
                (
                    "decisions",
                    models.JSONField(
                        blank=True, help_text="Null until a worker is done.", null=True
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "seat"), name="review_once")
                ],
            },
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
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="scores",
                        to="games.round",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("round", "seat"), name="score_written_once"),
                    models.CheckConstraint(
                        condition=models.Q(("points__lte", 26), ("seat__lt", 4)),
                        name="score_in_range",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="table_due"
            ),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["visibility", "status", "-created_at"], name="table_lobby"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["-created_at"], name="table_newest"),
        ),
        migrations.AddIndex(
            model_name="table",
            index=models.Index(fields=["status", "-created_at"], name="table_newest_by_status"),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("status__in", ["open", "seating", "playing", "finished", "abandoned"])
                ),
                name="table_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("ended_at", None), ("status__in", ("open", "seating", "playing"))),
                    models.Q(
                        models.Q(("status__in", ("open", "seating", "playing")), _negated=True),
                        ("ended_at__isnull", False),
                    ),
                    _connector="OR",
                ),
                name="table_ended_unless_live",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="seat_taken_once"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("table", "player"), name="seat_one_for_each_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__lt", 4)), name="seat_at_the_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("bot", ""), ("player__isnull", False)),
                    models.Q(("player", None), models.Q(("bot", ""), _negated=True)),
                    _connector="OR",
                ),
                name="seat_player_or_bot",
            ),
        ),
        migrations.AddIndex(
            model_name="round",
            index=models.Index(
                condition=models.Q(("shooter__isnull", False)), fields=["table"], name="round_moon"
            ),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="round_dealt_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("dealer__lt", 4), ("number__range", (1, 100))),
                name="round_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("table", "player"), name="result_once"),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("type", "joined")),
                fields=["player", "table"],
                name="event_joined",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("type", "joined")),
                fields=["table", "player"],
                name="event_joiners",
            ),
        ),
        migrations.AddIndex(
            model_name="event",
            index=models.Index(
                condition=models.Q(("by", "stand_in")), fields=["table"], name="event_stand_in"
            ),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.UniqueConstraint(fields=("table", "seq"), name="event_numbered_once"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.CheckConstraint(
                condition=models.Q(("seq__gte", 1)), name="event_counts_from_one"
            ),
        ),
        migrations.AddConstraint(
            model_name="trick",
            constraint=models.UniqueConstraint(fields=("round", "number"), name="trick_taken_once"),
        ),
        migrations.AddConstraint(
            model_name="trick",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("leader__lt", 4), ("number__range", (1, 13)), ("winner__lt", 4)
                ),
                name="trick_in_range",
            ),
        ),
    ]
