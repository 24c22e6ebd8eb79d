# The shipped action model, second stage: the first stage's weights, on larger pictures.
start: runs/weights/action-1/best.safetensors
model: {size: 128, fast_shrink: 3}
epochs: 8
examples_per_epoch: 24000
learning_rate: 0.0007
teacher: facebook/dinov2-small
seed: 1
