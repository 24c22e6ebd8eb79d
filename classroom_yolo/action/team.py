"""The processes that torchrun starts to train one model. Without torchrun, the team is this process alone."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

import torch
from torch import distributed, nn

from classroom_yolo import hardware

_PATIENCE = timedelta(hours=6)  # the others wait while the leader validates


@dataclass(frozen=True)
class Team:
    device: torch.device
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the leader validates and writes."""
        return self.rank == 0

    def sharing(self, model: nn.Module) -> nn.Module:
        """The model, with its gradients averaged over the team."""
        return nn.parallel.DistributedDataParallel(model) if self.size > 1 else model

    def mean(self, value: float) -> float:
        total = torch.tensor(value, device=self.device)
        if self.size > 1:
            distributed.all_reduce(total)
        return total.item() / self.size


@contextmanager
def join(device: str) -> Iterator[Team]:
    kind = hardware.choose_device(device)
    torch.set_num_threads(max(hardware.cores() // int(os.environ.get("LOCAL_WORLD_SIZE", "1")), 1))
    if not distributed.is_available() or not distributed.is_torchelastic_launched():
        yield Team(torch.device(kind))
        return
    if kind == "cuda":
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group("nccl" if kind == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield Team(torch.device(kind), distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
