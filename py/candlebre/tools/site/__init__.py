"""Building the static site. Start with `assemble.py`."""
