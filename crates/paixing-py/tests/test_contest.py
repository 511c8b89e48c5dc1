"""Contest files, beside the samples and the command."""

import sys

import pytest

from common import ROOT, assert_typed, command
from paixing import contest


@pytest.mark.parametrize("name", ["doudizhu1", "doudizhu2", "mahjong"])
def test_samples_however_they_were_saved(name):
    game, path = name.rstrip("12"), ROOT / "samples" / f"{name}.in"
    expected = [int(answer) for answer in path.with_suffix(".out").read_text().split()]
    text = path.read_text()
    saved = [text.replace("\n", "\r\n").encode(code) for code in ("utf-8-sig", "utf-16")]
    for file in path, text, text.rstrip(), *saved:
        assert contest.solve(game, file) == expected
    assert contest.validate(game, path)
    assert [contest.validate(game, file).line for file in saved] == [1, 1]


@pytest.mark.parametrize("game", ["doudizhu", "mahjong"])
def test_a_large_file_is_the_commands(game):
    file = contest.generate(game, seed=7, cases=9000)
    options = "--seed", "7", "--cases", "9000"
    assert file == command("contest", "generate", game, *options).stdout
    answers = command("contest", "solve", game, input=file).stdout
    assert contest.solve(game, file) == [int(answer) for answer in answers.split()]
    assert contest.validate(game, file, limits=False).cases == 9000
    assert "9000" in contest.validate(game, file).error

    lines = file.splitlines()
    lines[15_000] = lines[17_000] = "x 0"
    with pytest.raises(ValueError, match=r'^line 15001: .*"x"'):
        contest.solve(game, "\n".join(lines))


def test_options_and_faults():
    file = "1 5\n3 1\n3 2\n3 3\n0 1\n0 2\n"
    assert contest.solve("ddz", file) == [2]
    assert contest.solve("ddz", file, allow="joker-pair") == [1]
    assert contest.validate("ddz", file) == contest.Validation(valid=True, cases=1, cards=5)
    assert contest.generate("mj") != contest.generate("mj")
    for message, call in {
        "line 1": lambda: contest.solve("ddz", ""),
        "UTF-8": lambda: contest.solve("mj", b"1\n\xff 0\n0\n"),
        "doudizhu only": lambda: contest.solve("mj", "", rules="standard"),
        "poker": lambda: contest.validate("poker", ""),
        "55 cards": lambda: contest.generate("ddz", cards=55),
        "easy": lambda: contest.generate("ddz", style="easy"),
        "cases cannot be -1": lambda: contest.generate("ddz", cases=-1),
        "files cannot be 0": lambda: contest.stress("ddz", str, files=0),
        "seed": lambda: contest.generate("ddz", seed=-1),
    }.items():
        with pytest.raises(ValueError, match=message):
            call()


def test_stress_shrinks_a_wrong_rule():
    report = contest.stress(
        "ddz", lambda file: contest.solve("ddz", file, allow="joker-pair"), seed=1
    )
    assert (report.found, report.verdict, report.scope) == (True, "wrong-answer", "one-case")
    assert (len(report.hand), report.expected, report.got) == (5, 2, "1")
    assert [play.kind for play in report.plays] == ["triple", "rocket"]
    assert report.explained_by == ["--allow joker-pair"]
    assert_typed(report)


def test_stress_tells_overflows_crashes_and_right_programs_apart():
    def narrow(file):
        return "".join(f"{answer % 2**32}\n" for answer in contest.solve("mj", file))

    report = contest.stress("mj", narrow, seed=1)
    assert report.overflow
    assert report.best.score == report.expected >= 2**32
    assert_typed(report)
    assert "ZeroDivisionError" in contest.stress("mj", lambda file: 1 / 0).crash
    assert not contest.stress("ddz", lambda file: contest.solve("ddz", file), files=20).found


def test_large_hands_come_ten_to_a_file():
    for cards, cases in (15, 100), (16, 10), (None, 10):
        assert contest.validate("ddz", contest.generate("ddz", cards=cards)).cases == cases
    assert "1 to 10" in contest.validate("ddz", contest.generate("ddz", cards=16, cases=11)).error

    def strict(file):
        assert contest.validate("ddz", file)
        return contest.solve("ddz", file)

    assert not contest.stress("ddz", strict, seed=1).found


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may refuse a larger stack")
def test_stress_lends_a_judges_stack():
    import resource

    before, during = resource.getrlimit(resource.RLIMIT_STACK), []

    def program(file):
        during.append(resource.getrlimit(resource.RLIMIT_STACK)[0])
        return contest.solve("ddz", file)

    contest.stress("ddz", program, files=1)
    soft, hard = (limit % 2**64 for limit in before)
    assert during[0] % 2**64 == max(soft, min(hard, 2**30))
    assert resource.getrlimit(resource.RLIMIT_STACK) == before
