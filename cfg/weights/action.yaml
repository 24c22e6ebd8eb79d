# The shipped action model. Unlisted settings keep the defaults in docs/training.md.
epochs: 5
examples_per_epoch: 12000
