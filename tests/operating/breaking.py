"""The differences between two OpenAPI documents that would break a client of the older one."""

#: For each limit on what a client sends, whether a new value is stricter than the old.
LIMITS = {
    **dict.fromkeys(("maximum", "maxLength", "maxItems"), lambda old, new: new < old),
    **dict.fromkeys(("minimum", "minLength", "minItems"), lambda old, new: new > old),
    "pattern": lambda old, new: new != old,
}


def breaks(old, new):
    """Yields a sentence for each."""
    comparison = Comparison(old, new)
    for path, methods in old["paths"].items():
        for method, before in methods.items():
            if after := new["paths"].get(path, {}).get(method):
                yield from comparison.operations(f"{method} {path}", before, after)
            else:
                yield f"{method} {path} is gone"


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def operations(self, where, old, new):
        if old["operationId"] != new["operationId"]:
            yield f"{where} has another id"
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield f"{where} takes fewer kinds of credentials"
        yield from self.schemas(f"{where} parameters", _parameters(old), _parameters(new), True)
        sent = [each.get("requestBody", {}) for each in (old, new)]
        if sent[1].get("required") and not sent[0].get("required"):
            yield f"{where} needs a body"
        yield from self.bodies(f"{where} request", *sent, sent=True)
        for status, answer in old["responses"].items():
            if status in new["responses"]:
                yield from self.bodies(f"{where} {status}", answer, new["responses"][status])
            else:
                yield f"{where} no longer answers {status}"

    def bodies(self, where, old, new, sent=False):
        for media_type, before in old.get("content", {}).items():
            if not (after := new.get("content", {}).get(media_type)):
                yield f"{where} is no longer {media_type}"
                continue
            yield from self.schemas(where, before["schema"], after["schema"], sent)
            yield from (
                f"{where} has lost the code {code}" for code in _codes(before) - _codes(after)
            )

    def schemas(self, where, old, new, sent):
        """A client may go on sending all that it could, and is still given all that it was."""
        old, new = _resolved(self.old, old), _resolved(self.new, new)
        narrow, wide = (old, new) if sent else (new, old)
        if _type(old) != _type(new):
            yield f"{where} has another type"
        if narrow.get("nullable") and not wide.get("nullable"):
            yield f"{where} has changed in whether it may be null"
        if (known := _values(new)) and not _values(old) <= known:
            yield f"{where} has lost a value"
        if "enum" in new and "enum" not in old:
            yield f"{where} has become a closed list"
        for name in set(wide.get("required", ())) - set(narrow.get("required", ())):
            yield f"{where}.{name} has changed in whether it is required"
        for key, stricter in LIMITS.items() if sent else ():
            if key in new and (key not in old or stricter(old[key], new[key])):
                yield f"{where} has a stricter {key}"
        after = _parts(new)
        for name, before in _parts(old).items():
            if name in after:
                yield from self.schemas(f"{where}.{name}", before, after[name], sent)
            else:
                yield f"{where}.{name} is gone"


def _resolved(document, schema):
    if "$ref" in schema:
        return document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    own = {key: value for key, value in schema.items() if key != "allOf"}
    for part in schema.get("allOf", ()):
        own = _resolved(document, part) | own
    return own


def _type(schema):
    # A choice between objects is an object.
    return "object" if "discriminator" in schema else schema.get("type"), schema.get("format")


def _values(schema):
    """Those of a closed list, or the known values of an open string."""
    return set(schema.get("enum") or schema.get("x-extensible-enum", ())) - {None}


def _parts(schema):
    inner = {key: schema[key] for key in ("items", "additionalProperties") if key in schema}
    if "x-items" in schema:
        inner["items"] = schema["x-items"]
    variants = [{"$ref": reference} for reference in schema.get("x-variants", {}).values()]
    options = {each.get("$ref", each.get("type")): each for each in schema.get("oneOf", variants)}
    parts = schema.get("properties", {}) | inner | options
    return {name: part for name, part in parts.items() if isinstance(part, dict)}


def _parameters(operation):
    """As one object. A parameter that takes a list still takes one value."""
    named = {f"{each['in']} {each['name']}": each for each in operation.get("parameters", ())}
    return {
        "properties": {n: each["schema"].get("items", each["schema"]) for n, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def _codes(content):
    values = [example["value"] for example in content.get("examples", {}).values()]
    return {value["code"] for value in values if isinstance(value, dict) and "code" in value}
