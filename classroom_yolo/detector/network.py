"""An Ultralytics detector cut down to what `people.find` needs."""

from pathlib import Path

import torch
from torch import Tensor, nn
from ultralytics.nn.tasks import torch_safe_load

from classroom_yolo.detector.people import STRIDES
from classroom_yolo.errors import InputError
from classroom_yolo.files import replacing
from classroom_yolo.video.picture import check_file

FORMAT_VERSION = 1
_SHIPPED_ARGUMENTS = ("task", "imgsz", "single_cls")


def _read(path: Path) -> tuple[dict, nn.Module]:
    check_file(path)
    try:
        stored, _ = torch_safe_load(str(path), safe_only=True)  # never runs pickled code
        return stored, stored.get("ema") or stored["model"]
    except (TypeError, KeyError, AssertionError):
        raise InputError(f"{path}: not an Ultralytics checkpoint that can be loaded safely") from None


class PersonNetwork(nn.Module):
    """A `people.Network` on tensors. It uses the one-to-many branch, which scores higher than the one-to-one."""

    def __init__(self, path: Path, or_all_classes: bool = False) -> None:
        """`or_all_classes` lets a detector of behaviours through, with (B, classes, cells) logits."""
        super().__init__()
        model = _read(path)[1].float().eval()
        names = list(model.names.values())  # type: ignore[operator]
        head = model.model[-1]  # type: ignore[index]
        of_behaviours = "person" not in names and len(names) > 1
        if of_behaviours and not or_all_classes:
            raise InputError(f"{path}: has no class named person, only {', '.join(names[:8])}")
        if tuple(model.stride.tolist()) != STRIDES or head.reg_max == 1:  # type: ignore[operator, union-attr]
            raise InputError(f"{path}: not a three-level detector like DMSA-Net or YOLOv8 to 11")
        self.classes = names if of_behaviours else ["person"]
        self.column = slice(None) if of_behaviours else names.index("person") if "person" in names else 0
        model.end2end = False  # type: ignore[assignment]
        self.model = model.fuse(verbose=False)  # type: ignore[operator]
        vars(head)["training"] = True  # makes it stop before decoding

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        raw = self.model(pictures.permute(0, 3, 1, 2).float() / 255)
        return raw["boxes"], raw["scores"][:, self.column]

    def train(self, mode: bool = True) -> "PersonNetwork":
        return self  # exporters call this, which would undo the head's mode


def save_for_sharing(path: Path, destination: Path) -> None:
    """A copy without the optimiser, or any path, name or git detail from the computer that trained it."""
    stored, model = _read(path)
    arguments = {name: stored["train_args"][name] for name in _SHIPPED_ARGUMENTS}
    vars(model).update(args=arguments, criterion=None)
    vars(model).pop("pt_path", None)
    vars(model)["yaml"].pop("yaml_file", None)
    shared = {"model": model.half(), "train_args": arguments, "version": stored["version"], "epoch": -1}
    with replacing(destination) as scratch, scratch.open("wb") as file:
        torch.save(shared | {"license": stored["license"], "format_version": FORMAT_VERSION}, file)
