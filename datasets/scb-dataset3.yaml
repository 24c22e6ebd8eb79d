# SCB-Dataset3-S: 5,015 pictures of school classrooms. README.md says where to get it, and on what terms.
train: 5k_HRW_yolo_Dataset_jpg/images/train
val: 5k_HRW_yolo_Dataset_jpg/images/val
names:
  0: hand-raising
  1: reading
  2: writing
