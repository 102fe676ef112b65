"""Commands that run in CPython only."""
