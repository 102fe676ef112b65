"""The browser side: the only code that touches the page."""
