# The shipped person detector, first stage, from nothing: arguments of `yolo train`.
pretrained: false
imgsz: 416
epochs: 3
# A short run gains more from many small steps than from accumulating to the usual 64 pictures.
batch: 8
nbs: 8
optimizer: AdamW
lr0: 0.002
lrf: 0.7
momentum: 0.9
weight_decay: 0.01
warmup_epochs: 0.5
warmup_bias_lr: 0.0
scale: [0.7, 1.7] # it runs on larger pictures than it trains on
close_mosaic: 0
cache: ram
plots: false
seed: 0
