"""`make docs`: writes the config's JSON schema, and from it the docs' tables of keys."""

import json
import re
from pathlib import Path

from bot.config import Config

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = Config.model_json_schema()
MODELS = SCHEMA["$defs"] | {"Config": SCHEMA}

_TABLE = re.compile(r"(?s)(<!-- keys of (\w+) -->\n).*?(<!-- end of keys -->)")


def pages():
    """What each file should hold."""
    texts = {path: path.read_text(encoding="utf-8") for path in DOCS.glob("*.md")}
    tabled = {name for text in texts.values() for _, name, _ in _TABLE.findall(text)}
    return {DOCS / "buildmedic.schema.json": json.dumps(SCHEMA, indent=2) + "\n"} | {
        path: _TABLE.sub(lambda it: f"{it[1]}\n{_table(it[2], tabled)}\n{it[3]}", text)
        for path, text in texts.items()
    }


def _table(model, tabled):
    rows = ["| key | default | meaning |", "|---|---|---|"]
    for key, field in keys_of(model, tabled):
        values = next((it["enum"] for it in field.get("anyOf", [field]) if "enum" in it), [])
        unnamed = any(f"`{value}`" not in field["description"] for value in values)
        choice = f" It is one of {', '.join(f'`{it}`' for it in values)}." * unnamed
        meaning = f"{field['description']}{choice}".replace("|", r"\|")
        rows.append(f"| `{key}` | {_default(field)} | {meaning} |")
    return "".join(f"{row}\n" for row in rows)


def keys_of(model, tabled=(), prefix=""):
    """A section's keys follow it, unless it has a table of its own."""
    for name, field in MODELS[model]["properties"].items():
        yield prefix + name, field
        for section in set(re.findall(r'"#/\$defs/(\w+)"', json.dumps(field))).difference(tabled):
            by_name = {"additionalProperties", "patternProperties"} & field.keys()
            yield from keys_of(section, tabled, f"{prefix}{name}{'.NAME' if by_name else ''}.")


def _default(field):
    if "default" not in field:
        return "required"
    value = field["default"]
    if value in (None, "") or isinstance(value, dict | list):
        return ""
    is_plain = isinstance(value, str) and ":" not in value
    return f"`{value if is_plain else json.dumps(value)}`"


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
