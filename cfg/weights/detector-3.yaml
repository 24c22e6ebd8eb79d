# The shipped person detector, third stage: on squares cut from the pictures, with captions and empty rooms added.
# For a better detector, raise the epochs here.
imgsz: 416
epochs: 10
batch: 8
nbs: 16
optimizer: AdamW
lr0: 0.0018
lrf: 0.0
momentum: 0.9
weight_decay: 0.03
warmup_epochs: 0.05
warmup_bias_lr: 0.0
scale: [0.6, 1.5]
close_mosaic: 0
cache: ram
val: false
plots: false
seed: 2
