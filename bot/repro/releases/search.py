"""Finds the release with which a failure began, and proves the pin that keeps it out."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

import re2

from bot.errors import Obstacle
from bot.records.repro import Attempt, FixTrial, Installer, Recipe, Release
from bot.repro.releases import remedies
from bot.repro.releases.installers import installer_of, moment, pin_problem, stamp, with_listing
from bot.repro.releases.listing import Change, Listing, changes, newest, read_listing
from bot.repro.workbench import Workbench

MAX_BUILDS = 24
_FOR_PINS = 5  # of those, kept back from the bisecting
_MAX_SUSPECTS = 3  # that are tried by a pin each
_LOOKS_BEYOND = 2  # further errors, after which it no longer looks for a later date that builds
_MAX_STARTS = 4  # dates that are tried for one that builds
_LAST_MONTH = timedelta(days=30)
_STEP_BACK = timedelta(days=180)
_UPLOADING = timedelta(hours=6)  # a release's files come one by one
_SECOND = timedelta(seconds=1)
_WORD = re2.compile(r"@?[\w./-]+")
_NO_RELEASE = "No release of a dependency explains it"

Place = tuple[str | None, str | None]  # a commit, or None for an empty folder, and its name


@dataclass(frozen=True)
class Finding:
    release: Release | None = None
    trials: tuple[FixTrial, ...] = ()  # the pin's, and if that fails the date's
    note: str | None = None  # why no release is named


@dataclass(frozen=True)
class _Probe:
    date: datetime
    attempt: Attempt
    listing: Listing


def find_release(
    bench: Workbench,
    recipe: Recipe,
    commit: str | None,
    label: str | None,
    *,
    worked: Place | None = None,
) -> Finding | None:
    """For a recipe that reproduced. None when it uses none of the installers, or has no network.

    `worked` is a commit that once built and now fails alike, with its name. The dates are then
    tried on that one. The pin is always proved on `commit`.
    """
    installer = installer_of(recipe)
    if not (installer and bench.plan.network and bench.has_time):
        return None
    search = _Search(bench, recipe, installer, (commit, label), worked or (commit, label))
    try:
        return search.name(*search.narrow(*search.ends()))
    except Obstacle as obstacle:
        return Finding(note=str(obstacle))


@dataclass
class _Search:
    bench: Workbench
    recipe: Recipe
    installer: Installer
    reported: Place
    probed: Place
    builds: int = 0

    def ends(self) -> tuple[_Probe, _Probe]:
        """A date that builds, and a later one that has the failure."""
        now = datetime.now(UTC).replace(microsecond=0)
        bad = self._probe(moment(self.recipe.as_of) if self.recipe.as_of else now)
        if bad.attempt.verdict != "reproduced":
            raise Obstacle("No release was looked for, since the failure didn't come again.")
        if not bad.listing:
            raise Obstacle("No release is suspected: the versions are locked, or have no dates.")
        own = self._own_date(bad.listing)
        date = own if own and own < bad.date else bad.date - _LAST_MONTH
        latest, too_early = newest(bad.listing), None
        is_old = bool(latest and latest <= date)  # that date would give the same build
        for _ in range(0 if is_old else _MAX_STARTS):
            probe = self._probe(date)
            if probe.attempt.verdict == "builds":
                return probe, bad
            if probe.attempt.verdict == "reproduced":
                bad = probe
            else:
                too_early = date
            if not too_early:
                break
            date = too_early + (bad.date - too_early) / 2
        if too_early:
            raise Obstacle("No release was found: at earlier dates it fails for other reasons.")
        # It failed alike at the first date. One step back tells an old failure from a recent one.
        probe = self._probe(date - _STEP_BACK)
        if probe.attempt.verdict != "builds":
            raise Obstacle(f"{_NO_RELEASE}: it doesn't build as of {probe.date:%Y-%m-%d} either.")
        return probe, bad

    def narrow(self, good: _Probe, bad: _Probe) -> tuple[_Probe, _Probe | None, _Probe]:
        """Bisects the releases that differ. A probe with another error is neither end.

        Between the two ends, it returns the earliest such probe.
        """
        others: list[_Probe] = []
        looks = _LOOKS_BEYOND
        while self.builds < MAX_BUILDS - _FOR_PINS and self.bench.has_time:
            cuts = _cuts(_between(good, bad))
            if others:
                first = others[0]
                nearer = _cuts(_between(good, first)) if first.listing else cuts
                beyond = [cut for cut in cuts if cut > others[-1].date and looks]
                cuts = [cut for cut in nearer if cut < first.date] or beyond
            if not cuts:
                break
            probe = self._probe(cuts[(len(cuts) - 1) // 2])
            if probe.attempt.verdict == "builds":
                good, looks = probe, _LOOKS_BEYOND
            elif probe.attempt.verdict == "reproduced":
                bad = probe
            else:
                looks -= bool(others and probe.date > others[-1].date)
                others = sorted([*others, probe], key=lambda other: other.date)
            others = [other for other in others if good.date < other.date < bad.date]
        return good, next(iter(others), None), bad

    def name(self, good: _Probe, other: _Probe | None, bad: _Probe) -> Finding:
        """An error may change its words, so a release that brought another one can be the cause.

        It is named only if its pin mends the reported failure.
        """
        if other and other.attempt.verdict == "different-failure":
            with suppress(Obstacle):
                found = self._finding(good, other)
                if found.trials and found.trials[0].attempt.verdict == "builds":
                    return found
        found = self._finding(good, bad)
        is_mended = any(trial.attempt.verdict == "builds" for trial in found.trials)
        if is_mended or self.probed != self.reported:
            return found
        dated = self.recipe.model_copy(update={"as_of": stamp(good.date)})
        return replace(found, trials=(*found.trials, *remedies.date(dated, good.attempt)))

    def _finding(self, good: _Probe, bad: _Probe) -> Finding:
        left = _between(good, bad)
        change = self._culprit(left, bad)
        is_first = [other.name for other in left].count(change.name) == 1
        pinned, package = self._pinned(change, is_first=is_first), good.listing[change.name]
        trials = []
        if self._can_try(pinned):
            attempt = self._build(f"Proving the pin `{pinned.pins[-1]}`", pinned, self.reported)
            trials.append(remedies.pin(pinned, change.name, attempt, is_direct=package.is_direct))
        release = Release(
            installer=self.installer,
            name=change.name,
            good=str(change.replaces),
            bad=str(change.version),
            published=stamp(change.published),
            is_first=is_first,
            has_other_error=bad.attempt.verdict != "reproduced",
            is_build_dependency=change.replaces in package.for_builds,
            probes=self.builds,
        )
        return Finding(release, tuple(trials))

    def _culprit(self, left: list[Change], bad: _Probe) -> Change:
        """Of packages that moved together, the one whose pin alone makes the bad date build."""
        last = {change.name: change for change in left}
        if not last:
            raise Obstacle(f"{_NO_RELEASE}, though it builds as of an earlier date.")
        if len(last) == 1:
            return left[-1]
        error = " ".join(bad.attempt.cause).lower()
        suspects = sorted(last.values(), key=lambda change: change.name.lower() not in error)
        for change in suspects[:_MAX_SUSPECTS]:
            pinned = self._pinned(change, is_first=False)
            pinned = pinned.model_copy(update={"as_of": stamp(bad.date)})
            title = f"Looking for the release: with `{pinned.pins[-1]}`"
            if (
                self._can_try(pinned)
                and self._build(title, pinned, self.probed).verdict == "builds"
            ):
                return change
        names = ", ".join(f"`{change.name} {change.version}`" for change in suspects[:5])
        more = f" and {len(suspects) - 5} more" if len(suspects) > 5 else ""
        raise Obstacle(f"It builds as of an earlier date, before these releases: {names}{more}.")

    def _can_try(self, pinned: Recipe) -> bool:
        return self.builds < MAX_BUILDS and self.bench.has_time and not pin_problem(pinned)

    def _pinned(self, change: Change, *, is_first: bool) -> Recipe:
        if self.installer == "npm":
            bound = f"@{change.replaces}"
        else:
            bound = f"<{change.version}" if is_first else f"<={change.replaces}"
        return self.recipe.model_copy(update={"pins": (*self.recipe.pins, change.name + bound)})

    def _own_date(self, listing: Listing) -> datetime | None:
        """The commit's date, or that of the newest release that the command names."""
        if commit := self.probed[0]:
            seconds = self.bench.source.git("log", "-1", "--format=%ct", commit)
            # A commit's date is whatever its author says.
            is_sound = seconds.isdecimal() and 10**8 < int(seconds) < 10**10
            return datetime.fromtimestamp(int(seconds), UTC) if is_sound else None
        words = {_plain(word) for word in _WORD.findall(self.recipe.command)}
        released = newest({name: listing[name] for name in listing if _plain(name) in words})
        return released and released + _UPLOADING

    def _probe(self, date: datetime) -> _Probe:
        if not self.bench.has_time:
            raise Obstacle("The run's time was too short to look for a release.")
        recipe = with_listing(self.recipe.model_copy(update={"as_of": stamp(date)}))
        title = f"Looking for the release: installing as of {date:%Y-%m-%d %H:%M} UTC"
        attempt = self._build(title, recipe, self.probed)
        listing = read_listing(self.bench.listing, self.installer)
        if listing is None and attempt.verdict in ("builds", "reproduced"):
            raise Obstacle(
                "The search for a release ended: a build's packages could not be listed."
            )
        return _Probe(date, attempt, listing or {})

    def _build(self, title: str, recipe: Recipe, place: Place) -> Attempt:
        self.builds += 1
        return self.bench.attempt(title, recipe, *place)


def _between(good: _Probe, bad: _Probe) -> list[Change]:
    return changes(good.listing, bad.listing, good.date, bad.date)


def _cuts(releases: list[Change]) -> list[datetime]:
    """The dates that part them: each just before the next, so that the last has all its files."""
    moments = sorted({change.published for change in releases})
    return [when - _SECOND for when in moments[1:]]


def _plain(name: str) -> str:
    return name.lower().replace("_", "-").replace(".", "-")
