"""Self-play by PPO, with one network for all three seats and a critic that sees every hand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional as F

from networks import STATE, Critic, Player
from paixing import doudizhu

STEPS = 12
"""Each game takes this many decisions in a round, and the network then learns from them once."""
TRACE = 0.8
"""The λ of the returns."""
RANDOM_TURNS = 0.02
"""The share of the turns that are random, so that the values of poor moves are learned too."""
MOST_DOUBLINGS = 4
"""Later bombs do not double the stake, which keeps the results within bounds."""
WARM_UP_BATCHES = 100


@dataclass(frozen=True)
class Recipe:
    """The networks' sizes and the schedule, which ends after `decisions` or `minutes`."""

    width: int
    depth: int
    head: int
    critic_width: int
    critic_depth: int
    batch: int
    decisions: float
    rate: float
    minutes: float = math.inf
    first_entropy: float = 0.03
    last_entropy: float = 0.004
    seed: int = 0


class Batch:
    """An observation on the device, where its bits stay packed until they are used."""

    def __init__(self, seen: doudizhu.Observation, device: torch.device) -> None:
        assert seen.open_hands is not None
        self.seen = seen
        words = np.hstack([seen.states, seen.open_hands]), seen.choices
        self.states, self.choices = (torch.tensor(part.view("u1"), device=device) for part in words)
        self.starts = torch.tensor(seen.offsets[:-1], device=device)
        counts = torch.tensor(np.diff(seen.offsets), device=device)
        #: The game of each choice.
        self.owners = torch.repeat_interleave(counts, output_size=len(seen.choices))
        #: 1 where the landlord is to move, and -1 where a farmer is.
        self.side = torch.tensor(np.where(seen.roles == 0, 1, -1), device=device).float()

    def reduce(self, numbers: Tensor, how: str) -> Tensor:
        """Each game's "sum" or "amax" of `numbers`, of which there is one for each choice."""
        each = numbers.new_zeros(len(self.starts))
        return each.scatter_reduce(0, self.owners, numbers, how, include_self=False)

    def log_chances(self, logits: Tensor) -> Tensor:
        logits = logits - self.reduce(logits.detach(), "amax")[self.owners]
        return logits - self.reduce(logits.exp(), "sum").log().index_select(0, self.owners)

    def best(self, scores: Tensor) -> Tensor:
        """The row of each game's choice with the highest score."""
        is_best = scores == self.reduce(scores, "amax")[self.owners]
        return self.reduce(torch.arange(len(scores), device=scores.device) * is_best, "amax")


@dataclass
class Lesson:
    """One decision in each game of a batch. Results are the mover's, in units of the stake."""

    batch: Batch
    row: Tensor
    log_chance: Tensor
    #: 0 where the turn was random, and 1 elsewhere.
    on_policy: Tensor
    expected: Tensor
    #: 2 where the move doubled the stake, and 1 elsewhere.
    doubling: Tensor
    #: 1 or -1 where the game ended, as the landlord won or lost, and 0 elsewhere.
    ending: Tensor

    def words(self, count: int) -> NDArray[np.uint64]:
        """The words of the first few states, each followed by those of the choice that was made."""
        seen = self.batch.seen
        return np.hstack([seen.states[:count], seen.choices[self.row[:count].cpu().numpy()]])


