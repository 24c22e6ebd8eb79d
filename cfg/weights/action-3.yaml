# The shipped action model, third stage: on our detector's boxes, which often leave out a raised arm.
start: runs/weights/action-2/best.safetensors
model: {context: 1.35, headroom: 0.1}
epochs: 4
examples_per_epoch: 20000
learning_rate: 0.0005
rare_boost: 4
teacher: facebook/dinov2-small
seed: 2
