import secrets

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_codes(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Give each open table a join code of its own."""
    tables = apps.get_model("games", "Table").objects.using(schema_editor.connection.alias)
    waiting = list(tables.filter(status="open").only("id"))
    codes: set[str] = set()
    while len(codes) < len(waiting):
        codes.add("".join(secrets.choice("234679FHKMRWXY") for _ in range(8)))
    for table, code in zip(waiting, codes, strict=True):
        table.code = code
    tables.bulk_update(waiting, ["code"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0007_moderation")]

    operations = [
        migrations.AddField(
            model_name="table",
            name="code",
            field=models.CharField(
                blank=True,
                db_default="",
                default="",
                help_text="Seats anybody while it is open.",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="may_be_rated",
            field=models.BooleanField(
                db_default=True, default=True, help_text="Off if the host wants no rating."
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "open"), models.Q(("code", ""), _negated=True)),
                fields=("code",),
                name="table_code",
            ),
        ),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
    ]
