"""Times the Python package beside its peers, and prints rows of the benchmark's Markdown table.

It needs the installed package, those of `requirements-dev.txt`, and cargo for the Rust figures.
Times are CPU time on one thread, but for the rows on two threads, which need an idle machine.
"""

import argparse
import functools
import importlib.util
import os
import pathlib
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time

import douzero
import numpy as np
import pyspiel
import riichienv
import xiangting
from douzero.env.env import Env, _cards2array
from douzero.env.move_generator import MovesGener
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import ACTION_2_ID, ID_2_ACTION

from paixing import contest, doudizhu, mahjong, riichi

sys.path.append(str(pathlib.Path(__file__).parents[1] / "tests"))
import records

from common import DECK, ROOT, WALL, read_table, riichi_columns, riichi_wins

FOUR = xiangting.PlayerCount.FOUR
MOST_RUNS, ENOUGH_SECONDS = 15, 1.5


def seconds(work, clock=time.process_time):
    """The median time of a call that lasts a few milliseconds or more."""
    runs = []
    while len(runs) < MOST_RUNS and sum(runs) < ENOUGH_SECONDS:
        start = clock()
        work()
        runs.append(clock() - start)
    return statistics.median(runs)


def each(function, inputs):
    """The mean time of `function(input)` in a Python loop."""

    def loop():
        for argument in inputs:
            function(argument)

    return seconds(loop) / len(inputs)


def per_row(function, rows, *arguments):
    """The mean time for a row of a batch on one thread."""
    return seconds(lambda: function(rows, *arguments, threads=1)) / len(rows)


