"""Ids and masks in a caller's numbering."""

import itertools
import pickle
import random

import numpy as np
import pytest

from common import DECK, deal
from paixing import doudizhu


def test_ids_masks_and_batches_agree_with_plays():
    actions = [None, "pass", *sorted({play.cards for play in doudizhu.plays(DECK)})]
    random.Random(0).shuffle(actions)
    space, hands = doudizhu.ActionSpace(actions), deal(DECK, 20, 300)
    tables = list(itertools.islice(itertools.cycle([None, "5", "99", "3334", "34567", "BR"]), 300))
    masks, batch = space.mask(hands, tables), space.legal_batch(hands, doudizhu.card_counts(tables))
    assert masks.shape == (300, len(space))
    for at, (hand, after) in enumerate(zip(hands, tables, strict=True)):
        expected = {play.cards: play.left for play in doudizhu.plays(hand, after)}
        if after:
            expected["pass"] = doudizhu.fewest_plays(hand)
        ids, rows = space.legal_ids(hand, after).tolist(), slice(*batch.offsets[at : at + 2])
        assert ids == np.flatnonzero(masks[at]).tolist() == batch.ids[rows].tolist()
        assert (space.mask(hand, after) == masks[at]).all()
        assert dict(zip((actions[id] for id in ids), batch.left[rows], strict=True)) == expected


def test_each_reading_can_have_an_id():
    cards = "333444555666"
    assert doudizhu.ActionSpace([cards], "douzero").legal_ids(cards).tolist() == [0]
    space = doudizhu.ActionSpace([cards, "333444555+666", "444555666-333", []], "douzero")
    assert space.legal_ids(cards).tolist() == [0, 1, 2]
    assert space.legal_ids(cards, after="333444555789").tolist() == [2, 3]
    assert space.actions == [cards, "333444555+666", "444555666+333", "pass"]
    assert pickle.loads(pickle.dumps(space)) == space


def test_a_list_must_fit_its_preset():
    with pytest.raises(ValueError, match=r"row 1: 3333BR is not a play.*rocket-kickers"):
        doudizhu.ActionSpace(["3", "3333BR"])
    space = doudizhu.ActionSpace(["333", "3334", "333"], forbid="triple-single")
    assert space.legal_ids("3334").tolist() == [0, 2]
    assert repr(space) == "ActionSpace(<3 actions>, Rules('standard', forbid=['triple-single']))"
    for unordered in {"3": 1, "4": 0}, {"3", "4"}, "34":
        with pytest.raises(TypeError):
            doudizhu.ActionSpace(unordered)


def test_nothing_to_list():
    assert doudizhu.ActionSpace([]).mask(["3", "4"]).shape == (2, 0)
    assert doudizhu.left_after("3", []).shape == (0,)
    plays = doudizhu.plays_batch(["3", "4"], after="2")
    assert (plays.offsets.tolist(), plays.cards.shape) == ([0, 0, 0], (0, 15))
