"""What the device keeps: games, settings and progress, and their export."""