def duration(time):
    units = (1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")
    scale, unit = next((pair for pair in units if time >= pair[0]), units[-1])
    value = time / scale
    return f"{value:.{(value < 100) + (value < 10)}f} {unit}"


def row(work, ours, peer="", theirs=None, target=None):
    """Prints our time beside a peer's, and the least ratio that we accept."""
    cells = [f"Python: {work}", duration(ours), peer, "", "", ""]
    if theirs:
        ratio = theirs / ours
        cells[3:5] = duration(theirs), f"{ratio:.{0 if ratio >= 10 else 2}f}×"
        if target:
            cells[5] = f"{target:.{2 + (target >= 100)}g}×" + " (missed)" * (ratio < target)
    print(f"| {' | '.join(cells)} |", flush=True)


def deal(rng, box, size, count):
    return rng.multivariate_hypergeometric(box, size, count, method="count").astype(np.uint8)


def in_rust(work, array):
    """The seconds that `batches.rs` takes over the same array, and the sum of its answers."""
    manifest = pathlib.Path(__file__).parents[1] / "Cargo.toml"
    with tempfile.TemporaryDirectory() as folder:
        array.tofile(file := pathlib.Path(folder, "counts"))
        cargo = ["cargo", "run", "-q", "--release", "--manifest-path", manifest]
        command = [*cargo, "--example", "batches", "--", work, array.dtype.name, file]
        # As maturin builds the crate: for this Python, and without linking to it.
        pyo3 = {"PYO3_PYTHON": sys.executable, "PYO3_BUILD_EXTENSION_MODULE": "1"}
        time, total = subprocess.check_output(command, env=os.environ | pyo3).split()
    return float(time), int(total)


def batches(rng):
    """Whole arrays, beside Rust."""
    size = 400_000
    boards = np.hstack([deal(rng, WALL, 40, size), deal(rng, [1] * 34, 4, size)])
    for function, what, counts, columns in [
        (doudizhu.fewest_plays, "20 cards", deal(rng, DECK, 20, size), 1),
        (mahjong.shanten, "14 tiles", deal(rng, WALL, 14, size), 1),
        (mahjong.best_score, "40 seen", boards, 2),
    ]:
        for dtype in "uint8", "int64":
            array = counts.astype(dtype)
            arguments = [np.ascontiguousarray(part) for part in np.hsplit(array, columns)]
            theirs, total = in_rust(function.__name__, array)
            assert function(*arguments).sum() == total
            work = f"`{function.__name__}`, {what}, a row of {dtype}"
            row(work, per_row(function, *arguments), "Rust, same array", theirs / size, 1 / 1.3)


def threads(rng):
    """Two threads beside one, by the wall clock."""
    for function, rows in [
        (doudizhu.fewest_plays, deal(rng, DECK, 20, 2_000_000)),
        (mahjong.shanten, np.tile(deal(rng, WALL, 14, 1_000_000), (4, 1))),
        (mahjong.best_score, deal(rng, WALL, 40, 500_000)),
    ]:
        two, one = (
            seconds(lambda f=function, r=rows, n=n: f(r, threads=n), time.perf_counter) / len(rows)
            for n in (2, 1)
        )
        row(f"`{function.__name__}`, a row on two threads", two, "one thread", one, 1.7)


def cards(rng):
    """Dou Dizhu, but for action ids."""

    def empty(hand):
        pass

    counts = deal(rng, DECK, 20, 20_000)
    texts = [doudizhu.card_text(hand) for hand in counts]
    assert list(map(doudizhu.fewest_plays, texts)) == doudizhu.fewest_plays(counts).tolist()
    ours, theirs = each(doudizhu.fewest_plays, texts), each(empty, texts)
    row("`fewest_plays`, one string of 20 cards", ours, "an empty function", theirs, 1 / 4)
    row("`fewest_plays`, one list of counts", each(doudizhu.fewest_plays, counts.tolist()))
    row("`fewest_plays`, one NumPy vector", each(doudizhu.fewest_plays, list(counts)))
    row("`fewest_plays`, a row of a list of strings", per_row(doudizhu.fewest_plays, texts))

    hands = [doudizhu.douzero_cards(hand) for hand in counts[:500]]
    assert (doudizhu.douzero_array(hands) == [_cards2array(hand) for hand in hands]).all()
    ours, theirs = each(doudizhu.douzero_array, hands), each(_cards2array, hands)
    row("`douzero_array`, one hand", ours, "DouZero", theirs, 2)
    turns = [(hand, MovesGener(hand).gen_moves()) for hand in hands]
    ours = each(lambda turn: doudizhu.left_after(*turn, "douzero"), turns)
    row("`left_after`, all of DouZero's leads from 20 cards", ours)

    theirs = each(DoudizhuJudger.playable_cards_from_hand, texts[:300])
    peer = "RLCard, the plays alone"
    row("`plays_batch`, 20 cards, a row", per_row(doudizhu.plays_batch, counts), peer, theirs, 2)
    ours = each(lambda hand: doudizhu.plays(hand).plays, texts[:2000])
    row("`plays`, 20 cards, as records", ours, peer, theirs, 2)
    deck = doudizhu.douzero_cards(DECK)
    deals = [rng.permutation(deck)[:20].reshape(2, 10) for _ in range(100)]
    row("`endgame`, 10 cards each", each(doudizhu.endgame, deals))


def actions(rng):
    """Legal leads from 20 cards, in each framework's numbering."""

    def rlcard_ids(hand):
        return [ACTION_2_ID[play] for play in DoudizhuJudger.playable_cards_from_hand(hand)]

    space, counts = doudizhu.ActionSpace(ID_2_ACTION), deal(rng, DECK, 20, 1000)
    hands = [doudizhu.card_text(hand) for hand in counts]
    assert all(space.legal_ids(hand).tolist() == sorted(rlcard_ids(hand)) for hand in hands)
    theirs = each(rlcard_ids, hands)
    row("`legal_ids`, leads from 20 cards", each(space.legal_ids, hands), "RLCard", theirs, 30)
    row("`mask`, one hand", each(space.mask, hands), "RLCard, ids", theirs, 2)
    row("`mask`, a row", per_row(space.mask, counts), "RLCard, ids", theirs, 2)
    row("`legal_batch`, a row", per_row(space.legal_batch, counts), "RLCard, ids", theirs, 2)

    game, states = pyspiel.load_game("dou_dizhu"), []
    for _ in range(1000):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        state.apply_action(3)  # The highest bid ends the auction.
        states.append(state)
    table = [state.action_to_string(0, id) for id in range(game.num_distinct_actions())]
    space = doudizhu.ActionSpace(table, "openspiel")
    views = [state.observation_string(state.current_player()) for state in states]
    hands = [doudizhu.card_text(view.split()[2]) for view in views]
    for state, hand in zip(states, hands, strict=True):
        # OpenSpiel omits chains that start on a rank held four times.
        assert set(state.legal_actions()) <= set(space.legal_ids(hand))
    ours, theirs = each(space.legal_ids, hands), each(pyspiel.State.legal_actions, states)
    row("`legal_ids`, leads from 20 cards", ours, "OpenSpiel", theirs, 3)


def tiles(rng):
    """Mahjong."""

    def their_loop(function, hands):
        def loop():
            for hand in hands:
                function(hand, FOUR)

        return seconds(loop) / len(hands)

    def their_discards(hand, players):
        for kind, copies in enumerate(hand):
            if copies:
                hand[kind] -= 1
                xiangting.calculate_necessary_tiles(hand, players)
                hand[kind] += 1

    counts, waiting = deal(rng, WALL, 14, 200_000), deal(rng, WALL, 13, 200_000)
    lists, replacement = counts[:20_000].tolist(), xiangting.calculate_replacement_number
    texts = [mahjong.tile_text(hand) for hand in lists]
    assert mahjong.shanten(lists).tolist() == [replacement(hand, FOUR) - 1 for hand in lists]
    theirs = their_loop(replacement, lists)
    for dtype in "uint8", "int64":
        ours = per_row(mahjong.shanten, counts.astype(dtype))
        row(f"`shanten`, a row of {dtype}", ours, "a loop over xiangting", theirs, 20)
    row("`shanten`, one list of counts", each(mahjong.shanten, lists), "xiangting", theirs, 2)
    row("`shanten`, one string", each(mahjong.shanten, texts), "xiangting, on counts", theirs, 2)

    necessary = xiangting.calculate_necessary_tiles
    hands = waiting[:20_000].tolist()
    assert mahjong.acceptance_batch(hands).kinds.tolist() == [necessary(h, FOUR)[1] for h in hands]
    ours, theirs = per_row(mahjong.acceptance_batch, waiting), their_loop(necessary, hands)
    row("`acceptance_batch`, a row", ours, "a loop over xiangting", theirs, 2)
    ours, theirs = per_row(mahjong.discards_batch, counts), their_loop(their_discards, lists[:2000])
    row("`discards_batch`, a row", ours, "a loop over xiangting", theirs, 2)

    near = [texts[at] for at in np.flatnonzero(mahjong.shanten(lists) == 2)[:50]]
    exact = functools.partial(mahjong.analyze, draws=17, detours=0)
    row("`analyze`, 2-shanten, 17 draws, no detour", each(exact, near))
    boards = [mahjong.tile_text(seen) for seen in deal(rng, WALL, 40, 500)]
    row("`best_score`, one string of 40 seen", each(mahjong.best_score, boards))
    row("`best`, 14 tiles held", each(lambda hand: mahjong.best(hand).hands, texts[:500]))
    ids = np.argsort(rng.random((20_000, 136)))[:, :14]
    row("`from_tile_ids`, a row", per_row(mahjong.from_tile_ids, ids))


def answers(rng, older):
    """The calls that give records, beside those of an older package if there is one."""
    works = {"split": ", 20 cards", "plays": ", 20 cards", "analyze": ", 14 tiles"}
    for loop, how in (records.alone, ""), (records.every_field, ", with every field read"):
        for name, (ours, *theirs) in records.measure(rng, older, loop).items():
            target = 3 if loop is records.alone and name != "plays" else None
            peer = ("the older package", *theirs, target) if theirs else ()
            row(f"`{name}`{works.get(name, '')}{how}", ours, *peer)


def their_win(win):
    """A win's tiles, melds and conditions in riichienv's types."""

    def ids(text):
        return list(riichienv.parse_hand(text)[0])

    def meld(call, tiles):
        kind = {"chi": "Chi", "pon": "Pon", "kan": "Daiminkan", "ankan": "Ankan"}[call]
        return riichienv.Meld(getattr(riichienv.MeldType, kind), ids(tiles), call != "ankan")

    flags = ["tsumo", "riichi", "double_riichi", "ippatsu", "rinshan", "chankan"]
    conditions = riichienv.Conditions(
        **{flag: flag in win for flag in flags},
        haitei="last" in win and "tsumo" in win,
        houtei="last" in win and "tsumo" not in win,
        tsumo_first_turn="first" in win,
        player_wind="ESWN".index(win["seat"]),
        round_wind="ESWN".index(win["round"]),
        kita_count=win["norths"],
        is_sanma=win["players"] == 3,
        num_players=win["players"],
    )
    evaluator = riichienv.HandEvaluator3P if win["players"] == 3 else riichienv.HandEvaluator
    melds = [meld(*text.split(":")) for text in win["melds"].split()]
    arguments = ids(win["win"])[0], ids(win["indicators"]), conditions, ids(win["ura"])
    return evaluator, ids(win["hand"]), melds, arguments


def wins(_):
    """Riichi, on the real wins in the folder PAIXING_SHARED if that is set, or on the vectors."""
    shared = os.environ.get("PAIXING_SHARED")
    path = f"{shared}/public/riichi/wins.tsv" if shared else ROOT / "vectors/riichi-wins.tsv"
    table = read_table(path)
    cases, points = riichi_wins(table), [int(win["points"]) for win in table]

    def their_han(case):
        evaluator, tiles, melds, arguments = case
        return evaluator(tiles, melds).calc(*arguments).han

    their_cases, columns = list(map(their_win, cases)), riichi_columns(cases)
    counts = columns.pop("hand")
    scores = riichi.score_batch(counts, **columns)
    assert scores.points.tolist() == [riichi.score(**win).points for win in cases] == points
    # The peer has other rules for a few wins, but it must be doing the same work.
    assert np.mean(scores.han == list(map(their_han, their_cases))) > 0.75
    peer = "riichienv", each(their_han, their_cases)
    row("`riichi.score`, one win", each(lambda win: riichi.score(**win).points, cases), *peer, 2)
    row("the same, with its record", each(lambda win: riichi.score(**win).yaku, cases))
    ours = per_row(functools.partial(riichi.score_batch, **columns), counts)
    row("`riichi.score_batch`, a row of an array", ours, *peer, 15)
    lists = {key: [win.get(key, False) for win in cases] for key in set().union(*cases)}
    texts = lists.pop("hand")
    ours = per_row(functools.partial(riichi.score_batch, **lists), texts)
    row("`riichi.score_batch`, a row of lists of strings", ours, *peer)


def files(rng):
    """Contest files, for each case."""
    cases, seed = 50_000, int(rng.integers(2**32))
    for game in "doudizhu", "mahjong":
        file = contest.generate(game, seed=seed, cases=cases)
        assert contest.validate(game, file, limits=False)
        for function, arguments, options in [
            (contest.solve, [file], {"threads": 1}),
            (contest.validate, [file], {"limits": False}),
            (contest.generate, [], {"seed": seed, "cases": cases}),
        ]:
            time = seconds(functools.partial(function, game, *arguments, **options))
            row(f"`contest.{function.__name__}`, a {game} case", time / cases)
        right = functools.partial(contest.solve, game, threads=1)
        time = seconds(functools.partial(contest.stress, game, right, seed=seed))
        row(f"`contest.stress`, a right {game} program", time)


def player(rng):
    """The learned player, beside DouZero's model with random weights. It needs PyTorch."""
    if not importlib.util.find_spec("torch"):
        print("skipping the player: PyTorch is not installed", file=sys.stderr)
        return
    import torch

    torch.set_num_threads(1)
    # Importing the package around the models would need all that DouZero trains with.
    source = pathlib.Path(douzero.__file__).with_name("dmc") / "models.py"
    models = {role: model().eval() for role, model in runpy.run_path(source)["model_dict"].items()}
    agent, env, decisions = doudizhu.Agent(), Env("wp"), []
    np.random.seed(rng.integers(2**32))
    while len(decisions) < 500:
        seen, is_over = env.reset(), False
        while not is_over:
            if len(env.infoset.legal_actions) > 1:
                inputs = (torch.from_numpy(seen[key]).float() for key in ("z_batch", "x_batch"))
                decisions.append((env.infoset, models[seen["position"]], *inputs))
            seen, _, is_over, _ = env.step(agent.act(env.infoset))

    with torch.inference_mode():
        theirs = each(lambda one: one[1](*one[2:], return_value=True), decisions)
    infosets, peer = [infoset for infoset, *_ in decisions], "DouZero's forward pass"
    row("`Agent.act`, a decision", each(agent.act, infosets), peer, theirs, 20)

    def advise(seen):
        doudizhu.advise(seen.player_hand_cards, seen.card_play_action_seq, rules="douzero")

    row("`advise`, the same positions", each(advise, infosets), peer, theirs)


def games(rng):
    """`Games` beside DouZero's environment, both making random moves, which are not timed."""

    def ours(count, threads, clock):
        """The time of `observe` and `step` together, for a turn and for a decision."""
        batch = doudizhu.Games(count, int(rng.integers(2**32)), threads, "douzero")
        runs = []
        for _ in range(100 + 1_000_000 // count):
            start = clock()
            seen = batch.observe()
            spent = clock() - start
            choices = rng.integers(np.diff(seen.offsets))
            start = clock()
            outcomes = batch.step(choices)
            spent += clock() - start
            runs.append((spent / outcomes.turns.sum(), spent / count))
        # By then the games are at every stage.
        return np.median(runs[100:], axis=0).tolist()

    env, spent, turns = Env("adp"), 0, 0
    np.random.seed(rng.integers(2**32))
    while turns < 10_000:
        env.reset()
        is_over = False
        while not is_over:
            actions = env.infoset.legal_actions
            action, start = actions[rng.integers(len(actions))], time.process_time()
            _, _, is_over, _ = env.step(action)
            spent, turns = spent + time.process_time() - start, turns + 1

    peer = "DouZero's `Env.step`", spent / turns
    turn, decision = ours(4096, 1, time.process_time)
    row("`Games.observe` and `step`, a turn", turn, *peer, 150)
    row("the same, a decision with the forced turns after it", decision, *peer)
    for count in 4096, 16384:
        two, one = (ours(count, threads, time.perf_counter)[0] for threads in (2, 1))
        row(f"a turn of {count:,} `Games` on two threads", two, "one thread", one, 1.7)


def main():
    every = batches, threads, cards, actions, tiles, answers, wins, files, player, games
    groups = {group.__name__: group for group in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(groups))
    parser.add_argument("--seed", type=int, default=random.getrandbits(32))
    parser.add_argument(
        "--older",
        metavar="FOLDER",
        type=records.load_older,
        help="a folder that holds an older build of `paixing`, to time beside this one",
    )
    arguments = parser.parse_args()
    groups["answers"] = functools.partial(answers, older=arguments.older)
    if unknown := set(arguments.groups) - set(groups):
        parser.error(f"no group {', '.join(unknown)}; the groups are {', '.join(groups)}")
    print(f"seed {arguments.seed}", file=sys.stderr)
    for name in arguments.groups or groups:
        groups[name](np.random.default_rng(arguments.seed))


if __name__ == "__main__":
    main()
