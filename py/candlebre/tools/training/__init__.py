"""What makes the stored weights and puzzles."""
