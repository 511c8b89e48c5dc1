"""Trains a Dou Dizhu network by self-play, and writes FOLDER/weights.bin, which --weights takes.

It keeps a checkpoint in FOLDER, so it can be stopped at any time and goes on when it is run again.
docs/training.md explains the method and the options.
"""

import argparse
import math
import os
import signal
import sys
import time
from dataclasses import asdict, fields, replace
from io import BytesIO
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

import export
from paixing import doudizhu
from ppo import Recipe, Trainer

SIZES = "width", "depth", "head", "critic_width", "critic_depth"
RECIPES = {
    "small": Recipe(96, 1, 64, 96, 1, batch=1024, decisions=3.5e6, rate=1.5e-3),
    "full": Recipe(384, 3, 256, 512, 4, batch=16384, decisions=4.3e9, rate=6e-4),
}
CHECKPOINT_VERSION = 1
SECONDS_A_REPORT, SECONDS_A_CHECKPOINT = 15, 120


def exporter(trainer: Trainer) -> export.Network:
    tensors = trainer.player.state_dict().items()
    return export.Network({name: tensor.cpu().numpy() for name, tensor in tensors})


def save(trainer: Trainer, folder: Path) -> None:
    network = exporter(trainer)
    weights = network.export(trainer.sample)
    checkpoint = {
        "version": CHECKPOINT_VERSION,
        "recipe": asdict(trainer.recipe),
        "decisions": trainer.decisions,
        "seconds": trainer.seconds,
        "networks": trainer.networks.state_dict(),
        "optimiser": trainer.optimiser.state_dict(),
    }
    torch.save(checkpoint, buffer := BytesIO())
    write(folder / "checkpoint.pt", buffer.getvalue())
    write(folder / "weights.bin", weights)
    rounded = {name: torch.tensor(array).contiguous() for name, array in network.tensors.items()}
    write(folder / "player.safetensors", safetensors.torch.save(rounded))
    write(folder / "critic.safetensors", safetensors.torch.save(trainer.critic.state_dict()))


def write(path: Path, data: bytes) -> None:
    """Replaces a file in one step, so that it is whole whenever the program is stopped."""
    draft = path.with_name(f"{path.name}.part")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def resume(path: Path, options: dict[str, Any], device: torch.device) -> Trainer:
    """The trainer of a checkpoint, with any of its schedule changed by `options`."""
    try:
        saved = torch.load(path, "cpu", weights_only=True)
        if saved["version"] != CHECKPOINT_VERSION:
            sys.exit(f"{path} is of version {saved['version']}, not {CHECKPOINT_VERSION}")
        trainer = Trainer(amend(Recipe(**saved["recipe"]), options, path), device)
        trainer.networks.load_state_dict(saved["networks"])
        trainer.optimiser.load_state_dict(saved["optimiser"])
        trainer.decisions, trainer.seconds = saved["decisions"], saved["seconds"]
    except Exception as error:  # A damaged archive can raise nearly anything.
        sys.exit(f"{path} is damaged, or is no checkpoint of this program ({type(error).__name__})")
    return trainer


