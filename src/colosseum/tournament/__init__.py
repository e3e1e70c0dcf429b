"""Many games between bots. Private: the command line is its interface."""
