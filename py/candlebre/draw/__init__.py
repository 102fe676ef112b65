"""Markup and the marks that all boards share."""
