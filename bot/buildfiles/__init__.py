"""Reads what a tree's build files declare. Nothing in them is ever run."""
