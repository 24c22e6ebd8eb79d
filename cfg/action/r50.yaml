# BDSTA as published: SlowFast R50 8x8 on the whole frame, with TCS3D and FBce. It needs a GPU.
model:
  view: frame
  size: 256
  clip_seconds: 2.1333
  slow_frames: 8
  fast_frames: 32
  fast_shrink: 1
  fast_input: colour
  block: bottleneck
  slow_depths: [3, 4, 6, 3]
  fast_depths: [3, 4, 6, 3]
  stem_lateral: true
  dilate_last: true
  dropout: 0.5
  pixel_mean: [0.45, 0.45, 0.45]
  pixel_std: [0.225, 0.225, 0.225]
start: timm/resnet50.a1_in1k # the paper does not say which pretrained backbone it used
frozen_stages: 0
epochs: 40
batch: 8
optimiser: sgd
learning_rate: 0.0125 # the paper's 0.075, scaled from a batch of 48
weight_decay: 0.00001
gamma: 1
rare_boost: 1
paper_augmentation: 0.5
camera_augmentation: false
