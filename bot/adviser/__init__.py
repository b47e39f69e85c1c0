"""The only place that knows a language model: what it is shown, and how its reply is checked."""
