"""Trains one network: `python -m training writing|pips FONT_FOLDER`. It needs PyTorch."""

import argparse
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn

from training import pips, sheets, writing
from workbench.pictures import recognising
from workbench.pictures.recognising import FORMS, PIPS

_WEIGHTS = Path(__file__).parent.parent / "resources" / "reading"
_SHEETS = {"writing": 10_000, "pips": 3_000}
_CHANNELS = {"writing": (20, 40, 48), "pips": (12, 24, 32)}
_HIDDEN = {"writing": 128, "pips": 64}
_HEADS = {"writing": (len(FORMS), 10, 10), "pips": (len(PIPS),)}
_ROUNDS = {"writing": 8, "pips": 6}
_BATCH = 256
_UNUSED = -100  # PyTorch ignores a head that has this for its answer.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=_SHEETS)
    parser.add_argument("fonts", type=Path, help="a folder with font files at any depth")
    arguments = parser.parse_args()
    found = sorted(arguments.fonts.rglob("*.[ot]tf"))
    fonts = [font for font in found if font.exists() and writing.has_even_digits(font)]
    print(f"{len(fonts)} fonts", flush=True)
    torch.manual_seed(0)
    patches, answers = _samples(arguments.network, fonts)
    model = _model(arguments.network, patches.shape[2:])
    _train(model, arguments.network, patches, answers)
    np.savez_compressed(_WEIGHTS / arguments.network, *_arrays(model))


def _samples(network: str, fonts: list[Path]) -> tuple[torch.Tensor, torch.Tensor]:
    random, patches, answers = Random(0), [], []
    for _ in range(_SHEETS[network]):
        if network == "writing":  # Small type is drawn small, as on a screen.
            zoom = random.choice([random.uniform(0.6, 1.2), 2, 2])
            sampler, size = partial(writing.sample, fonts), recognising.WRITING_PATCH
        else:
            zoom, sampler, size = 4, partial(pips.sample, fonts), recognising.PIPS_PATCH
        drawn, texts = sheets.sheet(sampler, size, zoom, random)
        patches.append(recognising.as_ink(drawn).astype(np.float16))
        answers += [_parts(text) if network == "writing" else [PIPS.index(text)] for text in texts]
    return torch.from_numpy(np.concatenate(patches))[:, None], torch.tensor(answers)


def _parts(text: str) -> list[int]:
    """The answers for the heads of form, tens and units."""
    if text in FORMS:
        return [FORMS.index(text), _UNUSED, _UNUSED]
    number = text.lstrip("<>")
    return [FORMS.index(text.replace(number, "N")), *divmod(int(number), 10)]


def _model(network: str, patch: torch.Size) -> nn.Sequential:
    layers: list[nn.Module] = []
    before = 1
    for size, channels in zip((5, 3, 3), _CHANNELS[network], strict=True):
        layers += [nn.Conv2d(before, channels, size, 2, size // 2), nn.BatchNorm2d(channels)]
        layers.append(nn.ReLU())
        before = channels
    hidden = nn.Linear(before * patch.numel() // 64, _HIDDEN[network])
    last = nn.Linear(_HIDDEN[network], sum(_HEADS[network]))
    return nn.Sequential(*layers, nn.Flatten(), hidden, nn.ReLU(), last)


def _train(model: nn.Module, network: str, patches: torch.Tensor, answers: torch.Tensor) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    steps = _ROUNDS[network] * len(patches) // _BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.005, total_steps=steps)
    for number in range(1, _ROUNDS[network] + 1):
        losses = []
        for batch in torch.randperm(len(patches)).split(_BATCH):
            scores = model(patches[batch].float()).split(_HEADS[network], dim=1)
            each_head = map(nn.functional.cross_entropy, scores, answers[batch].T)
            loss = torch.stack(list(each_head)).sum()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"Round {number}: loss {np.mean(losses):.4f}", flush=True)


def _arrays(model: nn.Sequential) -> list[np.ndarray]:
    """Each layer's weights and bias, with the normalising that follows it folded in."""
    layers = list(model.eval())
    for index, layer in enumerate(layers):
        if isinstance(layer, nn.BatchNorm2d):
            layers[index - 1] = nn.utils.fuse_conv_bn_eval(layers[index - 1], layer)
    weighted = (layer for layer in layers if isinstance(layer, nn.Conv2d | nn.Linear))
    return [each.detach().half().numpy() for layer in weighted for each in layer.parameters()]


if __name__ == "__main__":
    main()
