"""Turns the lines that were picked as errors into advice worth reading."""

from classifiers.advice.pick import Pick

__all__ = ["Pick"]
