"""From a report to what is said about it. The service, the CLI, the Action and replay share it."""
