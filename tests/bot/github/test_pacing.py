import pytest

from bot.github.errors import MustWait
from bot.github.pacing import Pacer
from bot.settings import Settings


class Clock:
    now = 10_000.0

    def __call__(self):
        return self.now


def wait_of(call, *arguments):
    with pytest.raises(MustWait) as caught:
        call(*arguments)
    return caught.value.seconds


def test_writes_stay_within_the_minutes_and_the_hours_budget():
    clock = Clock()
    pacer = Pacer(per_minute=10, per_hour=20, clock=clock)
    for expected in (60, 3540):
        for _ in range(10):
            pacer.admit(write=True)
        assert wait_of(pacer.admit, True) == expected
        pacer.admit(write=False)
        clock.now += expected
    pacer.admit(write=True)


def test_waiting_jobs_get_turns_and_a_flood_leaves_room():
    clock = Clock()
    pacer = Pacer(per_minute=20, per_hour=500, clock=clock)
    for _ in range(15):
        pacer.admit(write=True)
    clock.now += 30
    assert [wait_of(pacer.expect, 2, 0.75) for _ in range(3)] == [30, 36, 42]
    pacer.expect(2)


def test_beyond_a_short_burst_jobs_keep_to_a_write_a_second():
    settings = Settings()
    pacer = Pacer(settings.writes_per_minute, settings.writes_per_hour, Clock())
    for _ in range(5):
        pacer.expect(2)
        pacer.admit(write=True)
        pacer.admit(write=True)
    assert [wait_of(pacer.expect, 2) for _ in range(3)] == [10, 12, 14]


def test_an_account_that_waits_for_its_share_delays_nobody_else():
    clock = Clock()
    pacer = Pacer(per_minute=60, per_hour=20, clock=clock)
    for _ in range(10):
        pacer.admit(True, "ada")
    assert wait_of(pacer.admit, True, "ada") == wait_of(pacer.expect, 2, 1.0, "ada") == 3600
    assert wait_of(pacer.expect, 2, 1.0, "grace") == 10


@pytest.mark.parametrize(
    ("headers", "waits"),
    [
        ({"retry-after": "7", "x-ratelimit-remaining": "0", "x-ratelimit-reset": "20000"}, [7, 7]),
        ({"x-ratelimit-remaining": "0", "x-ratelimit-reset": "10030"}, [31, 31]),
        ({}, [60, 120, 240]),
    ],
)
def test_a_limit_holds_reads_too_for_as_long_as_github_asks(headers, waits):
    pacer = Pacer(80, 500, Clock())
    assert [pacer.limited(headers).seconds for _ in waits] == waits
    assert wait_of(pacer.admit, False) == waits[-1]
