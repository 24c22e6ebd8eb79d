PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
OUT ?= runs/pipeline
WEIGHTS := runs/weights
SHIPPED := classroom_yolo/weights

# Paths reach the shell as variables, never as code, so any file name works.
export VIDEO_PATH := $(value VIDEO)
export OUT_PATH := $(value OUT)
export DATA_PATH := $(value DATA)
unexport VIDEO OUT DATA
MAKEOVERRIDES =
# make leaves a leading ~ as it is.
path = "$$(case "$$$1" in "~/"*) printf %s "$$HOME/$${$1\#??}";; *) printf %s "$$$1";; esac)"
tables = $(foreach name,$1,$(call path,DATA_PATH)/$(name).csv)
require = @test -n "$$$1_PATH" || { echo "make $@ needs $1=..." >&2; exit 2; }

.PHONY: pipeline demo test lint weights scores bench

pipeline: $(READY)
	$(call require,VIDEO)
	@$(BIN)/classroom-yolo pipeline --out=$(call path,OUT_PATH) -- $(call path,VIDEO_PATH)

demo: $(READY)
	@$(BIN)/python scripts/make_demo_clip.py runs/demo/demo.mp4
	@$(BIN)/classroom-yolo pipeline runs/demo/demo.mp4 --out runs/demo
	@$(BIN)/classroom-yolo annotate runs/demo/demo

test: $(READY)
	$(BIN)/pytest -q

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# Each step resumes, or is skipped if it has finished.
weights: $(READY)
	$(call require,DATA)
	test -f $(WEIGHTS)/people/data.yaml || { rm -rf $(WEIGHTS)/people && $(BIN)/classroom-yolo convert \
		$(call tables,train train-ceiling) --val $(call tables,val) --out $(WEIGHTS)/people; }
	if test -f $(WEIGHTS)/detector/finished; then :; \
	elif test -f $(WEIGHTS)/detector/weights/last.pt; then $(BIN)/yolo train resume model=$(WEIGHTS)/detector/weights/last.pt; \
	else $(BIN)/yolo train cfg=cfg/weights/detector.yaml data=$(WEIGHTS)/people/data.yaml \
		project="$$PWD/$(WEIGHTS)" name=detector exist_ok=True; fi && touch $(WEIGHTS)/detector/finished
	$(BIN)/classroom-yolo train $(call tables,train train-ceiling train-extra train-clips) \
		--val $(call tables,val val-ceiling val-clips) --recipe cfg/weights/action.yaml --out $(WEIGHTS)/action
	$(BIN)/classroom-yolo quantise $(WEIGHTS)/detector/weights/best.pt $(call tables,train train-ceiling) \
		--keyframes 60 --out $(SHIPPED)/detector.xml --with-checkpoint
	$(BIN)/classroom-yolo quantise $(WEIGHTS)/action/best.safetensors $(call tables,train train-ceiling train-clips) \
		--out $(SHIPPED)/action.xml --with-checkpoint

scores: $(READY)
	$(call require,DATA)
	$(BIN)/python benchmarks/accuracy.py $(call path,DATA_PATH) --write

bench: $(READY)
	$(call require,VIDEO)
	$(BIN)/python benchmarks/speed.py $(call path,VIDEO_PATH)

$(READY): pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	@touch $@
