# DMSA-Net's training as published: arguments of `yolo train`.
#   yolo train cfg=cfg/dmsa-recipe.yaml model=cfg/dmsa.yaml data=datasets/scb-dataset3.yaml
# What the paper does not state keeps Ultralytics' default.
pretrained: false
imgsz: 640
epochs: 500
patience: 100 # it stops early, and does not say when
batch: 4
optimizer: SGD
momentum: 0.937
weight_decay: 0.0005 # printed as "5e-x"
