"""Queries for the busiest paths. Django takes longer to write SQL than a database to run it.

A `Select` is an ordinary queryset, turned into SQL once. PostgreSQL plans it once too.
"""

from collections.abc import Collection, Sequence
from contextlib import nullcontext
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, Model, QuerySet
from django.db.models.query import RelatedPopulator

Row = TypeVar("Row", bound=Model)
Fields = Sequence[Field[Any, Any]]


class Blank(Expression):
    """Stands in a filter for a value that is given, by this name, each time the query is run."""

    def __init__(self, name: str, kind: type[Field[Any, Any]]) -> None:
        super().__init__(kind())
        self.name = name

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any]]:
        return "%s", (self,)


class Select(Generic[Row]):
    """Filters, ordering, `select_related`, `only` and locks are kept. Annotations are not."""

    def __init__(self, rows: QuerySet[Row]) -> None:
        self._query = rows.query

    def __call__(self, **values: object) -> list[Row]:
        sql, blanks, compiler, converters, populator = self._compiled
        database = connections[DEFAULT_DB_ALIAS]
        params = [
            each.output_field.get_db_prep_value(values[each.name], database)
            if isinstance(each, Blank)
            else each
            for each in blanks
        ]
        with _cursor(database, sql) as cursor:
            cursor.execute(sql, params)
            found = cursor.fetchall()
        rows: list[Row] = []
        for columns in compiler.apply_converters(found, converters):
            populator.populate(columns, rows)
        return rows

    @cached_property
    def _compiled(self) -> tuple[str, Sequence[Any], Any, Any, Any]:
        compiler: Any = self._query.clone().get_compiler(DEFAULT_DB_ALIAS)
        sql, blanks = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        # What builds a related row, with those related to it, builds the main one as well.
        setters = {"local_setter": list.append, "remote_setter": lambda row, rows: None}
        layout = compiler.klass_info | setters | {"from_parent": False}
        # The stubs describe Django 6.1, which takes one more argument.
        populator = RelatedPopulator(layout, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]
        return sql, blanks, compiler, converters, populator


def insert(rows: Sequence[Model], on_conflict: str = "") -> None:
    """Add rows of one model, which the database numbers. They do not learn their ids."""
    if rows:
        _write(*_insertion(type(rows[0]), len(rows), on_conflict), rows)


def update(row: Model, names: Collection[str]) -> None:
    """Write those fields of a row."""
    if names:
        _write(*_updating(type(row), frozenset(names)), [row])


@lru_cache
def _insertion(model: type[Model], count: int, on_conflict: str) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * count)
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES {blanks} {on_conflict}', fields


@lru_cache
def _updating(model: type[Model], names: frozenset[str]) -> tuple[str, Fields]:
    meta = model._meta
    known = {field.attname: field for field in meta.concrete_fields}
    fields = [known[name] for name in sorted(names)]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {columns} WHERE "{meta.pk.column}" = %s'
    return sql, [*fields, meta.pk]


def _write(sql: str, fields: Fields, rows: Sequence[Model]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    params = [
        field.get_db_prep_save(getattr(row, field.attname), database)
        for row in rows
        for field in fields
    ]
    with _cursor(database, sql) as cursor:
        cursor.execute(sql, params)


def _cursor(database: Any, sql: str) -> Any:
    if database.vendor == "postgresql":
        return nullcontext(database.cursor_for(sql))
    return database.cursor()
