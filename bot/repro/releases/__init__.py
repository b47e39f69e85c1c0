"""Installs as of a date, pins, and the search for the release with which a failure began."""
