# DataFountainSCB, as DMSA-Net's authors published it. README.md says where to get it, and on what terms.
train: DataFountainSCB/train/images
val: DataFountainSCB/valid/images
test: DataFountainSCB/test/images
names:
  0: hand-raising
  1: reading
  2: writing
  3: using phone
  4: bowing the head
  5: leaning on the table
