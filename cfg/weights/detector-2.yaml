# The shipped person detector, second stage: from the first stage's weights, with sheets of close-ups added.
imgsz: 416
epochs: 6
batch: 8
nbs: 8
optimizer: AdamW
lr0: 0.0015
lrf: 0.0
momentum: 0.9
weight_decay: 0.01
warmup_epochs: 0.1
warmup_bias_lr: 0.0
scale: [0.7, 1.8]
close_mosaic: 0
cache: ram
val: false
plots: false
seed: 1
