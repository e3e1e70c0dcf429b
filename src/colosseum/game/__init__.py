"""The engine for people: `Game`, the notation, positions, records, events and options.

The package `colosseum` exports what is public. These modules are private, and may change.
"""
