"""What every game shares: the rules contract, a match, and its stored forms."""
