"""One file for each phase: how a bot turns its valuations into a move."""
