"""The error that a command reports in one line."""


class CommandError(Exception):
    """A command cannot do its job. The message says why, and what to do."""
