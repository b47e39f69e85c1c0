"""Git repositories on this machine: running git, keeping clones, and asking about the past."""
