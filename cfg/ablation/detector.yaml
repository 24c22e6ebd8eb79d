# The rows of `make ablate-detector`. A row names only what it changes in cfg/dmsa.yaml:
#   attention  the backbone stages that end in DAttention; without 6, YOLOv10's PSA is there
#   neck       msafps, or YOLOv10's stock one
#   box_loss   ciou, wiou_v1, wiou_v2 or wiou_v3
#   stock      one of Ultralytics' own models, at its n scale, in place of all that
#   paper      the paper's mAP50 on SCB-Dataset3-S
baseline: {attention: [], neck: stock, box_loss: ciou, paper: 73.1} # YOLOv10n
dattention: {neck: stock, box_loss: ciou, paper: 73.5}
msafps: {attention: [], box_loss: ciou, paper: 73.8}
wiou: {attention: [], neck: stock, paper: 73.7}
dattention-msafps: {box_loss: ciou, paper: 74.2}
dmsa: {paper: 74.5}

attention-5: {attention: [5]}
attention-5-6: {attention: [5, 6]}
attention-none: {attention: []}

wiou-v1: {box_loss: wiou_v1}
wiou-v2: {box_loss: wiou_v2}

yolov5n: {stock: yolov5, box_loss: ciou}
yolov8n: {stock: yolov8, box_loss: ciou}
