"""Where in the repository the error is."""

from collections.abc import Iterator
from urllib.parse import quote

from bot.facts import Facts
from bot.records.claims import Claim
from classifiers.paths import path_in_repository
from classifiers.reading.sources import enclosing_name, is_build_script


def investigate(facts: Facts) -> Iterator[Claim]:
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
