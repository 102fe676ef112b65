"""Every shared phrase of the interface. A game keeps its own in its folder."""
