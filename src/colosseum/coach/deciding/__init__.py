"""One file for each phase: the coach's move with its reasons, and what another move costs."""
