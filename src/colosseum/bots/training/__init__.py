"""Learns the weights of `valuing.network`: `python -m colosseum.bots.training --help`."""
