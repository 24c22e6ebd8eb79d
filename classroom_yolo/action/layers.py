"""The ResNet parts of a SlowFast pathway. A pathway of one frame is built from 2D layers, which run much faster."""

from torch import Tensor, nn


class ConvNorm(nn.Module):
    """A convolution over `time` frames and `space` pixels, then batch normalisation."""

    def __init__(
        self, flat: bool, inputs: int, outputs: int, time: int, space: int, stride: int = 1, dilation: int = 1
    ) -> None:
        super().__init__()
        pad = space // 2 * dilation
        self.conv: nn.Conv2d | nn.Conv3d
        if flat:
            self.conv = nn.Conv2d(inputs, outputs, space, stride, pad, dilation, bias=False)
        else:
            kernel, padding = (time, space, space), (time // 2, pad, pad)
            self.conv = nn.Conv3d(
                inputs, outputs, kernel, (1, stride, stride), padding, (1, dilation, dilation), bias=False
            )
        self.norm = nn.BatchNorm2d(outputs) if flat else nn.BatchNorm3d(outputs)
        nn.init.kaiming_normal_(self.conv.weight, mode="fan_out")

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(self.conv(x))


def stem(flat: bool, inputs: int, outputs: int, time: int, space: int) -> nn.Sequential:
    pool = nn.MaxPool2d(3, 2, 1) if flat else nn.MaxPool3d((1, 3, 3), (1, 2, 2), (0, 1, 1))
    return nn.Sequential(ConvNorm(flat, inputs, outputs, time, space, 2), nn.ReLU(inplace=True), pool)


class Block(nn.Module):
    """A bottleneck block if `outputs` is wider than `width`, else a basic one. Only its first layer spans time."""

    def __init__(
        self, flat: bool, inputs: int, width: int, outputs: int, time: int, stride: int, dilation: int
    ) -> None:
        super().__init__()
        if outputs > width:
            layers = [
                ConvNorm(flat, inputs, width, time, 1),
                ConvNorm(flat, width, width, 1, 3, stride, dilation),
                ConvNorm(flat, width, outputs, 1, 1),
            ]
        else:
            layers = [
                ConvNorm(flat, inputs, width, time, 3, stride, dilation),
                ConvNorm(flat, width, outputs, 1, 3, 1, dilation),
            ]
        self.layers = nn.ModuleList(layers)
        reshapes = inputs != outputs or stride != 1
        self.shortcut = ConvNorm(flat, inputs, outputs, 1, 1, stride) if reshapes else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        y = x
        for place, layer in enumerate(self.layers):
            y = layer(y.relu_() if place else y)
        return (y + self.shortcut(x)).relu_()


class Lateral(nn.Module):
    """Carries fast features to the slow pathway's frame rate with a convolution strided in time."""

    def __init__(self, channels: int, alpha: int, single_slow_frame: bool) -> None:
        super().__init__()
        time, pad = (alpha, 0) if single_slow_frame else (7, 3)
        self.conv = nn.Conv3d(channels, 2 * channels, (time, 1, 1), (alpha, 1, 1), (pad, 0, 0), bias=False)
        self.norm = nn.BatchNorm3d(2 * channels)

    def forward(self, fast: Tensor) -> Tensor:
        return self.norm(self.conv(fast)).relu_()
