import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def copy_messages(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Every earlier report is of a message, and stays open."""
    connection, report = schema_editor.connection, apps.get_model("games", "Report")
    message = apps.get_model("games", "Message").objects.filter(id=models.OuterRef("message"))
    report.objects.using(connection.alias).update(
        player=message.values("player"),
        player_name=message.values("player__name"),
        table=message.values("table"),
        text=message.values("text"),
        said_at=message.values("at"),
    )
    # PostgreSQL alters no table that has deferred checks waiting.
    connection.check_constraints([report._meta.db_table])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_looking_back"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="message",
            name="hidden_at",
            field=models.DateTimeField(blank=True, help_text="When staff hid it.", null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="closed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="kind",
            field=models.CharField(
                choices=[
                    ("message", "A message"),
                    ("player", "A player"),
                    ("table", "A table's name"),
                ],
                default="message",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="mailed_at",
            field=models.DateTimeField(
                blank=True,
                db_index=True,
                help_text="When the mail to staff is or was due.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="player",
            field=models.ForeignKey(
                help_text="Of a table's name, its host.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="player_name",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="report",
            name="said_at",
            field=models.DateTimeField(blank=True, help_text="The message's time.", null=True),
        ),
        migrations.AddField(
            model_name="report",
            name="table",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.table",
            ),
        ),
        migrations.AddField(
            model_name="report",
            name="text",
            field=models.CharField(
                blank=True, help_text="The message or the name, as it was.", max_length=500
            ),
        ),
        migrations.AlterField(
            model_name="report",
            name="message",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reports",
                to="games.message",
            ),
        ),
        migrations.RunPython(copy_messages, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="report",
            name="player",
            field=models.ForeignKey(
                help_text="Of a table's name, its host.",
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="report",
            index=models.Index(
                condition=models.Q(("closed_at", None)), fields=["-at"], name="report_open"
            ),
        ),
    ]
