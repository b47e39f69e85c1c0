from pathlib import Path

import pytest

from bot.cli.config_files import read_config
from bot.config import Config
from bot.config.documents import ConfigError
from bot.config.loading import parse_config, parse_rules
from bot.config.restraint import restrained

ROOT = Path(__file__).parents[3]
RULE = "rules:\n  - id: a\n    kind: network\n    title: T\n    match: {}\n"
BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join([f'*{chr(ord(name) - 1)}'] * 9)}]\n" for name in "bcdefghij"
)
MERGES = "a: &a0 {x: y}, " + "".join(
    f"a{n}: &a{n + 1} {{<<: [{f'*a{n}, ' * 9}]}}, " for n in range(9)
)
MERGES = f"{{{MERGES}}}"
ECHOES = RULE.format("x") + f"    examples: [&long {'x' * 6000}{', *long' * 100}]"


@pytest.mark.parametrize(
    "source", ["", "---\n", "# Nothing yet.\n", "labels:\n  # prefix: x\nrules:\n"]
)
def test_an_empty_file_means_the_defaults(source):
    assert parse_config(source.encode()) == Config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(encoding):
    text = "mode: label\r\nfooter: Merci, l’équipe\r\ndigest:\r\n  enabled: no\r\n"
    config = parse_config(text.encode(encoding))
    assert (config.mode, config.footer, config.digest.enabled) == (
        "label",
        "Merci, l’équipe",
        False,
    )


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("mode: Comment\ndigest: {day: FRIDAY}", "mode: comment\ndigest: {day: friday}"),
        ("mode: Dry run", "mode: dry-run"),
        ("mode: dry_run", "mode: dry-run"),
        ("labels: {kinds: {Link_Error: Linker}}", "labels: {kinds: {link-error: Linker}}"),
        ("adviser: Off\nannounce_fixes: on", "adviser: false\nannounce_fixes: true"),
        ("digest: off\nlabels: No", "digest: {enabled: false}\nlabels: {enabled: false}"),
        (
            "builtin_rules: {cc.missing-header: off}",
            "builtin_rules: {cc.missing-header: {enabled: no}}",
        ),
        ("digest: {timezone: europe/oslo, hour: 08}", "digest: {timezone: Europe/Oslo, hour: 8}"),
        ("%YAML 1.1\n---\nmode: label\n...\n---\n", "mode: label"),
        ("mode:\tlabel\t# for now\n\t\nfooter: x\t", "mode: label\nfooter: x"),
        ("digest:\n\xa0\xa0hour: 7", "digest: {hour: 7}"),
        ("required_versions: Python", "required_versions: [python]"),
        ("ignore:\n  labels: idea, wont fix", "ignore: {labels: [idea, wont fix]}"),
        ("ignore:\n  titles: Hi, all", "ignore: {titles: ['Hi, all']}"),
        ("ignore:\n  authors:\n  - ada\n  -\n", "ignore: {authors: [ada]}"),
        ("repro: {recipes: {a: {packages: gcc}}}", "repro: {recipes: {a: {packages: [gcc]}}}"),
        (
            RULE.format("x") + "    fixes: Wait, then retry.",
            RULE.format("x") + "    fixes: ['Wait, then retry.']",
        ),
        (
            RULE.format("x") + "    role: Cause\n    fixes: {text: Wait., when: {os: macOS}}",
            RULE.format("x") + "    fixes: [{text: Wait., when: {os: [macos]}}]",
        ),
        (
            "shared: &a {kind: network, title: T}\nx-more: {b: &b {title: U, match: x}}\n"
            "rules:\n  - {id: a, <<: [*a, *b]}",
            RULE.format("x"),
        ),
        (
            "x-base: &a {day: friday, hour: 1}\ndigest: {hour: 2, <<: *a}",
            "digest: {day: friday, hour: 2}",
        ),
    ],
)
def test_what_has_one_meaning_is_accepted(written, meant):
    assert parse_config(written.encode()) == parse_config(meant.encode())


@pytest.mark.parametrize(
    "source",
    [
        "- {id: a, match: 404, near: }",
        "id: a\nmatch: 404",
        "mode: x\nrules: [{id: a, match: '404'}]",
    ],
)
def test_a_file_of_rules_is_read_as_a_config_is(source):
    assert [(it.id, it.match) for it in parse_rules(source.encode("utf-16"))] == [("a", ("404",))]


