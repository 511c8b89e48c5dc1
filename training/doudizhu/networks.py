"""The player's network and its critic. docs/algorithms/player.md describes them."""

from torch import Tensor, nn
from torch.nn import functional as F

STATE, OPEN, CHOICE = 1280, 192, 192
"""The input bits of a state, of the hands that only the critic sees, and of a choice."""


def norm(x: Tensor) -> Tensor:
    return F.rms_norm(x, x.shape[-1:], eps=1e-5)


class Trunk(nn.Module):
    def __init__(self, inputs: int, width: int, depth: int) -> None:
        super().__init__()
        self.input = nn.Linear(inputs, width)
        self.up = nn.ModuleList(nn.Linear(width, width) for _ in range(depth))
        self.down = nn.ModuleList(nn.Linear(width, width) for _ in range(depth))
        nn.init.normal_(self.input.weight, std=0.05)

    def forward(self, state: Tensor) -> Tensor:
        x = self.input(state)
        for up, down in zip(self.up, self.down, strict=True):
            x = x + down(up(norm(x)).relu())
        return norm(x)


class Player(nn.Module):
    """The network that the library runs. Only two rows of `out` are used; GPUs prefer eight."""

    def __init__(self, width: int, depth: int, head: int) -> None:
        super().__init__()
        self.trunk = Trunk(STATE, width, depth)
        self.belief = nn.Linear(width, 16 * 5)
        self.context = nn.Linear(width, head)
        self.action = nn.Linear(CHOICE, head, bias=False)
        self.hidden = nn.Linear(head, head)
        self.out = nn.Linear(head, 8)
        nn.init.normal_(self.action.weight, std=0.1)
        nn.init.normal_(self.out.weight, std=0.003)

    def forward(self, states: Tensor, choices: Tensor, owners: Tensor) -> tuple[Tensor, ...]:
        """Each choice's logit and value, and each state's logits of the next seat's counts."""
        x = self.trunk(states)
        mixed = self.action(choices) + self.context(x).index_select(0, owners)
        out = self.out(self.hidden(mixed.relu()).relu()).float()
        return 4 * out[:, 0], out[:, 1], self.belief(x).float().view(-1, 16, 5)


class Critic(nn.Module):
    """The mover's expected result, from every hand. It only steadies the training."""

    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.trunk = Trunk(STATE + OPEN, width, depth)
        self.out = nn.Linear(width, 8)
        nn.init.zeros_(self.out.weight)

    def forward(self, states: Tensor) -> Tensor:
        value: Tensor = self.out(self.trunk(states))[:, 0]
        return value.float()
