"""Runs of the training that take seconds, and the files that they leave."""

import pickle
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

import train
from networks import Player
from paixing import doudizhu
from ppo import Trainer

HERE, CPU = Path(__file__).parent, torch.device("cpu")
#: Sizes that fill no tile of the weights file.
TINY = "--width", "40", "--head", "24", "--critic-width", "32", "--batch", "256", "--rate", "4e-3"


def run(folder, *options):
    """Runs the program in this process, and gives its exit status or its message."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["train.py", str(folder), "--threads", "1", *options])
        train.main()
    return ending.value.code


def checkpoint(folder):
    return torch.load(folder / "checkpoint.pt", weights_only=True)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trained")
    assert run(folder, *TINY, "--decisions", "100000") == 0
    return folder


def test_it_learns(trained, tmp_path):
    assert run(tmp_path, *TINY, "--decisions", "1") == 0
    result = doudizhu.match(trained / "weights.bin", tmp_path / "weights.bin", 300, seed=1)
    assert result.win_rate.low > 0.7
    assert doudizhu.match(trained / "weights.bin", "hints", 300, seed=1).win_rate.low > 0.3


def test_the_library_makes_the_choices_that_pytorch_makes(trained):
    network, games = doudizhu.Network(trained / "weights.bin"), doudizhu.Games(100, seed=1)
    player = Player(network.width, network.depth, network.head)
    player.load_state_dict(load_file(trained / "player.safetensors"))
    same = 0
    for _ in range(40):
        seen = games.observe()
        bits = (
            torch.tensor(doudizhu.input_bits(one)).float() for one in (seen.states, seen.choices)
        )
        with torch.no_grad():
            logits, values, _ = player(
                *bits, torch.repeat_interleave(torch.tensor(np.diff(seen.offsets)))
            )
        ours = network.evaluate(seen)
        assert np.allclose(ours[0], logits, atol=0.02) and np.allclose(ours[1], values, atol=0.005)
        choices = [part.argmax() for part in np.split(ours[0], seen.offsets[1:-1])]
        for choice, theirs in zip(
            choices, logits.split(np.diff(seen.offsets).tolist()), strict=True
        ):
            # The library rounds each layer's inputs to 14 bits, which can turn a near tie.
            assert theirs[choice] > theirs.max() - 0.01
            same += int(theirs.argmax() == choice)
        games.step(choices)
    assert same >= 3980


def test_it_goes_on_from_a_checkpoint(trained, tmp_path):
    folder = shutil.copytree(trained, tmp_path / "copy")
    assert "a size cannot be changed" in run(folder, "--recipe", "full")
    assert run(folder) == 0
    assert doudizhu.Network(folder / "weights.bin") == doudizhu.Network(trained / "weights.bin")
    assert run(folder, "--decisions", "103000") == 0
    saved = checkpoint(folder)
    assert 103_000 <= saved["decisions"] < 103_256
    assert saved["optimiser"]["state"][0]["step"] == saved["decisions"] / 256
    result = doudizhu.match(folder / "weights.bin", trained / "weights.bin", 200, seed=1)
    assert 0.4 < result.win_rate.mean < 0.6 and result.win_rate.margin > 0


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_it_saves_its_work_when_it_is_stopped(tmp_path):
    command = [sys.executable, HERE / "train.py", tmp_path, *TINY, "--minutes", "10", "--threads=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "against the hints" in line)
        process.send_signal(signal.SIGTERM)
        assert "stopped" in process.communicate()[0]
    assert process.returncode == 130
    assert checkpoint(tmp_path)["decisions"] > 0 and checkpoint(tmp_path)["recipe"]["minutes"] == 10
    assert doudizhu.Network(tmp_path / "weights.bin").width == 40


def test_it_goes_on_from_the_built_in_network():
    trainer = train.go_on(HERE, train.RECIPES["full"], {"batch": 64}, CPU)
    assert all(
        getattr(trainer.recipe, size) == getattr(train.RECIPES["full"], size)
        for size in train.SIZES
    )
    lessons = trainer.lessons(1)
    trained = [trainer.learn(*next(lessons), 0) for _ in range(12)]
    # The critic is this good only if the open hands reach it as they did when it was trained.
    assert np.mean([losses["critic"] for losses in trained]) < 0.1
    weights = train.exporter(trainer).export()
    assert doudizhu.match(weights, doudizhu.Agent(), 100, seed=1).win_rate.mean > 0.42


def test_a_bad_checkpoint_is_refused_and_kept(trained, tmp_path):
    path, good = tmp_path / "checkpoint.pt", (trained / "checkpoint.pt").read_bytes()
    for content in b"", good[: len(good) // 2], pickle.dumps(Trainer, 2):
        path.write_bytes(content)
        assert "is damaged, or is no checkpoint" in run(tmp_path)
        assert path.read_bytes() == content
    torch.save(checkpoint(trained) | {"version": 2}, path)
    assert "is of version 2" in run(tmp_path)
    assert "has no usable" in run(tmp_path / "new", "--start", str(tmp_path))
    assert "has a network but no checkpoint" in run(HERE)


@pytest.mark.parametrize("option", ["--width=1025", "--batch=0", "--minutes=-1", "--rate=nan"])
def test_a_bad_option_is_refused_at_once(option, tmp_path, capsys):
    assert run(tmp_path, option) == 2
    assert f"{option.split('=')[0]} cannot be" in capsys.readouterr().err
