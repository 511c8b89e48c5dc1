"""Riichi's scores by each way in: the quick call, the general one, and whole arrays."""

import copy
import dataclasses
import inspect
import json
import pickle

import numpy as np
import pytest

from common import assert_typed, command, riichi_columns, riichi_wins, vectors
from paixing import riichi

ROWS = vectors("riichi-wins") + vectors("riichi-traps")
WINS = riichi_wins(ROWS)
VALUES = ["han", "fu", "yakuman", "points"]
EXPECTED = [[int(row[key] or 0) for key in VALUES] for row in ROWS]
HAND = "678m112233p23405s"
general = riichi.score.__wrapped__


def test_single_wins_match_the_vectors():
    scores = [riichi.score(**win) for win in WINS]
    assert [[getattr(score, key) or 0 for key in VALUES] for score in scores] == EXPECTED


def test_the_quick_call_gives_what_the_general_one_does():
    extras = [{}, {"honba": 2, "sticks": 1}, {"rules": "mahjong-soul", "allow": "kiriage-mangan"}]
    for place, win in enumerate(WINS[::10]):
        win = win | extras[place % 3]
        quick, record = riichi.score(**win), general(**win)
        assert [getattr(quick, key) for key in VALUES] == [getattr(record, key) for key in VALUES]
        assert list(vars(quick).items()) == list(vars(record).items())


def test_the_quick_call_takes_every_keyword():
    quick = type(riichi.score)(lambda *_, **__: None)
    assert quick(HAND, "4s", tsumo=1) is None
    plain = {"flags": "riichi", "rules": "tenhou", "allow": "renhou", "forbid": "open-tanyao"}
    for name, parameter in list(inspect.signature(riichi.score).parameters.items())[2:]:
        assert quick(HAND, "4s", **{name: plain.get(name, parameter.default)}), name


@pytest.mark.parametrize("hand", [HAND, "678m112233p2305s"])
def test_a_result_is_a_record_of_the_commands_json(hand):
    options = {"win": "4s"} if hand == HAND else {}
    result = riichi.score(hand, seat="南", riichi=True, **options)
    flags = ["--seat=S", "--riichi", "--json", *(f"--win={win}" for win in options.values())]
    assert result.to_dict() == json.loads(command("riichi", "score", hand, *flags).stdout)
    assert type(result) is riichi.RiichiScore
    assert_typed(result)
    assert pickle.loads(pickle.dumps(result)) == copy.deepcopy(result) == result
    assert eval(repr(result), vars(riichi)) == result
    assert dataclasses.asdict(result)["points"] == result.points
    assert "payments" in dir(result)
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.points = 0


def test_other_forms_and_faults_go_the_general_way():
    melds = ["pon:777z", "ankan:1111s"]
    assert riichi.score(["1m", "2m", "3m", "45p99p"], "6p", melds=melds, tsumo=1).points == 3000
    with pytest.raises(ValueError, match="ippatsu needs riichi") as refusal:
        riichi.score(HAND, "4s", ippatsu=True)
    assert (refusal.value.code, refusal.value.field) == ("ippatsu-without-riichi", "ippatsu")
    for arguments, keywords in [((HAND, "4s"), {"win": "4s"}), ((HAND, "4s"), {"dora": "1m"})]:
        with pytest.raises(TypeError):
            riichi.score(*arguments, **keywords)
    assert pickle.loads(pickle.dumps(riichi.score)) is riichi.score


@pytest.mark.parametrize("form", ["lists", "strings", "numbers"])
def test_batches_match_the_vectors(form):
    columns = {key: [win.get(key, False) for win in WINS] for key in set().union(*WINS)}
    if form == "strings":
        columns = {key: np.array(column) for key, column in columns.items()}
    elif form == "numbers":
        columns = riichi_columns(WINS)
    scores = riichi.score_batch(columns.pop("hand"), **columns)
    assert np.column_stack([getattr(scores, key) for key in VALUES]).tolist() == EXPECTED
    for win, mask in zip(WINS[::50], scores.mask()[::50], strict=True):
        names = [yaku.name for yaku in riichi.score(**win).yaku]
        assert np.array(riichi.YAKU)[mask].tolist() == names


def test_one_value_serves_for_every_row():
    scores = riichi.score_batch(HAND, "4s", seat=[0, 1], riichi=True, allow="kiriage-mangan")
    assert scores.points.tolist() == [12000, 8000]
    assert riichi.score_batch(np.zeros((0, 34), int), []).points.shape == (0,)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"ippatsu": [False, True]}, "row 1: ippatsu needs riichi"),
        ({"seat": [0, 4]}, "row 1: 4 is out of range"),
        ({"seat": ["E", "X"]}, 'row 1: "X" is not a wind'),
        ({"reds": [[0, 0, 0], [1, 0, 0]]}, "row 1: reds cannot be"),
        ({"melds": np.array([[0] * 12, [1, 8] + [0] * 10])}, "row 1: a meld cannot be"),
        ({"tsumo": [True] * 3}, "batches of"),
    ],
)
def test_a_batch_names_the_row_at_fault(options, message):
    with pytest.raises(ValueError, match=message):
        riichi.score_batch([HAND, HAND], "4s", **options)
