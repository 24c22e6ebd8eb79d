# DMSA-Net: YOLOv10n with DAttention, the MSAFPS neck (BiFPN and EMA) and Wise-IoU.
#   yolo train model=cfg/dmsa.yaml data=...
# Rows 0-22 keep YOLOv10n's numbers, so that `pretrained=yolov10n.pt` transfers.

nc: 80 # replaced by the dataset's
depth_multiple: 0.33
width_multiple: 0.25
box_loss: wiou_v3 # or wiou_v1, wiou_v2, ciou

# [from, repeats, module, arguments]
backbone:
  - [-1, 1, Conv, [64, 3, 2]]
  - [-1, 1, Conv, [128, 3, 2]]
  - [-1, 3, C2f, [128, True]]
  - [-1, 1, Conv, [256, 3, 2]]
  - [-1, 6, C2f, [256, True]] # 4: P3
  - [-1, 1, SCDown, [512, 3, 2]]
  - [-1, 6, C2f, [512, True]] # 6: P4
  - [-1, 1, SCDown, [1024, 3, 2]]
  - [-1, 3, C2f, [1024, True]]
  - [-1, 1, SPPF, [1024, 5]]
  - [-1, 1, DAttention, [8, 4, 1, 4, table]] # 10: P5. Heads, offset groups, stride, range, position (table or conv)

head:
  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 6], 1, BiFPNFusion, []]
  - [-1, 3, C2f, [512]] # 13: T4

  - [-1, 1, nn.Upsample, [None, 2, nearest]]
  - [[-1, 4], 1, BiFPNFusion, []]
  - [-1, 3, C2f, [256]] # 16: O3

  - [-1, 1, Conv, [256, 3, 2]]
  - [[-1, 6, 13], 1, BiFPNFusion, []]
  - [-1, 3, C2f, [512]] # 19: O4

  - [-1, 1, SCDown, [512, 3, 2]]
  - [[-1, 10], 1, BiFPNFusion, []]
  - [-1, 3, C2fCIB, [1024, True, True]] # 22: O5

  - [16, 1, EMA, [8]] # groups
  - [19, 1, EMA, [8]]
  - [22, 1, EMA, [8]]
  - [[23, 24, 25], 1, v10Detect, [nc]]
