"""The rules. Compiled by mypyc, with no I/O and no randomness of its own.

Each section of the rulebook is in the file of its name, and `referee` leads to them. Seats,
markets, kinds and nobles count from 0 here; programs keep their printed numbers.
"""
