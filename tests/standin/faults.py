"""What can go wrong with a request.

A fault names a method (or "*") and a regular expression, which is searched for in the path.
Paths read `/repos/OWNER/NAME/...` also when the caller went by repository id. Options:

    times        how often it strikes; None for ever. Once by default, unless it has a probability
    probability  the chance that it strikes a matching request, drawn from a seeded generator
    after        let the request take effect first
"""

import random
import re
import threading
import time
from http import HTTPStatus

from tests.standin.basics import Refusal

SECONDARY_LIMIT = "You have exceeded a secondary rate limit. Please wait before you try again."


class Disconnect(Exception):
    """Close the connection without a reply."""


class Fault:
    def __init__(self, method, path, strike, *, times=..., probability=None, after=False):
        self.method, self.path, self.strike = method, re.compile(path), strike
        self.times = times if times is not ... else 1 if probability is None else None
        self.probability, self.after = probability, after
        self.hits = 0

    def wants(self, request, chance):
        return (
            self.hits != self.times
            and self.method in ("*", request.method)
            and self.path.search(request.path)
            and (self.probability is None or chance.random() < self.probability)
        )


class Gate:
    """Holds requests, so that a test can act while the caller is in the middle of a job."""

    def __init__(self):
        self._reached, self._open = threading.Event(), threading.Event()
        self._abandoned = False

    def wait(self, timeout=30):
        if not self._reached.wait(timeout):
            raise AssertionError(f"no request reached the gate in {timeout} s")

    def release(self, *, disconnect=False):
        """Let the requests go on, or cut them off where they stand."""
        self._abandoned = disconnect
        self._open.set()

    def stop_request(self):
        self._reached.set()
        self._open.wait()
        if self._abandoned:
            raise Disconnect


class Faults:
    def __init__(self, seed):
        self._chance = random.Random(seed)
        self._faults, self._gates = [], []
        self._lock = threading.Lock()

    def fail(self, method, path, status=502, *, message=None, headers=None, errors=(), **options):
        def strike():
            details = {"errors": errors} if errors else {}
            raise Refusal(status, message or HTTPStatus(status).phrase, headers=headers, **details)

        return self._add(method, path, strike, options)

    def throttle(self, method, path, status=403, *, retry_after=None, reset_in=None, **options):
        """A primary limit with `reset_in` seconds, else a secondary one."""

        def strike():
            headers = {} if retry_after is None else {"retry-after": retry_after}
            if reset_in is None:
                raise Refusal(status, SECONDARY_LIMIT, headers=headers)
            reset = round(time.time() + reset_in)
            headers |= {"x-ratelimit-remaining": 0, "x-ratelimit-reset": reset}
            raise Refusal(status, "API rate limit exceeded", headers=headers)

        return self._add(method, path, strike, options)

    def disconnect(self, method, path, **options):
        def strike():
            raise Disconnect

        return self._add(method, path, strike, options)

    def hold(self, method, path, **options):
        gate = Gate()
        self._gates.append(gate)
        self._add(method, path, gate.stop_request, options)
        return gate

    def add(self, fault):
        self._faults.append(fault)
        return fault

    def clear(self):
        self._faults = []
        while self._gates:
            self._gates.pop().release()

    def draw(self, request):
        """The fault that strikes this request, if any."""
        with self._lock:
            for fault in self._faults:
                if fault.wants(request, self._chance):
                    fault.hits += 1
                    return fault
        return None

    def _add(self, method, path, strike, options):
        return self.add(Fault(method, path, strike, **options))
