"""A game's rules for players: as they stand under a set-up, and as a page shows them."""
