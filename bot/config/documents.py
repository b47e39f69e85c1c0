"""Reads YAML as people write it, and keeps each value's line."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from bot.errors import BuildmedicError
from classifiers.reading.decoding import decode

MAX_BYTES = 500_000
MAX_VALUES = 100_000  # aliases can make a small file huge
MAX_DEPTH = 20
_NO_CHARACTER = "an escape stands for no character"

Place = tuple[str | int, ...]
_Pairs = dict[str, tuple[yaml.Node, yaml.Node]]


@dataclass(frozen=True)
class Problem:
    line: int
    reason: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.reason}"


class ConfigError(BuildmedicError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("; ".join(map(str, problems)))
        self.problems = problems


class Document:
    """Scalars stay text, or `3.10` would become 3.1. What has no value is as good as absent."""

    def __init__(self, source: bytes) -> None:
        if len(source) > MAX_BYTES:
            raise ConfigError(Problem(1, f"the file is over {MAX_BYTES:,} bytes"))
        if (text := decode(source)) is None:
            raise ConfigError(Problem(1, "a binary file, not text"))
        self._lines: dict[Place, int] = {(): 1}
        self._values = self._characters = 0
        root = _compose(text.replace("\xa0", " "))  # a copy from a web page is indented by these
        self.data = self._read(root, ()) if root else None
        pairs = root.value if isinstance(root, yaml.MappingNode) else ()
        # The keys at the top that may be there only to hold what aliases repeat.
        self.templates = {
            key.value
            for key, value in pairs
            if key.value.startswith(("x-", ".")) or text.startswith("&", value.start_mark.index)
        }

    def line_of(self, place: Place) -> int:
        return self._lines.get(place) or self.line_of(place[:-1])

    def _read(self, node: yaml.Node, place: Place) -> Any:
        self._count(self._lines.setdefault(place, _line(node)), len(place))
        if isinstance(node, yaml.SequenceNode):
            items = (item for item in node.value if not _is_null(item))
            return [self._read(item, (*place, index)) for index, item in enumerate(items)]
        if not isinstance(node, yaml.MappingNode):
            return None if _is_null(node) else self._text(node)
        pairs = {name: it for name, it in self._pairs(node, 0).items() if not _is_null(it[1])}
        self._lines |= {(*place, name): _line(key) for name, (key, _) in pairs.items()}
        return {name: self._read(value, (*place, name)) for name, (_, value) in pairs.items()}

    def _pairs(self, node: yaml.Node, depth: int) -> _Pairs:
        """A mapping's own keys outrank those that `<<` brings, and of those the first does."""
        self._count(_line(node), depth)
        if not isinstance(node, yaml.MappingNode):
            raise ConfigError(Problem(_line(node), "<< should point to keys with values"))
        own: _Pairs = {}
        merged: _Pairs = {}
        for key, value in node.value:
            self._count(_line(key), depth)
            if key.tag.endswith(":merge"):
                for base in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    for name, pair in self._pairs(base, depth + 1).items():
                        merged.setdefault(name, pair)
            elif not isinstance(key, yaml.ScalarNode):
                raise ConfigError(Problem(_line(key), "a key must be a plain name"))
            elif self._text(key) in own:
                raise ConfigError(Problem(_line(key), f"the key {key.value} is given twice"))
            else:
                own[key.value] = key, value
        return merged | own

    def _count(self, line: int, depth: int) -> None:
        self._values += 1
        if self._values > MAX_VALUES or depth > MAX_DEPTH:
            raise ConfigError(Problem(line, "too many values, or nested too deeply"))

    def _text(self, node: yaml.Node) -> str:
        text = str(node.value)
        self._characters += len(text)
        if self._characters > MAX_BYTES:
            reason = f"with its aliases written out, the file is over {MAX_BYTES:,} bytes"
            raise ConfigError(Problem(_line(node), reason))
        try:
            text.encode()
        except UnicodeEncodeError:  # half of a surrogate pair
            raise ConfigError(Problem(_line(node), _NO_CHARACTER)) from None
        return text


class _Loader(yaml.SafeLoader):
    def scan_to_next_token(self) -> None:
        """YAML forbids a tab only as indentation, but PyYAML does between any two tokens."""
        super().scan_to_next_token()
        while self.peek() == "\t":
            length = 1
            while self.peek(length) in " \t":
                length += 1
            is_blank = self.peek(length) in "#\r\n\0"
            if self.allow_simple_key and not (is_blank or self.flow_level):
                raise ConfigError(Problem(self.line + 1, "not YAML: indent with spaces, not tabs"))
            self.forward(length)
            super().scan_to_next_token()


def _compose(text: str) -> yaml.Node | None:
    """Its one document. A `---` that nothing follows makes no second one."""
    try:
        loader = _Loader(text)
        roots = [root for root in _documents(loader) if not _is_null(root)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ConfigError(Problem(line, f"not YAML: {error.problem}")) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise ConfigError(Problem(line, f"not YAML: {error.reason}")) from None
    except RecursionError:
        raise ConfigError(Problem(1, "nested too deeply")) from None
    except (ValueError, OverflowError):  # PyYAML doesn't check an escape's range
        raise ConfigError(Problem(loader.line + 1, _NO_CHARACTER)) from None
    if roots[1:]:
        raise ConfigError(Problem(_line(roots[1]), "a second document: remove the --- before it"))
    return roots[0] if roots else None


def _documents(loader: _Loader) -> Iterator[yaml.Node]:
    while loader.check_node():
        if root := loader.get_node():
            yield root


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line + 1)


def _is_null(node: yaml.Node) -> bool:
    return node.tag.endswith(":null")
