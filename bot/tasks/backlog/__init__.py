"""The backlog: where each open build issue stands, and what may be done about the old ones."""
