"""Rounds a trained Dou Dizhu network to 8 bits, and writes the weights file that the library loads.

It needs NumPy and safetensors. docs/algorithms/player.md describes the file, and gives the commands
that make the built-in one.
"""

import argparse
import struct
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MAGIC, VERSION = b"paixing\x00", 1
LINE = 64
"""The bytes of a cache line. Outputs come in tiles of this many, and arrays fill whole lines."""
LARGEST_FACTOR = 8191
STATE_WORDS, CHOICE_WORDS = 20, 3
DAMPING = 0.001

Floats = NDArray[np.float32]


def whole_lines(data: bytes) -> bytes:
    return data + bytes(-len(data) % LINE)


def whole_tiles(array: Floats) -> Floats:
    return np.pad(array, [(0, -len(array) % LINE)] + [(0, 0)] * (array.ndim - 1))


def floats(array: Floats) -> bytes:
    return whole_tiles(array).astype("<f4").tobytes()


def rounded(weight: Floats, inputs: Floats | None) -> Floats:
    """Whole numbers near `weight`.

    Given a sample of the layer's inputs, it rounds one input's weights at a time, and changes those
    not yet rounded to make up for the error on that sample (the GPTQ method).
    """
    if inputs is None:
        return np.rint(weight)
    moments = (inputs.T @ inputs).astype(np.float64)
    order = np.argsort(-np.diag(moments), kind="stable")
    moments += DAMPING * np.diag(np.diag(moments) + np.diag(moments).mean() + 1e-9)
    spread = np.linalg.cholesky(np.linalg.inv(moments[np.ix_(order, order)])).T
    rows = weight.T[order]
    for at, row in enumerate(rows):
        whole = np.rint(row).clip(-127, 127)
        rows[at + 1 :] -= np.outer(spread[at, at + 1 :] / spread[at, at], row - whole)
        rows[at] = whole
    return rows[np.argsort(order)].T


def dense(weight: Floats, bias: Floats, inputs: Floats | None) -> tuple[bytes, Floats]:
    """A layer with a scale for each output, and its weights as they have been rounded."""
    scales = np.maximum(np.abs(weight).max(1), 1e-20) / 127
    whole = rounded(weight / scales[:, None], inputs)
    tiles = whole_tiles(whole).astype(np.int32)
    low, high = tiles.reshape(-1, 2, LINE // 2, weight.shape[1]).transpose(1, 0, 3, 2)
    lines = (256 * high + low + 128).astype("<i2").tobytes()
    return lines + floats(scales) + floats(bias), whole * scales[:, None]


def sparse(weight: Floats, bias: Floats, inputs: Floats | None) -> tuple[bytes, Floats]:
    """The same for a layer whose inputs are bits, which has a whole factor for each input too."""
    sizes = np.abs(weight).max(0)
    factors = np.maximum(np.ceil(sizes / sizes.max() * LARGEST_FACTOR), 1)
    layer, weight = dense(weight / factors, bias, None if inputs is None else inputs * factors)
    return whole_lines(factors.astype("<i2").tobytes()) + layer, weight * factors


class Network:
    """A trained network, from its state dictionary."""

    def __init__(self, tensors: Mapping[str, NDArray[np.floating]]) -> None:
        self.tensors = {name: np.asarray(tensor, np.float32) for name, tensor in tensors.items()}
        if not all(np.isfinite(tensor).all() for tensor in self.tensors.values()):
            raise ValueError("the network has a weight that is not a finite number")
        self.depth = sum(name.startswith("trunk.up.") for name in tensors) // 2

    def layer(self, name: str) -> tuple[Floats, Floats]:
        """A layer's weights and biases."""
        weight = self.tensors[f"{name}.weight"]
        return weight, self.tensors.get(f"{name}.bias", np.zeros(len(weight), np.float32))

    def inputs(self, positions: NDArray[np.uint64]) -> dict[str, Floats]:
        """What each layer is given, for rows of a state's words followed by one choice's."""
        seen = {}

        def apply(name: str, inputs: Floats) -> Floats:
            seen[name], (weight, bias) = inputs, self.layer(name)
            return inputs @ weight.T + bias

        def norm(x: Floats) -> Floats:
            size: Floats = np.sqrt(np.square(x).mean(1, keepdims=True) + 1e-5)
            return x / size

        bits = np.unpackbits(positions.astype("<u8").view(np.uint8), 1, bitorder="little")
        state, choice = np.hsplit(bits.astype(np.float32), [64 * STATE_WORDS])
        x = apply("trunk.input", state)
        for block in range(self.depth):
            x = x + apply(f"trunk.down.{block}", apply(f"trunk.up.{block}", norm(x)).clip(0))
        apply("belief", norm(x))
        apply("hidden", (apply("action", choice) + apply("context", norm(x))).clip(0))
        return seen

    def export(
        self, positions: NDArray[np.uint64] | None = None, calibration: Sequence[float] = (0,) * 8
    ) -> bytes:
        """The weights file. With some thousands of `positions`, rounding costs much less.

        The rounded weights take the place of the others in `tensors`.
        """
        inputs = {} if positions is None else self.inputs(positions)
        blocks = [f"trunk.{half}.{at}" for at in range(self.depth) for half in ("up", "down")]
        head, width = self.tensors["context.weight"].shape
        body = struct.pack("<3I4x8f", width, self.depth, head, *calibration)
        for name in "trunk.input", *blocks, "belief", "context", "action", "hidden":
            pack = sparse if name in ("trunk.input", "action") else dense
            layer, self.tensors[f"{name}.weight"] = pack(*self.layer(name), inputs.get(name))
            body += layer
        out, bias = self.layer("out")
        body += floats(4 * out[0]) + floats(out[1]) + floats(np.array([4 * bias[0], bias[1]]))
        return MAGIC + struct.pack("<2I", VERSION, zlib.adler32(body)) + body


def main() -> None:
    from safetensors.numpy import load_file

    parser = argparse.ArgumentParser(description="Writes the weights file for a trained network.")
    parser.add_argument("network", type=Path, help="a safetensors file")
    parser.add_argument("out", type=Path)
    parser.add_argument("--positions", type=Path, help="what `doudizhu-trials positions` wrote")
    parser.add_argument(
        "--calibration", type=float, nargs=8, default=[0] * 8, help="what `fit-calibration` printed"
    )
    arguments = parser.parse_args()
    positions = None
    if arguments.positions:
        positions = np.fromfile(arguments.positions, "<u8").reshape(-1, STATE_WORDS + CHOICE_WORDS)
    network = Network(load_file(arguments.network))
    arguments.out.write_bytes(network.export(positions, arguments.calibration))


if __name__ == "__main__":
    main()
