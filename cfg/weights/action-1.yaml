# The shipped action model, first stage. Unlisted settings keep the defaults in docs/training.md.
start: timm/resnet18.a1_in1k
epochs: 6
examples_per_epoch: 9600
