# The shipped action model, second stage: the first stage's weights, tuned on a more natural mix of examples.
start: runs/weights/action-1/best.safetensors
epochs: 1
examples_per_epoch: 14400
learning_rate: 0.0004
rare_boost: 4
paper_augmentation: 0.1
seed: 1
