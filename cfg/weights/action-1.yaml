# The shipped action model, first stage. Unlisted settings keep the defaults in docs/training.md.
epochs: 8
examples_per_epoch: 24000
learning_rate: 0.001
teacher: facebook/dinov2-small
