"""With a real engine, of whose images `prune` is shown only those that the test has made."""

import io
import tarfile
import time
from contextlib import suppress
from types import SimpleNamespace
from uuid import uuid4

import pytest
from docker.errors import APIError, NotFound

from bot.deadline import Deadline
from bot.repro.containers import pruning
from bot.repro.containers.engine import connect
from bot.repro.images import preparing as images
from bot.repro.images.pulling import get_image
from bot.settings.builds import BuildSettings
from tests.engine import needs_engine

pytestmark = needs_engine

DAY = 24 * 3600


class Shelf:
    """Images of just under 1 MB, a clock, and a pull that makes its image here."""

    def __init__(self, monkeypatch):
        self.client, self.made, self.now = connect(), [], time.time()
        self.prefix = f"buildmedic-test/{uuid4().hex[:12]}-"
        listing = self.client.api.images
        self.client.api.images = lambda **how: [
            image for image in listing(**how) if image["Id"] in self.made
        ]
        self.client.api.pull = lambda name, **_: [{"status": self.make(name).id}]
        for module in ("containers.pruning", "images.pulling"):
            monkeypatch.setattr(f"bot.repro.{module}.time", SimpleNamespace(time=lambda: self.now))

    def make(self, name):
        with tarfile.open(fileobj=(file := io.BytesIO()), mode="w") as tar:
            member = tarfile.TarInfo(uuid4().hex)
            member.size = 900_000
            tar.addfile(member, io.BytesIO(bytes(member.size)))
        self.client.api.import_image_from_data(file.getvalue(), name)
        return self._noted(self.client.images.get(name))

    def derive(self, base):
        container = self.client.containers.create(base.id, ["true"], network_mode="none")
        try:
            return self._noted(container.commit(*images._tag(uuid4().hex).split(":")))
        finally:
            container.remove()

    def get(self, name):
        settings = BuildSettings(allowed_images="*")
        return get_image(self.client, settings, self.prefix + name, Deadline.for_run(1))

    def left_after_pruning(self, images_mb):
        pruning.prune(self.client, BuildSettings(images_mb=images_mb))
        return {image["Id"] for image in self.client.api.images(all=True)}

    def _noted(self, image):
        self.made.append(image.id)
        return image


@pytest.fixture
def shelf(monkeypatch):
    shelf = Shelf(monkeypatch)
    yield shelf
    for name in reversed(shelf.made):
        with suppress(NotFound):
            shelf.client.images.remove(name, force=True)


def test_the_least_recently_used_go_first_and_the_operators_never(shelf):
    own = shelf.make(f"{shelf.prefix}own")
    assert shelf.get("own") == own
    pruning.note_use(own)
    used_again, oldest, adopted = map(shelf.get, ("a", "b:1", "c"))
    adopted.tag(f"{shelf.prefix}kept")
    shelf.now += DAY
    newer = shelf.get("d")
    shelf.now += DAY
    pruning.note_use(used_again)
    shelf.now += DAY
    kept = {own.id, adopted.id}
    assert shelf.left_after_pruning(4) == kept | {used_again.id, oldest.id, newer.id}
    assert shelf.left_after_pruning(2) == kept | {used_again.id, newer.id}
    assert shelf.left_after_pruning(1) == kept | {used_again.id}
    assert shelf.left_after_pruning(0) == kept


def test_what_a_container_a_run_or_another_image_needs_stays(shelf):
    held, base = shelf.get("held"), shelf.get("base")
    derived = shelf.derive(base)
    container = shelf.client.containers.create(held.id, ["true"], network_mode="none")
    try:
        shelf.now += DAY
        pruning.note_use(derived)
        assert shelf.left_after_pruning(0) == {held.id, base.id, derived.id}
        shelf.now += DAY
        assert shelf.left_after_pruning(0) == {held.id}
        assert shelf.get("held") == held
    finally:
        container.remove()


def test_what_was_built_before_last_week_goes_even_with_room_to_spare(shelf):
    base = shelf.get("base")
    shelf.derive(base)
    shelf.now += 15 * DAY
    assert shelf.left_after_pruning(100) == {base.id}


def test_a_tag_is_pulled_again_after_a_week_unless_it_is_the_operators(shelf):
    own, first = shelf.make(f"{shelf.prefix}own:1"), shelf.get("rust:1")
    shelf.now += 6 * DAY
    assert shelf.get("rust:1") == first
    shelf.now += 2 * DAY
    assert (second := shelf.get("rust:1")) != first
    assert (shelf.get("rust:1"), shelf.get("own:1")) == (second, own)
    assert shelf.left_after_pruning(1) == {own.id, second.id}

    def fail(*_, **__):
        raise APIError("The registry is down.")

    shelf.client.api.pull = fail
    shelf.now += 8 * DAY
    assert shelf.get("rust:1") == second
