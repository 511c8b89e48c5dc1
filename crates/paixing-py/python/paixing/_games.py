"""What `Games` gives, and ways to read its words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._base import Arrays

if TYPE_CHECKING:
    from numpy import bool_, int8, int32, int64, uint8, uint64
    from numpy.typing import NDArray

#: The two counts in each byte of a word of cards, where a rank has four bits, one for each card.
_PAIRS = bytes(nibble.bit_count() for byte in range(256) for nibble in (byte & 15, byte >> 4))


def input_bits(words: "NDArray[uint64]") -> "NDArray[uint8]":
    """Rows of the network's input words as rows of zeros and ones, 64 times as long."""
    import numpy

    octets = numpy.ascontiguousarray(words, "<u8").view(numpy.uint8)
    return numpy.unpackbits(octets, axis=-1, bitorder="little")


def _counts(words: "NDArray[uint64]") -> "NDArray[int8]":
    """The 15 counts in each word of cards, along one more axis."""
    import numpy

    octets = numpy.ascontiguousarray(words[..., None], "<u8").view(numpy.uint8)
    sixteen = numpy.frombuffer(_PAIRS, numpy.uint16).take(octets).view(numpy.int8)
    counts: NDArray[int8] = sixteen[..., :15].copy()
    return counts


@dataclass(frozen=True, eq=False)
class Observation(Arrays):
    """The network's inputs for N games, as 64-bit words that `input_bits` spreads out.

    `states` is (N, 20), and `choices` is (M, 3). The choices of game i are rows
    `offsets[i]:offsets[i + 1]`; there are at least two, and a pass comes last. `open_hands` is
    (N, 3), or None unless it was asked for.
    """

    states: "NDArray[uint64]"
    choices: "NDArray[uint64]"
    offsets: "NDArray[int64]"
    open_hands: "NDArray[uint64] | None"

    @property
    def roles(self) -> "NDArray[int8]":
        """Each mover: 0 is the landlord, 1 the seat after it, and 2 the seat before it."""
        return (self.states[:, 12] >> 45 & 3).astype("int8")

    @property
    def hands(self) -> "NDArray[int8]":
        """Each mover's hand, as (N, 15) counts."""
        return _counts(self.states[:, 0])

    @property
    def cards(self) -> "NDArray[int8]":
        """Each choice's cards, as (M, 15) counts."""
        return _counts(self.choices[:, 0])

    @property
    def other_hands(self) -> "NDArray[int8] | None":
        """The hands of the next seat and the previous one, as (N, 2, 15) counts, if asked for."""
        return None if self.open_hands is None else _counts(self.open_hands[:, :2])


@dataclass(frozen=True, eq=False)
class Outcomes(Arrays):
    """What a step did in each game, as (N,) arrays.

    done: Whether the game ended, so that a new one has taken its place
    points: The landlord's points, which are 2 or -2 doubled for each bomb, or 0 if it goes on
    bombs: The bombs and rockets of the game so far
    doubled: Whether the choice was one of them
    turns: The turns taken: the choice, and the forced ones after it
    """

    done: "NDArray[bool_]"
    points: "NDArray[int32]"
    bombs: "NDArray[int32]"
    doubled: "NDArray[bool_]"
    turns: "NDArray[int32]"
