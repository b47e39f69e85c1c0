"""Each module finds one kind of reason not to show a sentence of the model's."""


class Rejected(Exception):
    """Its message says why, to the operator."""
