"""How a command refuses its input."""


class BadInput(Exception):
    """Ends the command with its message as one line on standard error, and exit status 1."""
