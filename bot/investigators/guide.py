"""What the project's own docs say about the error, or about a step that would have avoided it."""

from collections.abc import Iterator

from bot.facts import Facts
from bot.memory import instructions, steps
from bot.memory.actions import installs_in
from bot.records.claims import Claim, Strength
from bot.records.history import is_container
from classifiers.diagnosis import Finding

# A step that was left out leaves something missing. It doesn't make code wrong.
_OF_A_SKIPPED_STEP = ("missing-dependency", "build-config", "load-error")


def investigate(facts: Facts) -> Iterator[Claim]:
    if facts.cause:
        yield from _on_the_error(facts, facts.cause)
    if facts.diagnosis.asks_for_environment and (paths := facts.docs.recipes):
        containers = [path for path in paths if is_container(path)]
        values = {"paths": (*containers[:1], *paths[len(containers) :][:1]), "at": facts.docs.at}
        yield Claim(
            "guide.environment", "context", "likely", "observed", values, is_news=not facts.cause
        )
    if doc := instructions.fitting_section(facts.docs.sections, facts.diagnosis):
        link = {"doc": doc, "at": facts.docs.at}
        key = f"doc/{doc.path}#{doc.anchor}"
        yield Claim("guide.doc", "context", "likely", "observed", link, key, is_news=False, order=9)


def _on_the_error(facts: Facts, cause: Finding) -> Iterator[Claim]:
    sections, at, diagnosis = facts.docs.sections, facts.docs.at, facts.diagnosis
    strength: Strength = "likely" if facts.is_sure_of_remedy else "guess"
    if doc := instructions.section_on_error(sections, diagnosis):
        key, cites = f"doc/{doc.path}#{doc.anchor}", (facts.file_url(doc.path),)
        yield Claim(
            "guide.covered", "fix", "likely", "observed", {"doc": doc, "at": at}, key, cites
        )
    if install := instructions.install_command(sections, diagnosis):
        yield Claim(
            "guide.install",
            "fix",
            strength,
            "observed",
            {"install": install, "at": at},
            key=f"doc/{install.source.path}#{install.source.anchor}",
            cites=(facts.file_url(install.source.path),),
            order=2,
            category="install",
            steps=(f"apt install {install.package}",),  # any installer's counts
            action=installs_in(install.command),
            refutes=("install",),  # the project's own command replaces the tables'
        )
    if cause.kind in _OF_A_SKIPPED_STEP and (
        gap := steps.left_out(sections, diagnosis, facts.issue.body)
    ):
        cites = (facts.file_url(gap.step.source.path),)
        yield Claim(
            "guide.step", "fix", strength, "observed", {"gap": gap, "at": at}, cites=cites, order=3
        )
