"""Times the calls that give records, on hands that neither side has seen before."""

import dataclasses
import importlib
import operator
import statistics
import sys
import time
from unittest import mock

from common import DECK, WALL
from paixing import doudizhu, mahjong

ROUNDS, HANDS = 15, 500


def load_older(folder):
    """The two games' modules from another build of the package, which is then hidden again."""
    with mock.patch.dict(sys.modules), mock.patch.object(sys, "path", [folder, *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "paixing"]:
            del sys.modules[name]
        games = [importlib.import_module(f"paixing.{game}") for game in ("doudizhu", "mahjong")]
        # Its native half may look its classes up at the first call.
        games[0].split("3")
    if games[0].__file__ == doudizhu.__file__:
        sys.exit(f"{folder} holds no other package named paixing")
    return games


def calls(doudizhu, mahjong):
    """Each call, with a function that reads every field of its answer."""

    def reader(answer, **lists):
        """`lists` has the class of the records in each of the answer's lists."""
        fields = {name: getter(record) for name, record in lists.items()}
        own = getter(answer)

        def read(result):
            own(result)
            for name, read_one in fields.items():
                for record in getattr(result, name):
                    read_one(record)

        return read

    def getter(record):
        return operator.attrgetter(*paths(record))

    def paths(record, prefix=""):
        for field in dataclasses.fields(record):
            if dataclasses.is_dataclass(field.type):
                yield from paths(field.type, f"{prefix}{field.name}.")
            else:
                yield prefix + field.name

    return {
        "split": (doudizhu.split, reader(doudizhu.Split, plays=doudizhu.Play)),
        "classify": (doudizhu.classify, reader(doudizhu.Classification, readings=doudizhu.Play)),
        "plays": (doudizhu.plays, reader(doudizhu.Plays, plays=doudizhu.Hint)),
        "analyze": (mahjong.analyze, reader(mahjong.Analysis, discards=mahjong.Discard)),
        "score": (mahjong.score, reader(mahjong.Score, sets=mahjong.Group)),
    }


def arguments(rng):
    """Fresh arguments for each call."""

    def deal(box, size):
        return rng.multivariate_hypergeometric(box, size, HANDS, method="count")

    cards, tiles = deal(DECK, 20), deal(WALL, 14)
    hands, leads = list(map(doudizhu.card_text, cards)), doudizhu.plays_batch(cards)
    plays = leads.cards[rng.integers(leads.offsets[:-1], leads.offsets[1:])]
    return {
        "split": hands,
        "classify": list(map(doudizhu.card_text, plays)),
        "plays": hands,
        "analyze": list(map(mahjong.tile_text, tiles)),
        "score": [mahjong.best(hand).hands[0].tiles for hand in tiles],
    }


def alone(function, _, inputs):
    for argument in inputs:
        function(argument)


def every_field(function, read, inputs):
    for argument in inputs:
        read(function(argument))


def measure(rng, older, loop):
    """For each call, our median time in `loop`, and then that of `older` if there is one."""
    sides = [calls(*games) for games in filter(None, [(doudizhu, mahjong), older])]
    times = {name: [[] for _ in sides] for name in sides[0]}
    for _ in range(ROUNDS):
        for name, inputs in arguments(rng).items():
            for side, runs in zip(sides, times[name], strict=True):
                start = time.process_time()
                loop(*side[name], inputs)
                runs.append((time.process_time() - start) / len(inputs))
    return {name: list(map(statistics.median, runs)) for name, runs in times.items()}
