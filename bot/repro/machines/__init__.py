"""The reporter's machine: which system and tools a report shows, and how an image gets them."""

from bot.repro.machines.choosing import Machine, machine_for
from bot.repro.machines.filling import can_pin, compiler_of, filled, is_built_in_image
from bot.repro.machines.tools import usable_version

__all__ = [
    "Machine",
    "can_pin",
    "compiler_of",
    "filled",
    "is_built_in_image",
    "machine_for",
    "usable_version",
]
