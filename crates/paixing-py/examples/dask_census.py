"""Fewest plays over more hands than fit in memory, a block at a time.

The default array is 150 GB. With a `dask.distributed.Client`, the same lines run on a cluster.

Usage: python dask_census.py [HANDS]
"""

import sys

import dask.array as da
import numpy as np

from paixing import doudizhu

DECK = [4] * 13 + [1, 1]


def deal(block_info=None):
    """A block of 20-card hands. Yours would come from `da.from_zarr` or the like."""
    block = block_info[None]
    rng = np.random.default_rng(block["chunk-location"])
    size = block["chunk-shape"][0]
    return rng.multivariate_hypergeometric(DECK, 20, size, method="count").astype(np.int8)


def main(size):
    chunks = da.core.normalize_chunks((min(size // 4 + 1, 4_000_000), 15), (size, 15))
    hands = da.map_blocks(deal, chunks=chunks, meta=np.empty((0, 15), np.int8))

    # Dask spreads the blocks over the cores, so each call keeps to one.
    plays = hands.map_blocks(doudizhu.fewest_plays, threads=1, drop_axis=1, dtype=np.int8)
    census = da.bincount(plays, minlength=16).compute()

    for count in np.flatnonzero(census):
        print(f"{count:2} plays: {census[count]} hands")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10**10)
