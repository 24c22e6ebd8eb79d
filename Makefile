PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
WEIGHTS := runs/weights
SHIPPED := classroom_yolo/weights

# Paths reach the shell as variables, never as code, so any file name works.
export VIDEO_PATH := $(value VIDEO)
export OUT_PATH := $(value OUT)
export RECIPE_PATH := $(value RECIPE)
export VAL_PATH := $(value VAL)
export DATA_PATH := $(value DATA)
unexport VIDEO OUT DATA RECIPE VAL
MAKEOVERRIDES =
# make leaves a leading ~ as it is.
path = "$$(case "$$$1" in "~/"*) printf %s "$$HOME/$${$1\#??}";; *) printf %s "$$$1";; esac)"
option = $(if $(value $2),--$1=$(call path,$2_PATH))
tables = $(foreach name,$1,$(call path,DATA_PATH)/$(name).csv)
require = @test -n "$$$1_PATH" || { echo "make $@ needs $1=..." >&2; exit 2; }

.PHONY: pipeline demo test lint ablate-detector ablate-action weights scores bench

pipeline: $(READY)
	$(call require,VIDEO)
	@$(BIN)/classroom-yolo pipeline $(call option,out,OUT) -- $(call path,VIDEO_PATH)

demo: $(READY)
	@$(BIN)/python scripts/make_demo_clip.py runs/demo/demo.mp4
	@$(BIN)/classroom-yolo pipeline runs/demo/demo.mp4 --out runs/demo
	@$(BIN)/classroom-yolo annotate runs/demo/demo

test: $(READY)
	$(BIN)/pytest -q -n 2 --dist loadfile

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

comma := ,
words_of = $(if $($2),--$1 $(subst $(comma), ,$($2)))
ablation = $(call words_of,rows,ROWS) $(call words_of,seeds,SEEDS) $(call words_of,epochs,EPOCHS) \
	$(call option,recipe,RECIPE) $(call option,out,OUT)

ablate-detector: $(READY)
	$(call require,DATA)
	@$(BIN)/classroom-yolo ablate detector $(ablation) -- $(call path,DATA_PATH)

ablate-action: $(READY)
	$(call require,DATA)
	@$(BIN)/classroom-yolo ablate action $(ablation) $(call option,val,VAL) -- $(call path,DATA_PATH)

# Trains the stage of the detector that is named $1, from the model $2.
detector_stage = run="$$PWD/$(WEIGHTS)/$1"; \
	if test -f "$$run/finished"; then :; \
	elif test -f "$$run/weights/last.pt"; then $(BIN)/yolo train resume model="$$run/weights/last.pt"; \
	else $(BIN)/yolo train cfg=cfg/weights/$1.yaml model=$2 data=$(WEIGHTS)/$1-data/data.yaml \
		project="$$PWD/$(WEIGHTS)" name=$1 exist_ok=True; \
	fi && touch "$$run/finished"
detector_data = test -f $(WEIGHTS)/$1-data/data.yaml || { rm -rf $(WEIGHTS)/$1-data && $(BIN)/classroom-yolo convert \
	$(call tables,train train-ceiling) --val $(call tables,val) $2 --out $(WEIGHTS)/$1-data; }
close_ups = --close-ups $(call tables,train-extra train-clips)
detected = $(foreach name,$1,$(WEIGHTS)/detected/$(name).csv)
# Trains the stage of the action model that is named $1. $2 is `tables` or `detected`: whose boxes the rooms have.
action_stage = $(BIN)/classroom-yolo train $(call $2,train train-ceiling) $(call tables,train-extra train-clips) \
	--val $(call $2,val val-ceiling) $(call tables,val-clips) --recipe cfg/weights/$1.yaml --out $(WEIGHTS)/$1

# Each training resumes, or is skipped if it has finished.
weights: $(READY)
	$(call require,DATA)
	@$(call detector_data,detector-1)
	@$(call detector_stage,detector-1,cfg/dmsa.yaml)
	@$(call detector_data,detector-2,$(close_ups))
	@$(call detector_stage,detector-2,$(WEIGHTS)/detector-1/weights/last.pt)
	@$(call detector_data,detector-3,$(close_ups) --squares)
	@$(call detector_stage,detector-3,$(WEIGHTS)/detector-2/weights/last.pt)
	@$(BIN)/classroom-yolo quantise $(WEIGHTS)/detector-3/weights/last.pt $(call tables,train train-ceiling) \
		--keyframes 60 --out $(SHIPPED)/detector.xml --with-checkpoint
	@for name in train train-ceiling val val-ceiling; do test -f $(call detected,$$name) || $(BIN)/classroom-yolo convert \
		$(call tables,$$name) --to table --detected-boxes --out $(call detected,$$name) || exit; done
	@$(call action_stage,action-1,tables)
	@$(call action_stage,action-2,tables)
	@$(call action_stage,action-3,detected)
	@$(BIN)/python scripts/average_models.py $(WEIGHTS)/action-2/best.safetensors $(WEIGHTS)/action-3/best.safetensors \
		--val $(call detected,val val-ceiling) $(call tables,val-clips) --out $(WEIGHTS)/action.safetensors
	@$(BIN)/classroom-yolo quantise $(WEIGHTS)/action.safetensors $(call tables,train train-ceiling train-clips) \
		--out $(SHIPPED)/action.xml --with-checkpoint

scores: $(READY)
	$(call require,DATA)
	$(BIN)/python benchmarks/accuracy.py $(call path,DATA_PATH) --write
	$(BIN)/python benchmarks/robustness.py $(call path,DATA_PATH)
	$(BIN)/python benchmarks/adaptation.py $(call path,DATA_PATH)

bench: $(READY)
	$(call require,VIDEO)
	$(BIN)/python benchmarks/speed.py $(call path,VIDEO_PATH) $(call words_of,only,ONLY)

$(READY): pyproject.toml requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	@# The two OpenCV packages share their files. Laid down last, the headless one needs no libGL.
	$(BIN)/pip install --quiet --force-reinstall --no-deps "$$(grep ^opencv-python-headless requirements.txt)"
	@touch $@
