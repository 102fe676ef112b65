"""Building the static site. Start with `files.py`."""
