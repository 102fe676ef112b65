"""What every game shares: the contracts for its rules and its other parts, and the match."""
