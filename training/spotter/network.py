"""The spotter's layers in PyTorch, and their training. companion/voice/spotter.py runs the same layers in NumPy."""

import random
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from companion.voice.spotter import REACHES, WORDS

_WIDTH, _BATCH = 160, 24

Weights = dict[str, np.ndarray]


class Example(NamedTuple):
    states: np.ndarray
    words: list[int]
    talk: np.ndarray


class Network(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(inputs, _WIDTH)
        self.middle = nn.ModuleList(nn.Conv1d(_WIDTH, _WIDTH, 3, padding=reach, dilation=reach) for reach in REACHES)
        self.last = nn.Linear(_WIDTH, len(WORDS) + 2)

    def forward(self, states: torch.Tensor, within: torch.Tensor) -> torch.Tensor:
        kept = (torch.rand(len(states), 1, states.shape[2]) > 0.15) / 0.85
        kept[..., -1] = 1
        hidden = self.first(states * kept).transpose(1, 2) * within[:, None]
        for layer in self.middle:
            hidden = (hidden + functional.dropout1d(layer(hidden).relu(), 0.1)) * within[:, None]
        return self.last(hidden.transpose(1, 2))


def trained(examples: list[Example], epochs: int) -> Weights:
    torch.manual_seed(0)
    network, chance = Network(examples[0].states.shape[1]), random.Random(0)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    starts = range(0, len(examples), _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=epochs * len(starts), pct_start=0.15)
    for epoch in range(epochs):
        by_length = sorted(examples, key=lambda each: len(each.states) * chance.uniform(0.9, 1.1))
        total = 0.0
        for start in chance.sample(starts, len(starts)):
            loss = _loss(network, by_length[start : start + _BATCH])
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Pass {epoch + 1}: loss {total / len(starts):.3f}", flush=True)
    return {name: each.numpy().astype(np.float16) for name, each in network.state_dict().items()}


def _loss(network: Network, batch: list[Example]) -> torch.Tensor:
    """Connectionist temporal classification for the words, and a yes or no at each moment for other talk."""
    lengths = torch.tensor([len(each.states) for each in batch])
    states = nn.utils.rnn.pad_sequence([torch.from_numpy(each.states) for each in batch], True).float()
    talk = nn.utils.rnn.pad_sequence([torch.from_numpy(each.talk) for each in batch], True, -1).float()
    scores = network(states, torch.arange(states.shape[1]) < lengths[:, None])
    words = functional.ctc_loss(
        scores[..., :-1].log_softmax(2).transpose(0, 1),
        torch.tensor([word for each in batch for word in each.words], dtype=torch.long),
        lengths,
        torch.tensor([len(each.words) for each in batch]),
        blank=len(WORDS),
        reduction="sum",
        zero_infinity=True,
    )
    others = functional.binary_cross_entropy_with_logits(scores[..., -1][talk >= 0], talk[talk >= 0], reduction="sum")
    return (words + 0.1 * others) / len(batch)
