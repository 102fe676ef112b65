"""Offering a draw."""
