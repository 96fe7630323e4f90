"""What all games share: the contract, history, audit and review."""
