"""Playing on from a position in a review or the editor."""