def go_on(folder: Path, recipe: Recipe, options: dict[str, Any], device: torch.device) -> Trainer:
    """A trainer that starts from two trained networks, and gently, so as not to undo them."""
    try:
        player, critic = (
            safetensors.torch.load_file(folder / f"{name}.safetensors")
            for name in ("player", "critic")
        )
        head, width = player["context.weight"].shape
        depths = [sum(".up." in name for name in network) // 2 for network in (player, critic)]
        sizes = width, depths[0], head, critic["out.weight"].shape[1], depths[1]
        recipe = replace(recipe, **dict(zip(SIZES, sizes, strict=True)))
        recipe = replace(recipe, rate=recipe.rate / 20, first_entropy=recipe.last_entropy)
        trainer = Trainer(amend(recipe, options, folder), device)
        trainer.player.load_state_dict(player)
        trainer.critic.load_state_dict(critic)
    except (OSError, KeyError, RuntimeError, safetensors.SafetensorError) as error:
        sys.exit(f"{folder} has no usable player.safetensors and critic.safetensors: {error}")
    return trainer


def amend(recipe: Recipe, options: dict[str, Any], source: Path) -> Recipe:
    for name in SIZES:
        if options.get(name, size := getattr(recipe, name)) != size:
            sys.exit(f"the network in {source} has {name} {size}; a size cannot be changed")
    return replace(recipe, **options)


def train(trainer: Trainer, folder: Path, threads: int | None) -> None:
    """Runs the schedule to its end, which is its decisions or its minutes, whichever come first."""

    def progress() -> float:
        recipe = trainer.recipe
        return max(trainer.decisions / recipe.decisions, trainer.seconds / 60 / recipe.minutes)

    def report(losses: dict[str, torch.Tensor]) -> None:
        weights = exporter(trainer).export()
        wins = doudizhu.match(weights, "hints", 300, seed=0, threads=threads).win_rate
        print(
            f"{min(progress(), 1):4.0%}  {trainer.seconds:.0f} s  {trainer.decisions:,} decisions",
            *(f"{name} {loss:.3f}" for name, loss in losses.items()),
            f"wins {wins} against the hints",
            sep="  ",
            flush=True,
        )

    began = time.monotonic() - trainer.seconds
    reported, saved = -math.inf, trainer.seconds
    lessons = trainer.lessons(threads)
    while progress() < 1:
        losses = trainer.learn(*next(lessons), progress())
        trainer.seconds = time.monotonic() - began
        if trainer.seconds - reported > SECONDS_A_REPORT or progress() >= 1:
            reported = trainer.seconds
            report(losses)
        if trainer.seconds - saved > SECONDS_A_CHECKPOINT:
            saved = trainer.seconds
            save(trainer, folder)


def read_arguments() -> tuple[argparse.Namespace, dict[str, Any]]:
    """The arguments, and the fields of the recipe that they set."""
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="where the checkpoint and the weights go")
    add("--recipe", choices=RECIPES, help="small, the default, or full, the built-in network's")
    add("--start", type=Path, metavar="FOLDER", help="begin with the trained networks in this one")
    add("--device", help="cpu, cuda, cuda:1, …; by default a GPU if there is one")
    add("--threads", type=int, help="the most threads; by default one a core")
    group = parser.add_argument_group("changes to the recipe")
    for field in fields(Recipe):
        values = ", ".join(f"{name} {getattr(one, field.name):g}" for name, one in RECIPES.items())
        kind = int if field.type is int else float
        group.add_argument("--" + field.name.replace("_", "-"), type=kind, metavar="N", help=values)
    arguments = parser.parse_args()
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    limits = {"width": 1024, "head": 1024, "depth": 32, "batch": 2**20, "threads": 4096}
    may_be_zero = "depth", "critic_depth", "first_entropy", "last_entropy", "seed"
    for name, value in given.items():
        if isinstance(value, int | float):
            flag, most = "--" + name.replace("_", "-"), limits.get(name, 10**15)
            if value > most:
                parser.error(f"{flag} cannot be more than {most:,}")
            if not (value > 0 or (value == 0 and name in may_be_zero)):
                parser.error(f"{flag} cannot be {value}")
    return arguments, {name: given[name] for name in given.keys() & asdict(RECIPES["small"]).keys()}


def main() -> None:
    arguments, options = read_arguments()
    folder, checkpoint = arguments.folder, arguments.folder / "checkpoint.pt"
    if options.keys() & {"decisions", "minutes"}:
        options = {"decisions": math.inf, "minutes": math.inf} | options
    if arguments.threads:
        torch.set_num_threads(arguments.threads)
    try:
        device = torch.device(arguments.device or ("cuda" if torch.cuda.is_available() else "cpu"))
        torch.zeros(1, device=device)
        folder.mkdir(parents=True, exist_ok=True)
    except (AssertionError, OSError, RuntimeError) as error:
        sys.exit(f"cannot start: {error}")
    recipe = RECIPES[arguments.recipe or "small"]
    if checkpoint.exists():
        if arguments.recipe and not arguments.start:
            options = {name: getattr(recipe, name) for name in SIZES} | options
        trainer = resume(checkpoint, options, device)
    elif (folder / "player.safetensors").exists():
        sys.exit(f"{folder} has a network but no checkpoint; give it as --start, with a new folder")
    elif arguments.start:
        trainer = go_on(arguments.start, recipe, options, device)
    else:
        trainer = Trainer(replace(recipe, **options), device)
    print(f"{trainer.recipe} on {device}, from {trainer.decisions:,} decisions", flush=True)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    before, status = trainer.decisions, 0
    try:
        train(trainer, folder, arguments.threads)
    except KeyboardInterrupt:
        print("stopped; the same command goes on from here")
        status = 130
    if trainer.decisions > before:
        save(trainer, folder)
        print(f"wrote {folder / 'weights.bin'}")
    elif status == 0:
        print("this run has already ended; more --decisions or --minutes take it further")
    sys.exit(status)


if __name__ == "__main__":
    main()
