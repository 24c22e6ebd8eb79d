# A budget for `make ablate-action RECIPE=...` that a CPU can afford.
epochs: 3
examples_per_epoch: 8000
learning_rate: 0.0006
