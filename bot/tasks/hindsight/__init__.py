"""Estimates whether an answer agrees with how its thread ended. Pure, and only for a replay."""
