"""The engine, and the confined containers in which strangers' builds run."""
