"""The Dou Dizhu player, as an agent for DouZero's and RLCard's loops."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from ._native import Network, Rules, best_action
from ._types import Hand, Weights

_Action = TypeVar("_Action", str, list[int])

_DOUZERO, _RLCARD = Rules("douzero"), Rules("standard")


class InfoSet(Protocol):
    """All that the agent reads of DouZero's infoset, which also holds the hidden hands."""

    player_hand_cards: list[int]
    card_play_action_seq: list[list[int]]
    three_landlord_cards: list[int] | None
    legal_actions: list[list[int]]


@dataclass(frozen=True)
class Agent:
    """A learned player for any seat of DouZero's or RLCard's Dou Dizhu.

    It keeps nothing between turns, so one agent can take several seats and games. It reads only
    its own hand, the turns so far, the kitty and the legal actions, and returns one of those.

    goal: "win" for the best chance of winning, or "points" for the most points
    think: The work of a move, as seconds of an ordinary core; 0 is the network alone
    weights: A weights file's path or bytes, or a `Network`, to use in place of the built-in one.
        A file is read at once, and the agent keeps the `Network`.
    """

    goal: Literal["win", "points"] = "win"
    think: float = 0.0
    weights: Weights | None = None

    #: Tells RLCard that actions are text.
    use_raw: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if self.goal not in ("win", "points"):
            raise ValueError(f"goal cannot be {self.goal!r}; it is 'win' or 'points'")
        if not 0 <= self.think < math.inf:
            raise ValueError(f"think cannot be {self.think}; give seconds, 0 or more")
        if self.weights is not None:
            object.__setattr__(self, "weights", Network(self.weights))

    def act(self, infoset: InfoSet) -> list[int]:
        """The action for DouZero."""
        hand, turns = infoset.player_hand_cards, infoset.card_play_action_seq
        kitty_left = infoset.three_landlord_cards or []
        return self._choose(hand, turns, kitty_left, infoset.legal_actions, _DOUZERO)

    def step(self, state: Mapping[str, Any]) -> str:
        """The action for RLCard."""
        seen = state["raw_obs"]
        turns = [action for _, action in seen["trace"]]
        actions: list[str] = seen["actions"]
        return self._choose(seen["current_hand"], turns, seen["seen_cards"], actions, _RLCARD)

    def eval_step(self, state: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
        """The same action, as RLCard asks for it when it is not training."""
        return self.step(state), {}

    def _choose(
        self,
        hand: Hand,
        turns: Sequence[Hand],
        kitty_left: Hand,
        actions: Sequence[_Action],
        rules: Rules,
    ) -> _Action:
        if len(actions) == 1:
            return actions[0]
        return actions[best_action(hand, turns, kitty_left, actions, rules, settings(self))]


def settings(agent: Agent) -> tuple[Network, bool, float]:
    """An agent as the native half takes it."""
    return Network(agent.weights), agent.goal == "points", agent.think
