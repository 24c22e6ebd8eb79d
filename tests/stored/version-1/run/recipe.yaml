batch: 8
camera_augmentation: false
epochs: 2
examples_per_epoch: 160
learning_rate: 0.003
model:
  dropout: 0
  fast_shrink: 1
  fast_width: 4
  size: 32
  slow_depths:
  - 1
  - 1
  - 1
  - 1
  slow_width: 4
paper_augmentation: 0
start: null
