"""What the tests share."""

import csv
import dataclasses
import pathlib
import re
import shutil
import subprocess
import sysconfig

import numpy as np

from paixing import mahjong
from paixing._base import Record

ROOT = pathlib.Path(__file__).parents[3]
DECK, WALL = [4] * 13 + [1, 1], [4] * 34
SCRIPT = shutil.which("paixing", path=sysconfig.get_path("scripts"))
#: A full deal, which takes the endgame solver far longer than any test waits.
HARD_DEAL = "344567788899QKKAAA2R / 36689TTTJJQQQK22B / 33445556779TJJKA2"


def vectors(name):
    """The rows of a file in `vectors/`."""
    return read_table(ROOT / "vectors" / f"{name}.tsv")


def read_table(path):
    """The rows of a tab-separated file, with "" for "-"."""
    with open(path, newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert rows
    return [{key: "" if cell == "-" else cell for key, cell in row.items()} for row in rows]


def riichi_wins(rows):
    """The keywords of `riichi.score` for each row of a table of wins."""

    def keywords(row):
        texts = ["hand", "win", "melds", "seat", "round", "indicators", "ura"]
        flags = filter(None, row["flags"].replace("-", "_").split(","))
        numbers = {key: int(row[key]) for key in ["norths", "players"]}
        return {key: row[key] for key in texts} | numbers | dict.fromkeys(flags, True)

    return list(map(keywords, rows))


def riichi_columns(wins):
    """Those keywords as the arrays of numbers that `riichi.score_batch` takes."""

    def kind(tile):
        return mahjong.TILES.index(tile.replace("0", "5"))

    def melds(text):
        numbers = []
        for call, tiles in (meld.split(":") for meld in text.split()):
            first = min(kind(digit + tiles[-1]) for digit in tiles[:-1])
            numbers += [["chi", "pon", "kan", "ankan"].index(call) + 1, first, tiles.count("0")]
        return numbers + [0] * (12 - len(numbers))

    def reds(hand):
        return ["".join(re.findall(rf"\d+{suit}", hand)).count("0") for suit in "mps"]

    readers = dict.fromkeys(["hand", "indicators", "ura"], mahjong.tile_counts)
    readers |= {"win": kind, "melds": melds, "seat": "ESWN".index, "round": "ESWN".index}
    columns = {"reds": [reds(win["hand"]) for win in wins]}
    for key in set().union(*wins):
        columns[key] = [readers.get(key, int)(win.get(key, 0)) for win in wins]
    return {key: np.array(column, np.int8) for key, column in columns.items()}


def deal(box, size, count, seed=0):
    """Seeded random hands, as an int64 array of counts."""
    return np.random.default_rng(seed).multivariate_hypergeometric(box, size, count, method="count")


def command(*arguments, input=None):
    """Runs the installed script."""
    return subprocess.run([SCRIPT, *arguments], input=input, capture_output=True, encoding="utf-8")


def assert_typed(value):
    """Every key of the JSON is a declared field, every field has a value, and no dict is left."""
    if isinstance(value, Record):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        assert set(vars(value)) <= set(fields)
        assert_typed([inner for name, inner in fields.items() if name != "accepts"])
    elif isinstance(value, list):
        for item in value:
            assert_typed(item)
    else:
        assert not isinstance(value, dict)
