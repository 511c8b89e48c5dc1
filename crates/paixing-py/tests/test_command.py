"""The `paixing` script behaves as the Rust binary does."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

import paixing
from common import SCRIPT, command


def test_exit_statuses():
    assert command("--version").stdout == f"paixing {paixing.__version__}\n"
    refused = command("ddz", "split", "77777K")
    assert (refused.returncode, refused.stderr) == (
        1,
        'paixing: five 7s in "77777K"; the deck has four\n',
    )
    assert command("poker").returncode == 2
    assert command("contest", "validate", "ddz", input="1 1\n").returncode == 3


def test_a_closed_pipe_ends_quietly():
    arguments = [SCRIPT, "contest", "generate", "ddz", "--seed", "1", "--cases", "100000000"]
    with subprocess.Popen(arguments, stdout=PIPE, stderr=PIPE) as process:
        process.stdout.read(10)
        process.stdout.close()
        assert (process.wait(timeout=60), process.stderr.read()) == (0, b"")


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_ends_a_batch_that_waits_for_a_line():
    with subprocess.Popen(
        [sys.executable, "-m", "paixing", "ddz", "split", "--batch"],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        # A test that runs in the background would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"3344\n")
        process.stdin.flush()
        assert process.stdout.readline() == b"2\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(timeout=60), process.stderr.read()) == (-signal.SIGINT, b"")


def test_text_needs_no_numpy():
    code = """
import sys, paixing
assert paixing.doudizhu.split("33").count == paixing.doudizhu.fewest_plays([3, 3]) == 1
assert paixing.mahjong.analyze("1m").shanten == 0
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)
