"""A fourth game: one folder, and nothing else, as any new game would be."""
