# The rows of `make ablate-action`. Each sets TCS3D's gates and FBce's gamma in the recipe; gamma 0 is BCE.
# `paper` is the paper's mAP on STSCB, which is not public.
plain: {gates: [], gamma: 0, paper: 73.61}
fbce: {gates: [], gamma: 1}
fbce-2: {gates: [], gamma: 2, paper: 80.0}
fbce-5: {gates: [], gamma: 5, paper: 82.04}

t: {gates: [time], gamma: 0, paper: 75.53}
c: {gates: [channel], gamma: 0, paper: 74.86}
s: {gates: [space], gamma: 0, paper: 75.18}
tcs: {gamma: 0, paper: 76.12}

t-fbce: {gates: [time], gamma: 1, paper: 80.78}
c-fbce: {gates: [channel], gamma: 1, paper: 81.70}
s-fbce: {gates: [space], gamma: 1, paper: 79.86}
tcs-fbce: {gamma: 1, paper: 84.04}

t-fbce-5: {gates: [time], gamma: 5, paper: 81.48}
c-fbce-5: {gates: [channel], gamma: 5, paper: 82.24}
s-fbce-5: {gates: [space], gamma: 5, paper: 82.30}
tcs-fbce-5: {gamma: 5, paper: 82.55}

tcs-fbce-0.1: {gamma: 0.1}
tcs-fbce-0.5: {gamma: 0.5}
tcs-fbce-2: {gamma: 2}
tcs-fbce-10: {gamma: 10}
