"""Tells a report that has changed from one that was only touched up."""

from hashlib import sha256
from zlib import crc32

from bot.facts import Facts
from bot.records.advice import Matter

TRIVIAL = 10  # words added or removed


def matter_of(facts: Facts, model: str | None) -> Matter:
    diagnosis, situation = facts.diagnosis, facts.analysis.situation
    versions = sorted((fact.name, fact.version) for fact in diagnosis.environment)
    topic = sha256(repr((model, diagnosis.signature, versions)).encode()).hexdigest()
    words = f"{situation.prose} {situation.log}".lower().split()
    return Matter(topic, frozenset(crc32(word.encode(errors="replace")) for word in words))


def is_same(one: Matter, other: Matter) -> bool:
    return one.topic == other.topic and len(one.words ^ other.words) <= TRIVIAL
