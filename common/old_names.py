"""Where the modules, functions and classes of earlier releases are now.

A program that was written against a release can go on importing its names. When you move or rename
something that has been released, add a line to one of the two tables. Our own code uses neither.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

#: Each old module, with its name today. An entry for a package also covers its submodules.
MODULES = {
    "games.access": "games.state.access",
    "games.admin.deeds": "games.admin.action_forms",
    "games.admin.finding": "games.admin.filters",
    "games.admin.story": "games.admin.game_page",
    "games.admin.trouble": "games.admin.stuck_tables",
    "games.agenda": "games.reading.agenda",
    "games.bell": "games.actions.task_queue",
    "games.clock": "games.state.clock",
    "games.export": "games.reading.export",
    "games.news": "games.actions.news",
    "games.notices.story": "games.notices.mail_text",
    "games.perspective": "games.reading.perspective",
    "games.presets": "games.state.presets",
    "games.problems": "games.state.problems",
    "games.record": "games.reading.record",
    "games.snapshot": "games.state.snapshot",
    "games.statistics": "games.reading.statistics",
    "games.waiting": "games.state.waiting",
    "hearts_site.bodies": "hearts_site.server.bodies",
    "hearts_site.embedded": "hearts_site.server.embedded",
    "hearts_site.health": "hearts_site.monitoring.health",
    "hearts_site.logs": "hearts_site.monitoring.logs",
    "hearts_site.metrics": "hearts_site.monitoring.metrics",
    "hearts_site.postgresql": "common.fast_sql.postgresql",
    "hearts_site.requests": "hearts_site.monitoring.requests",
    "hearts_site.threads": "hearts_site.server.threads",
    "hearts_site.traffic": "hearts_site.monitoring.traffic",
    # This is what `from players.notices import failures` asks for.
    "notices.failures": "common.delivery_errors",
    "players.api.notice_bodies": "notices.api.bodies",
    "players.api.notice_pages": "notices.api.pages",
    "players.api.notice_shapes": "notices.api.shapes",
    "players.api.notice_urls": "notices.api.urls",
    "players.api.notices": "notices.api.views",
    "players.breaker": "common.breaker",
    "players.cache": "common.cache",
    "players.limits": "common.limits",
    "players.models.notices": "notices.models",
    "players.notices": "notices",
    "players.notices.failures": "common.delivery_errors",
    "players.prepared": "common.fast_sql.statements",
    "players.rest": "common.rest",
}

#: For each module, by its name today: the names that it no longer defines, and what they are called
#: now. `module:name` points into another module.
NAMES = {
    "common.fast_sql.statements": {"Blank": "Placeholder"},
    "games.actions.change": {"Change.tell": "Change.add_untyped_event"},
    "games.actions.results": {
        name: f"games.actions.ratings:{name}" for name in ("MODEL", "qualifies_for_rating")
    },
    "games.actions.schedule": {
        name: f"games.actions.sweeping:{name}"
        for name in ("LONGEST_PUT_OFF", "RESEND_AFTER", "SWEEP_SIZE", "claim_overdue", "put_off")
    },
    "games.actions.talk": {"report": "games.actions.reports:report_message"},
    "games.actions.task_queue": {"ring": "enqueue", "ring_on_commit": "enqueue_on_commit"},
    "games.admin.exports": {
        name: f"games.reading.record:{name}" for name in ("logger", "record_of")
    },
    "games.admin.game_page": {"Story": "Narration", "tell": "context"},
    "games.admin.people": {"ReportAdmin": "games.admin.reports:ReportAdmin"},
    "games.admin.setup": {"prepare": "create_historian_group"},
    "games.admin.stuck_tables": {
        name: f"games.reading.lateness:{name}"
        for name in ("DAMAGE", "GRACE", "is_stale", "last_sweep", "overdue_since")
    },
    "games.models.people": {
        "IdempotencyKey": "games.models.requests:IdempotencyKey",
        "MatchLock": "games.models.requests:MatchLock",
        "Rating": "games.models.results:Rating",
        "Result": "games.models.results:Result",
    },
    "games.models.talk": {"Report": "games.models.report:Report"},
    "games.notices.mail_text": {"tell": "describe"},
    "games.stream.listeners": {
        name: f"games.stream.messages:{name}" for name in ("HEARTBEAT", "message")
    },
    "notices.transports.mail": {"logger": "common.smtp:logger"},
    "players.admin.accounts": {"AccountDeed": "AccountActionForm"},
    "players.admin.base": {"Deed": "ActionForm"},
}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, module = name.rpartition(".")
        if name in MODULES:
            return ModuleSpec(name, _Alias(MODULES[name]))
        # The old package is already an alias of the new one, so its `__name__` is the new name.
        if name.startswith(_OLD_PACKAGES) and PathFinder.find_spec(name, path):
            return ModuleSpec(name, _Alias(f"{sys.modules[package].__name__}.{module}"))
        if name in NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None


_OLD_PACKAGES = tuple(f"{name}." for name in MODULES)


class _Alias(Loader):
    """Gives the very module that has the new name, so that its code is never run twice."""

    def __init__(self, new_name: str) -> None:
        self.new_name = new_name

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.new_name)


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        names = {
            old: new if ":" in new else f"{self.name}:{new}"
            for old, new in NAMES[self.name].items()
        }

        # Old names are looked up on first use, since their new module may import this one.
        def look_up(name: str) -> Any:
            if name not in names:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            return resolve_name(names[name])

        vars(module)["__getattr__"] = look_up
        for old, new in names.items():
            if "." in old:
                owner, method = old.split(".")
                setattr(vars(module)[owner], method, resolve_name(new))
