"""Looking ahead: alpha-beta, iterative deepening, exact endings and proofs."""
