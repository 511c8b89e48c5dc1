"""Results are the command's JSON as typed records, and they pickle, compare and print."""

import copy
import dataclasses
import gc
import itertools
import json
import pickle
import shlex
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import paixing
from common import DECK, assert_typed, command, deal
from paixing import contest, doudizhu, mahjong, riichi

QUESTIONS = {
    "ddz split 333BR --rules contest --allow joker-pair": lambda: doudizhu.split(
        [3, 3, 3, 20, 30], "contest", allow="joker-pair"
    ),
    "ddz plays 3344552 --after 3": lambda: doudizhu.plays("3344552", [3]),
    "ddz classify 333444555666 --rules douzero": lambda: doudizhu.classify(
        "333444555666", rules=doudizhu.Rules("douzero")
    ),
    "ddz classify 333BR": lambda: doudizhu.classify("333BR"),
    "ddz classify 44 --hand 445 --after 55": lambda: doudizhu.classify(
        "44", hand="445", after="55"
    ),
    "ddz endgame 9QQ 339TTJA2 --played 9 --played T": lambda: doudizhu.endgame(
        ["9QQ", "339TTJA2"], played=["9", [10]]
    ),
    "ddz endgame 35 4446 --diagnose": lambda: doudizhu.endgame("35 / 4446", diagnose=True),
    "ddz endgame 49J 356 7K --landlord 2 --after 8 --after-seat 2 --all": lambda: doudizhu.endgame(
        doudizhu.card_counts(["49J", "356", "7K"]),
        landlord=np.int64(2),
        after="8",
        after_seat=2,
        all=True,
    ),
    "mj best 1239m --top 3 --melds '555z 1111p' --indicators 1m": lambda: mahjong.best(
        "1239m", top=3, melds=("555z", "1111p"), indicators=mahjong.tile_counts("1m")
    ),
    "mj score 11123455678999m --dora 9m": lambda: mahjong.score("11123455678999m", dora="9m"),
    "mj analyze 456678m23357p556s --draws 6 --detours 1 --widening": lambda: mahjong.analyze(
        "456678m23357p556s", draws=6, detours=1, widening=True
    ),
    "mj analyze 456678m23357p556s --draws 6 --rate keep": lambda: mahjong.analyze(
        "456678m23357p556s", draws=6, rate="keep"
    ),
    "mj analyze 19m2357p5s --draws 3 --widening --players 3": lambda: mahjong.analyze(
        "19m2357p5s", draws=np.uint8(3), widening=True, players=3
    ),
}


@pytest.mark.parametrize("line", QUESTIONS)
def test_a_result_is_the_commands_json(line):
    result = QUESTIONS[line]()
    assert result.to_dict() == json.loads(command(*shlex.split(line), "--json").stdout)
    assert_typed(result)
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == QUESTIONS[line]()
    assert eval(repr(result), vars(doudizhu) | vars(mahjong)) == result
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, next(iter(vars(result))), None)


#: Each meets a result whose later fields are still to be made.
FIRST_USES = {
    "vars": lambda result: list(vars(result).items()),
    "repr": repr,
    "dir": dir,
    "to_dict": lambda result: list(result.to_dict().items()),
    "asdict": dataclasses.asdict,
    "replace": dataclasses.replace,
    "copy": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda result: pickle.loads(pickle.dumps(result)),
    "the first pickle protocol": lambda result: pickle.loads(pickle.dumps(result, 0)),
    "the last field": lambda result: getattr(result, dataclasses.fields(result)[-1].name),
    "type": type,
}


@pytest.mark.parametrize("use", FIRST_USES.values(), ids=FIRST_USES)
def test_a_result_is_whole_however_it_is_first_used(use):
    def riichi_score():
        return riichi.score("678m112233p23405s", "4s")

    for ask in *QUESTIONS.values(), riichi_score:
        read = ask()
        assert_typed(read)
        assert use(ask()) == use(read)


def test_a_field_is_made_once_and_a_class_keeps_its_defaults():
    analysis = mahjong.analyze("11m")
    assert analysis.discards is analysis.discards
    assert (analysis.accepts, mahjong.Analysis.accepts) == (None, None)
    assert not hasattr(mahjong.Analysis, "shanten")
    assert doudizhu.Classification(False, []).reason is None


