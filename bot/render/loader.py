"""Loads templates that were compiled before."""

import marshal
import sys
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import jinja2

from classifiers.derived import derived_bytes

# What a template compiles to depends on the environment's options and filters, and on Jinja.
_CODE = (*sorted(Path(__file__).parent.glob("*.py")), Path(jinja2.__file__))


class PackageLoader(jinja2.PackageLoader):
    def load(
        self,
        environment: jinja2.Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,
    ) -> jinja2.Template:
        source, path, _ = self.get_source(environment, name)
        code = derived_bytes(
            f"template-{name.replace('/', '-')}.{sys.implementation.cache_tag}",
            (Path(path), *_CODE),
            lambda: marshal.dumps(environment.compile(source, name, name)),
        )
        return environment.template_class.from_code(environment, marshal.loads(code), globals or {})
