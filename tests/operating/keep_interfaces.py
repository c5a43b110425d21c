"""Keeps this release's OpenAPI document and Python names, for later releases to be held to.

python -m tests.operating.keep_interfaces
"""

import ast
import json
import re
import shutil
from importlib.metadata import version
from pathlib import Path

import yaml

from tests.support.service import ROOT

INTERFACES = Path(__file__).with_name("interfaces")
PACKAGES = ("clubs", "common", "games", "hearts_site", "notices", "players")
#: It cannot be imported without PyTorch, which the tests do not install.
LEFT_OUT = "games.bots.training.tensors"


def read(file):
    return yaml.load(file.read_text(), yaml.CSafeLoader)


def names_in(body):
    """What a module defines at its top, and the methods of its classes."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield node.name
        if isinstance(node, ast.ClassDef):
            methods = (
                m for m in node.body if isinstance(m, ast.FunctionDef | ast.AsyncFunctionDef)
            )
            yield from (f"{node.name}.{method.name}" for method in methods)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            yield from (
                name.id
                for target in getattr(node, "targets", None) or [node.target]
                for name in ast.walk(target)
                if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)
            )


def public_names():
    """A line for each module."""
    for file in sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if ".migrations" not in module and module != LEFT_OUT:
            names = dict.fromkeys(names_in(ast.parse(file.read_bytes()).body))
            public = (name for name in names if not re.search(r"(^|\.)_", name))
            yield " ".join([f"{module}:", *public]) + "\n"


def always_given():
    """For each shape of an answer, the fields that its first release required."""
    first = {}
    for document in map(read, sorted(INTERFACES.glob("*/openapi.yaml"), reverse=True)):
        shapes = document["components"]["schemas"]
        waiting = [
            each["responses"] for path in document["paths"].values() for each in path.values()
        ]
        names = set()
        while waiting:
            found = (
                set(re.findall(r"schemas/(\w+)", json.dumps(waiting.pop(), default=str))) - names
            )
            names |= found
            waiting += [shapes[name] for name in found]
        # A shape that is merged from variants gets its required fields from theirs.
        own = (name for name in names if "x-variants" not in shapes[name])
        first |= {name: shapes[name]["required"] for name in own if "required" in shapes[name]}
    return first


if __name__ == "__main__":
    target = INTERFACES / version("hearts-server")
    if target.exists():
        raise SystemExit(f"{target} is there already, and a release's interfaces never change.")
    target.mkdir()
    shutil.copy(ROOT / "docs/openapi.yaml", target)
    (target / "names.txt").write_text("".join(public_names()))
    shapes = sorted(always_given().items())
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(fields)}" for name, fields in shapes)
    (ROOT / "hearts_site/always_given.json").write_text(f"{{\n{lines}\n}}\n")
