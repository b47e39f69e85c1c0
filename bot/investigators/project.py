"""What the repository's own files say: where the error is, its docs, and the versions it pins."""

from collections.abc import Iterator
from urllib.parse import quote

from bot.facts import Facts
from bot.memory import instructions, pins
from bot.memory.project import is_container, recipes
from bot.records.claims import Claim
from classifiers.paths import path_in_repository
from classifiers.reading.sources import enclosing_name, is_build_script


def investigate(facts: Facts) -> Iterator[Claim]:
    yield from _docs(facts)
    yield from _pins(facts)
    yield from _place(facts)


def _docs(facts: Facts) -> Iterator[Claim]:
    if not facts.memory:
        return
    sections, diagnosis = facts.memory.sections(), facts.diagnosis
    install = instructions.install_command(sections, diagnosis)
    if install:
        yield Claim(
            "project.install",
            "fix",
            "likely",
            "observed",
            {"install": install},
            category="install",
            refutes=("install",),  # the project's own command replaces the tables'
        )
    doc = instructions.fitting_section(sections, diagnosis)
    if doc and not (install and install.source == doc):
        yield Claim("project.doc", "context", "likely", "observed", {"doc": doc}, is_news=False)
    if diagnosis.asks_for_environment and (paths := recipes(facts.memory.paths())):
        containers = [path for path in paths if is_container(path)]
        values = {"paths": (*containers[:1], *paths[len(containers) :][:1])}
        yield Claim("project.environment", "context", "likely", "observed", values)


def _pins(facts: Facts) -> Iterator[Claim]:
    # They say nothing about building somebody else's package.
    if not facts.memory or facts.diagnosis.owner == "dependency":
        return
    # On a tool's own tracker, the version in a report is of the product and not of its builder.
    product = facts.repo_name.partition("/")[2].lower()
    wanted = [pin for pin in facts.memory.pins() if pin.tool != product]
    for mismatch in pins.mismatches(wanted, facts.diagnosis):
        key = f"pin/{mismatch.pin.tool}"
        yield Claim("project.pin", "context", "likely", "observed", {"mismatch": mismatch}, key)


def _place(facts: Facts) -> Iterator[Claim]:
    if not (facts.cause and facts.cause.locations and facts.repo_url):
        return
    if (files := facts.reported_files) is None:
        return
    for place in facts.cause.locations:
        if path := path_in_repository(place.path, files.paths, facts.repo_name):
            url = f"{facts.repo_url}/blob/{files.commit}/{quote(path)}#L{place.line}"
            source = files.read(path) if is_build_script(path) else None
            values = {
                "url": url,
                "place": f"{path}:{place.line}",
                "ref": files.ref,
                "enclosing": source and enclosing_name(path, source, place.line),
            }
            yield Claim(
                "project.place", "place", "likely", "observed", values, cites=(url,), is_news=False
            )
            return