def test_changing_one_result_changes_no_other():
    def ask():
        return doudizhu.split("33345"), mahjong.analyze("1123m5p"), mahjong.score("11123455678999m")

    expected, (split, analysis, score) = copy.deepcopy(ask()), ask()
    vars(split.plays[0])["cards"] = "4"
    split.plays.clear()
    analysis.discards[0].accepts.clear()
    score.sets[0].tiles.clear()
    assert ask() == expected


def test_shared_plays_are_the_right_ones():
    hands = deal(DECK, 20, 1000)
    arrays = doudizhu.plays_batch(hands)
    cards = list(map(doudizhu.card_text, arrays.cards))
    expected = list(zip(cards, arrays.left.tolist(), strict=True))
    hints = [hint for hand in hands for hint in doudizhu.plays(hand)]
    assert [(hint.cards, hint.left) for hint in hints] == expected
    assert [hint.kind for hint in hints] == [doudizhu.KINDS[kind] for kind in arrays.kind]


def test_more_strings_than_are_kept_for_sharing():
    for size in 4, 5:
        hands = map("".join, itertools.combinations_with_replacement("3456789TJQKA2", size))
        for hand in filter(lambda hand: len(set(hand)) > 1, hands):
            assert doudizhu.endgame(["B", hand]).hands[1] == hand


def test_threads_and_the_collector_may_read_a_result_while_it_is_made():
    expected, seen = mahjong.analyze("456678m23357p556s").to_dict(), []
    results = [mahjong.analyze("456678m23357p556s") for _ in range(200)]

    def read_all(_=None):
        return [result.to_dict() for result in results]

    def on_collection(*_):
        unread = next((result for result in results if "_rest" in result._attributes), None)
        seen.extend([unread.to_dict()] if unread else [])

    thresholds = gc.get_threshold()
    gc.set_threshold(20)
    gc.callbacks.append(on_collection)
    try:
        with ThreadPoolExecutor(3) as pool:
            assert list(pool.map(read_all, range(3))) == [[expected] * 200] * 3
    finally:
        gc.callbacks.remove(on_collection)
        gc.set_threshold(*thresholds)
    assert seen == [expected] * len(seen)


def test_results_differ_and_plays_hash():
    assert doudizhu.split("33") != doudizhu.split("44")
    assert set(doudizhu.split("33").plays) == {doudizhu.Play("pair", "33", "33")}
    assert doudizhu.classify("33")
    assert not doudizhu.classify("34")


def test_arrays_pickle():
    for result in doudizhu.plays_batch(["334"]), mahjong.acceptance_batch(["1m"]):
        assert pickle.loads(pickle.dumps(result)) == result


def test_rules():
    rules = doudizhu.Rules("contest", allow="joker-pair", forbid="four-pairs, bomb")
    assert str(rules) == "contest +joker-pair -four-pairs -bomb"
    assert eval(repr(rules), vars(doudizhu)) == pickle.loads(pickle.dumps(rules)) == rules
    assert len({rules, copy.copy(rules), doudizhu.Rules(), doudizhu.Rules("standard")}) == 2
    assert (rules.allows("joker-pair"), rules.allows("bomb"), rules.most_cards) == (True, False, 54)
    assert str(doudizhu.Rules(rules, allow={"bomb"})) == "contest +joker-pair -four-pairs"
    assert doudizhu.fewest_plays("333BR", rules, forbid="joker-pair") == 2


def test_winning_hands_are_counted():
    assert mahjong.count_winning_hands() == 16_873_619
    assert mahjong.count_winning_hands(forms="regular") == 11_498_658
    assert mahjong.count_winning_hands(forms=["thirteen-orphans"], players=3) == 13
    assert mahjong.count_winning_hands("11223344556677z") == 1


@pytest.mark.parametrize("module", [paixing, contest, doudizhu, mahjong, riichi])
def test_public_names_are_documented_and_pickle(module):
    for value in filter(callable, (getattr(module, name) for name in module.__all__)):
        assert value.__doc__
        assert pickle.loads(pickle.dumps(value)) is value