def test_a_mistake_in_a_file_of_rules_has_its_line():
    with pytest.raises(ConfigError, match=r"line 4: rules\.0\.kind: Input should be"):
        parse_rules(b"rules:\n- id: a\n  match: b\n  kind: c")


@pytest.mark.parametrize(
    ("source", "line", "reason"),
    [
        ("mode: comment\n\nlables: {}", 3, "unknown key lables; did you mean labels?"),
        ("labels:\n  kinds:\n    linker: x", 3, "labels.kinds.linker: Input should be"),
        ("mode: loud", 1, "'comment', 'label' or 'dry-run'"),
        ("mode: label\nmode: comment", 2, "given twice"),
        ("threshold: 80", 1, "less than or equal to 1"),
        ("supported_versions:\n  python: 3.10", 2, "not a version range"),
        ("digest:\n  timezone: Mars/Olympus", 2, "not a time zone"),
        ("required_versions: {python: 3}", 1, "should be a valid string"),
        ("digest:\n\tday: friday", 2, "indent with spaces"),
        ("mode: label\n---\nmode: comment", 3, "a second document"),
        ("digest:\n  <<: friday", 2, "should point to keys"),
        ("digest: &a {<<: *a}", 1, "nested too deeply"),
        pytest.param(MERGES, 1, "too many values", id="merges"),
        ("mode: label\nrules: [", 2, "not YAML"),
        ("- mode", 1, "should be keys with values"),
        ("false", 1, "should be keys with values"),
        (RULE.format("'(?<=a)b'"), 5, "no RE2 pattern"),
        (RULE.format("x") + "    examples: [y]", 2, "misses its example"),
        (RULE.format("x") + "    fixes: ['Run `{nothing}`']", 2, "nothing"),
        (RULE.format("x") + RULE.format("y").removeprefix("rules:\n"), 6, "two rules"),
        ("extends: configs", 1, "did you mean _extends?"),
        ("mode: label\n_extends: configs@main", 2, "_extends: write a repository's name"),
        ("_extends: 'configs:../other.yml'", 1, "_extends: write a repository's name"),
        ("project_team: the build people", 1, "not a team or a login"),
        ("unsupported_platforms:\n  - windows\n  - amiga", 3, "not a platform"),
        ("builtin_rules:\n  cc.mising-header: {enabled: no}", 2, "did you mean cc.missing-header?"),
        ("builtin_rules:\n  cc.missing-header: {fixes: ['Get `{nothing}`']}", 2, "nothing"),
        ("builtin_rules:\n  cc.missing-header: {kind: network}", 2, "unknown key"),
        ("a: &a [*a]", 1, "nested too deeply"),
        pytest.param(BOMB, 1, "too many values", id="aliases"),
        pytest.param(ECHOES, 6, "with its aliases written out", id="long aliases"),
        ('mode: label\nlabels: {prefix: "\\U00110000"}', 2, "no character"),
        ('mode: label\nlabels: {prefix: "\\UFFFFFFFF"}', 2, "no character"),
        (RULE.format('"\\ud800"'), 5, "no character"),
        ('"\\udfff": 1', 1, "no character"),
    ],
)
def test_a_mistake_is_refused_with_its_line_and_reason(source, line, reason):
    with pytest.raises(ConfigError) as caught:
        parse_config(source.encode())
    (problem,) = caught.value.problems
    assert reason in problem.reason
    assert problem.line == line


@pytest.mark.parametrize(
    ("broken", "kept"),
    [
        ("mode: comment  # or mode: label\nrules: [", ""),
        ("\ufeffMode: 'Label'\r\nrules: [", "mode: label"),
        ("{mode: label, rules: [}", "mode: label"),
        ("labels:\n  enabled: no\nrules: [", "labels: {enabled: false}"),
        ("builtin_rules:\n  nonsense: {enabled: no}", ""),
        ("digest: off\nrules: [", "digest: {enabled: false}"),
        ("mode: off", "mode: dry-run"),
        ("mdoe: dry_run", "mode: dry-run"),
        ("adviser: no\ndigets:\n  enabled: false", "adviser: false\ndigest: {enabled: false}"),
    ],
)
def test_a_broken_file_gets_only_what_asks_for_less(broken, kept):
    for encoding in ("utf-8", "utf-16"):
        found = restrained(Config(), broken.encode(encoding))
        assert found.model_dump() == parse_config(kept.encode()).model_dump()


def test_the_example_is_valid():
    assert read_config(ROOT / "examples/buildmedic.yml").rules
