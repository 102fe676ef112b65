"""How a game is written down: records, share codes, addresses, and the files that hold them."""