class Trainer:
    def __init__(self, recipe: Recipe, device: torch.device) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.device, self.decisions, self.seconds = recipe, device, 0, 0.0
        self.player = Player(recipe.width, recipe.depth, recipe.head)
        self.critic = Critic(recipe.critic_width, recipe.critic_depth)
        self.networks = nn.ModuleDict({"player": self.player, "critic": self.critic}).to(device)
        self.optimiser = torch.optim.AdamW(
            self.networks.parameters(), betas=(0.9, 0.99), weight_decay=0.01, fused=True
        )
        self.bits = (torch.arange(256)[:, None] >> torch.arange(8) & 1).float().to(device)
        #: Some states of the last round, each with its choice, on which to round the weights.
        self.sample: NDArray[np.uint64] | None = None

    def evaluate(self, batch: Batch) -> tuple[Tensor, ...]:
        """The states' bits, the critic's values, and the player's three outputs."""
        states, choices = (
            F.embedding(part.int(), self.bits).flatten(1) for part in (batch.states, batch.choices)
        )
        with torch.autocast("cuda", torch.bfloat16, enabled=self.device.type == "cuda"):
            outputs = self.player(states[:, :STATE], choices, batch.owners)
            return states, self.critic(states), *outputs

    @torch.no_grad()
    def play(self, games: doudizhu.Games) -> list[tuple[Lesson, Tensor]]:
        """Plays a round, and gives each of its decisions with the result that followed."""
        lessons: list[Lesson] = []
        while True:
            batch = Batch(games.observe(open_hands=True), self.device)
            _, expected, logits, *_ = self.evaluate(batch)
            if len(lessons) == STEPS:
                break
            log_chances = batch.log_chances(logits)
            on_policy = (torch.rand_like(expected) >= RANDOM_TURNS).float()
            # With Gumbel noise added, the best choice is a draw by the chances.
            noise = -torch.empty_like(logits).exponential_().log()
            row = batch.best(log_chances * on_policy[batch.owners] + noise)
            outcomes = games.step((row - batch.starts).cpu())
            for_points = (batch.seen.states[:, 12] >> 47 & 1).astype(bool)
            doubles = for_points & outcomes.doubled & (outcomes.bombs <= MOST_DOUBLINGS)
            doubling, ending = expected.new_tensor(
                np.array([1 + doubles, np.sign(outcomes.points)])
            )
            lessons.append(
                Lesson(batch, row, log_chances[row], on_policy, expected, doubling, ending)
            )

        # The landlord's result goes back through all three seats' turns, but not past a random one.
        ahead, results = expected * batch.side, []
        for lesson in reversed(lessons):
            result = lesson.doubling * lesson.ending.where(lesson.ending != 0, ahead)
            results.append((lesson, result * lesson.batch.side))
            ahead = (lesson.expected * lesson.batch.side).lerp(result, TRACE * lesson.on_policy)
        return results

    def learn(self, lesson: Lesson, result: Tensor, progress: float) -> dict[str, Tensor]:
        """One step of PPO, `progress` of the way through the schedule. It gives its losses."""
        batch, recipe = lesson.batch, self.recipe
        states, expected, logits, values, beliefs = self.evaluate(batch)
        log_chances, advantage = batch.log_chances(logits), result - lesson.expected
        ratio = (log_chances[lesson.row] - lesson.log_chance).clamp(max=2).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(0.8, 1.25) * advantage)
        words = states.view(len(states), -1, 16, 4)
        unseen, next_hand = words[:, 1].sum(2), words[:, STATE // 64].sum(2).long()
        beliefs = beliefs.masked_fill(torch.arange(5, device=self.device) > unseen[..., None], -30)
        losses = {
            "entropy": -(log_chances.exp() * log_chances).sum() / len(states),
            "critic": (lesson.on_policy * (expected - result).square()).mean(),
            "value": F.mse_loss(values[lesson.row], result),
            "belief": 16 * F.cross_entropy(beliefs.transpose(1, 2), next_hand),
        }
        bonus = recipe.first_entropy ** (1 - progress) * recipe.last_entropy**progress
        loss = -(lesson.on_policy * gain).mean() - bonus * losses["entropy"] + losses["critic"]
        self.optimiser.zero_grad()
        torch.autograd.backward(loss + 0.1 * losses["value"] + 0.005 * losses["belief"])
        for network in self.player, self.critic:
            nn.utils.clip_grad_norm_(network.parameters(), 1, error_if_nonfinite=True)
        warmth = min(1, (self.decisions / recipe.batch + 1) / WARM_UP_BATCHES)
        decay = max(1 / 60, min(1, (1 - progress) / 0.8))
        self.optimiser.param_groups[0]["lr"] = recipe.rate * warmth * decay
        self.optimiser.step()
        self.decisions += len(states)
        return {name: loss.detach() for name, loss in losses.items()}

    def lessons(self, threads: int | None) -> Iterator[tuple[Lesson, Tensor]]:
        """Plays round after round, and gives the batches of each in a random order."""
        # A run that goes on from a checkpoint must not play the same deals again.
        rng = np.random.default_rng([self.recipe.seed, self.decisions])
        torch.manual_seed(rng.integers(2**63))
        games = doudizhu.Games(
            self.recipe.batch,
            int(rng.integers(2**63)),
            threads,
            for_points=0.5,
            strong_landlord=0.5,
            without_history=0.1,
            without_kitty=0.1,
        )
        # Otherwise all the games would be at the same stage.
        for _ in range(100):
            games.step(rng.integers(np.diff(games.observe().offsets)))
        while True:
            played = self.play(games)
            self.sample = np.vstack([lesson.words(1000) for lesson, _ in played])
            yield from (played[at] for at in rng.permutation(STEPS))
