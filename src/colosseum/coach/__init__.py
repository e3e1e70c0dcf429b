"""The coach: hints with their reasons, the worth of an offer, win chances, and reviews."""

from colosseum.coach.hints import hint, value_offer
from colosseum.coach.odds import chances
from colosseum.coach.reviewing import review

__all__ = ["chances", "hint", "review", "value_offer"]
