"""The `paixing` command."""

import signal
import sys

from ._native import run_command


def main() -> int:
    """Runs the command as the Rust binary does, and returns its exit status."""
    # Python's handler only sets a flag, which nothing would look at before the command ends.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Python and Rust both ignore SIGPIPE, so a closed pipe is an error that the command handles.
    return run_command(["paixing", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
