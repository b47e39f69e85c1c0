"""The real errors of a build's log: no warning, no note, and nothing that a probe printed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import re2

from classifiers import analyse
from classifiers.advice.pick import Pick
from classifiers.advice.quoting import quote
from classifiers.advice.refining import refined
from classifiers.analysis import Analysis
from classifiers.diagnosis import Kind
from classifiers.likeness.keys import Portrait
from classifiers.reading.cleaning import without_colours
from classifiers.reading.condensing import KEPT, LINE_COST
from classifiers.reading.messages import whole_message
from classifiers.reading.patterns import PatternSet
from classifiers.reading.report import Line, Report
from classifiers.rules.loading import builtin_rule_set
from classifiers.rules.matcher import Hit, RuleSet
from classifiers.rules.schema import Rule
from classifiers.signature import signature

_FENCE = "`" * 12
_MAX_UNREAD = 20_000  # different errors, in the parts of a long log that reading leaves out
_MAX_REREAD = 10
_AROUND = 4_000  # characters
_REACH = 30  # lines between an error and the word of make that it doesn't count

_OF_A_COMPILER_OR_LINKER = (
    r"(?:\w:\d+|\w\(\d+(?:,\d+)?\) ?): (?:fatal )?error\b|undefined reference to|"
    r"multiple definition of|\b(?:ld|gold|lld|mold)(?:-\d+)?: (?:(?:fatal )?error: |cannot find )|"
    r"recompile with -fPI|\", referenced from:|error LNK\d"
)
_UNREAD = re2.compile(_OF_A_COMPILER_OR_LINKER.encode())
_SIGNS = PatternSet(
    {
        "error": rf"{_OF_A_COMPILER_OR_LINKER}|CMake Error\b|^configure: error: |"
        r"\*\*\* .*Stop\.|ninja: error: |^error(?:\[E\d+\])?: |^\[ERROR\] \S+:\[\d|: error TS\d|"
        r"(?:cc|\+\+|clang|cc1|cc1plus)(?:-\d+)?: (?:fatal |internal compiler )?error: |"
        r"^\S+\.go:\d+:\d+: |^ERROR: (?:No matching dist|/\S+:\d+:\d+: )|meson\.build:[\d:]+ ERROR",
        "aside": r"^(?:[^=\s]\S* ){0,2}(?:warning|note|remark)(?: \w+\d)?: |^\d* *\| ",
        "probe": r"\bconftest\b|\bcmTC_|cmTryCompileExec|/CMake(?:Tmp|Scratch)/|"
        r"/meson-private/|/_configtest\.",
        "fatal probe": r"not able to compile a simple test|compiler cannot create executables",
        "ignored": r"Error \d+ \(ignored\)",
        "stopped": r"\*\*\* |^FAILED: |^ninja: ",
        "function": r"[Ii]n function [`'‘]",
    }
)


@dataclass(frozen=True)
class LogError:
    report: Report
    index: int
    hits: Sequence[Hit]  # of the rules that explain its message, the winner first
    kind: Kind | None = None
    known_keys: Sequence[str] = ()

    @cached_property
    def signatures(self) -> tuple[str, ...]:
        """Its own first, and then those that it would have under other rules, or none."""
        ruled = (signature(self.report, hit.index, hit.rule, hit.groups) for hit in self.hits)
        return tuple(dict.fromkeys([*self.known_keys, *ruled, signature(self.report, self.index)]))

    @property
    def text(self) -> str:
        return quote(self.report.lines, self.index, self.hits[0].rule if self.hits else None)

    def is_like(self, likeness: Collection[str]) -> bool:
        portrait = Portrait.at(self.report.lines, self.index, self.signatures)
        return not portrait.offered().isdisjoint(likeness)


class BuildLog:
    def __init__(self, log: str, command: str = "", rules: Sequence[Rule] = ()) -> None:
        self._log, self._command, self._rules = log, command, rules

    @cached_property
    def analysis(self) -> Analysis:
        command = " ".join(self._command.split())
        body = f"{_FENCE}\n$ {command}\n{self._log.replace(_FENCE, '')}\n{_FENCE}"
        return analyse("Build fails", body, rules=self._rules)

    def errors(self) -> Iterator[LogError]:
        """The likeliest cause first. Of a very long log, those in the parts that reading keeps."""
        report, pick = self.analysis.situation.report, self.analysis.pick
        cause, lines = self.analysis.diagnosis.cause, report.lines
        signs = [_SIGNS.found_in(line.text) for line in lines]
        labelled = [n for n, found in enumerate(signs) if "error" in found and _counts(signs, n)]
        if cause and pick:
            is_fatal = not labelled or any("fatal probe" in found for found in signs)
            is_real = _counts(signs, pick.index) or (is_fatal and "probe" in signs[pick.index])
            if is_real or pick.is_own:
                hits = [Hit(pick.rule, pick.index, pick.groups, 0)] if pick.rule else []
                yield LogError(report, pick.index, hits, cause.kind, cause.keys)
        own, texts = RuleSet(self._rules), [line.text for line in lines]
        # A header's error comes again for each file that includes it. CMake's heads are alike.
        firsts = {n if "CMake" in texts[n] else texts[n]: n for n in reversed(labelled)}
        for index in sorted(firsts.values()):
            hits = own.hits_at(texts, index) + builtin_rule_set().hits_at(texts, index)
            if not hits or hits[0].rule.role not in ("decoy", "wrapper"):
                hits = _explaining(lines, texts, index, own)
                yield LogError(report, index, hits, hits[0].rule.kind if hits else None)

    def lesser_causes(self) -> Iterator[LogError]:
        """The other lines that may well be the cause, even if they aren't called errors."""
        report = self.analysis.situation.report
        indexes = {line.number: index for index, line in enumerate(report.lines)}
        for finding in self.analysis.diagnosis.findings[1:]:
            if not _SIGNS.found_in(report.lines[indexes[finding.line]].text) & {"aside", "probe"}:
                yield LogError(report, indexes[finding.line], (), finding.kind, finding.keys)

    def error_like(self, likeness: Collection[str]) -> LogError | None:
        parts = (BuildLog(part, rules=self._rules) for part in self._parts_like(likeness))
        for logs in ([self], islice(parts, _MAX_REREAD)):
            for log in logs:
                if found := next((e for e in log.errors() if e.is_like(likeness)), None):
                    return found
        return None

    def _parts_like(self, likeness: Collection[str]) -> Iterator[str]:
        """Stretches of a long log, each around a line that by itself looks like the failure."""
        if (
            len(self._log) < KEPT // LINE_COST
        ):  # so short that it was read whole, whatever its lines
            return
        log, end = without_colours(self._log).encode(errors="replace"), 0
        seen: set[bytes] = set()
        while len(seen) < _MAX_UNREAD and (found := _UNREAD.search(log, end)):
            start = log.rfind(b"\n", 0, found.start()) + 1
            end = log.find(b"\n", found.end()) + 1 or len(log)
            if (line := log[start:end]) in seen:
                continue
            seen.add(line)
            if not Portrait.of_text(line.decode(errors="replace")).offered().isdisjoint(likeness):
                yield log[max(start - _AROUND, 0) : end + _AROUND].decode(errors="replace")


def _counts(signs: Sequence[set[str]], index: int) -> bool:
    above = signs[index - 1] if index else set()
    if signs[index] & {"aside", "probe"} or {"probe", "function"} <= above:
        return False
    ends = (found for found in signs[index : index + _REACH] if found & {"ignored", "stopped"})
    return "ignored" not in next(ends, ())


def _explaining(lines: Sequence[Line], texts: Sequence[str], index: int, own: RuleSet) -> list[Hit]:
    span = whole_message(lines, index) if "CMake Error" in texts[index] else [index]
    hits = [
        hit for rules in (own, builtin_rule_set()) for n in span for hit in rules.hits_at(texts, n)
    ]
    if len(span) > 1 and (whole := refined(Pick(index, "build-config"), lines)).rule:
        hits.insert(0, Hit(whole.rule, index, whole.groups, 0))
    return [hit for hit in hits if hit.rule.role in ("cause", "generic")]
