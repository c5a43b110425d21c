from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_join_codes"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="round",
            name="round_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="score",
            name="score_in_range",
        ),
        migrations.RemoveConstraint(
            model_name="seat",
            name="seat_at_the_table",
        ),
        migrations.RemoveConstraint(
            model_name="trick",
            name="trick_in_range",
        ),
        migrations.AlterField(
            model_name="result",
            name="points",
            field=models.IntegerField(help_text="The sum of the seat's scores."),
        ),
        migrations.AlterField(
            model_name="score",
            name="points",
            field=models.PositiveSmallIntegerField(help_text="The penalty cards taken."),
        ),
        migrations.AlterField(
            model_name="score",
            name="total",
            field=models.IntegerField(),
        ),
        migrations.AlterField(
            model_name="seat",
            name="total",
            field=models.IntegerField(default=0),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.CheckConstraint(
                condition=models.Q(("dealer__lt", 6), ("number__range", (1, 100))),
                name="round_in_range",
            ),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.CheckConstraint(
                condition=models.Q(("points__lte", 2600), ("seat__lt", 6)), name="score_in_range"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__lt", 6)), name="seat_at_the_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="trick",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("leader__lt", 6), ("number__range", (1, 17)), ("winner__lt", 6)
                ),
                name="trick_in_range",
            ),
        ),
    ]
