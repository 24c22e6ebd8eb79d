# A budget for `make ablate-detector RECIPE=...` that a CPU can afford: arguments of `yolo train`.
imgsz: 416
epochs: 20
batch: 4
nbs: 4
optimizer: AdamW
lr0: 0.002
momentum: 0.9
warmup_epochs: 1
warmup_bias_lr: 0.0
scale: [0.8, 1.6]
close_mosaic: 0
cache: ram
