"""Plays a duplicate match under DouZero's rules: our agent against RLCard's rule agent."""

import argparse
import random

from douzero.evaluation.rlcard_agent import RLCardAgent

from paixing import doudizhu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--goal", choices=["win", "points"], default="win")
    parser.add_argument("--think", type=float, default=0.0)
    parser.add_argument("--weights", metavar="FILE", help="in place of the built-in network")
    parser.add_argument("--seed", type=int, default=random.getrandbits(32))
    arguments = parser.parse_args()
    ours = doudizhu.Agent(arguments.goal, arguments.think, arguments.weights)
    theirs = {seat: RLCardAgent(seat) for seat in ("landlord", "landlord_down", "landlord_up")}
    random.seed(arguments.seed)  # The rule agent sometimes plays at random.
    print(f"{ours}, seed {arguments.seed}")
    print(doudizhu.match(ours, theirs, arguments.deals, seed=arguments.seed, rules="douzero"))


if __name__ == "__main__":
    main()
