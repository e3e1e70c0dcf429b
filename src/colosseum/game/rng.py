"""A small seeded generator that gives the same numbers compiled and uncompiled, everywhere."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

_WORD: Final = 0xFFFFFFFF
SEED_BITS: Final = 63


@final
@mypyc_attr(acyclic=True)
class Rng:
    """Chris Doty-Humphrey's sfc32. Its words are 32 bits, so no sum overflows an i64.

    Generators with one seed and different streams are independent.
    """

    def __init__(self, seed: i64, stream: i64 = 0) -> None:
        self._a: i64 = stream & _WORD
        self._b: i64 = seed & _WORD
        self._c: i64 = (seed >> 32) & _WORD
        self._counter: i64 = 1
        for _ in range(12):
            self.word()

    def word(self) -> i64:
        """32 random bits."""
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & _WORD
        self._counter = (self._counter + 1) & _WORD
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & _WORD
        self._c = ((c << 21 | c >> 11) + result) & _WORD
        return result

    def below(self, limit: i64) -> i64:
        """A number from 0 to `limit` - 1. Its bias is under `limit` in 4 billion."""
        return (self.word() * limit) >> 32

    def seed(self) -> i64:
        """A seed for another generator."""
        high = self.word() >> 1
        return high << 32 | self.word()

    def __getstate__(self) -> tuple[int, int, int, int]:
        return self._a, self._b, self._c, self._counter

    def __setstate__(self, words: tuple[int, int, int, int]) -> None:
        self._a, self._b, self._c, self._counter = words

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (0,), self.__getstate__()
