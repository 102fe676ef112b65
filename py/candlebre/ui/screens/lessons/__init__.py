"""Lessons: their list, and one step at a time on the real board."""
