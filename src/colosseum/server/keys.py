"""Secrets. A key is shown once; only its hash is stored."""

import hashlib
import secrets


def new_id() -> str:
    """Unguessable, and safe in a URL or on a command line."""
    return secrets.token_hex(12)


def new_seat_key() -> str:
    return "s" + secrets.token_urlsafe(24)


def hash_of(key: str) -> str:
    """Keys are long and random, so a slow or salted hash would add nothing."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
