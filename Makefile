# Each target sets up what it needs. Pass pytest's options in ARGS: make suites ARGS="--target onnx".
PYTHON ?= python3
ARGS ?=
# The names of some models, for `make models` and `make repairs`. The default is all of them.
MODELS ?=
# The root of a clone of Paddle, for `make mutation`.
PADDLE ?=
# A file of exact versions. Without one, pip takes the newest that pyproject.toml allows.
LOCK ?=

BIN := .venv/bin
READY := .venv/installed
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4
RECORD := --update-baseline --baseline=
OPENVINO := examples/opspec-openvino
# The variants that have records of known faults, beside each target's default.
PADDLE_TRT_VARIANTS := --target paddle-trt:tensorrt=10.5 --target paddle-trt:fp16=on
ONNX_VARIANTS := --target onnx:opset=auto --target onnx:opset=11
INFERENCE_VARIANTS := --target paddle-inference:onednn=off

.PHONY: setup generate suites test test-packs lint lite suites-lite suites-paddle-trt suites-variants suites-openvino conformance models repairs bench bench-verify mutation slips findings known lock

setup: $(READY)

# Tests start thousands of processes, and where Python may not store bytecode, each would compile opspec again.
$(READY): pyproject.toml $(LOCK)
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q $(if $(LOCK),-c $(LOCK)) -e ".[dev]"
	$(BIN)/python -m compileall -q generator
	touch $@

generate: $(READY)
	$(BIN)/opspec generate

suites: generate
	$(PYTEST) -q generated_tests $(ARGS)

test: $(READY) build/paddle-3.3.1
	$(PYTEST) --dist loadfile tests $(ARGS)

test-packs: $(READY) lite build/paddle-3.3.1
	OPSPEC_EVERY_CASE=1 $(PYTEST) tests/judge/test_packs.py $(ARGS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lite: .venv-lite/installed

# Paddle-Lite has no wheel past Python 3.10. Without "./", micromamba takes the path for a name.
.venv-lite/installed: requirements/lite.txt
	rm -rf .venv-lite
	python3.10 -m venv .venv-lite || micromamba create -q -y -p ./.venv-lite -c conda-forge python=3.10 pip \
		|| { echo "make lite needs python3.10 or micromamba on PATH" >&2; exit 2; }
	.venv-lite/bin/python -m pip install -q -r requirements/lite.txt
	touch $@

suites-lite: generate lite
	$(PYTEST) -q generated_tests --target lite --python lite=.venv-lite/bin/python $(ARGS)

# Of Paddle's CPU wheels, only the one for Windows ships the TensorRT converters. They are plain Python.
build/paddle-3.3.1: | $(READY)
	$(BIN)/pip download -q paddlepaddle==3.3.1 --no-deps --only-binary :all: --platform win_amd64 --python-version 3.11 -d $@.part
	$(BIN)/python -m zipfile -e $@.part/*.whl $@.part/wheel
	mkdir -p $@.part/tree/python/paddle
	mv $@.part/wheel/paddle/tensorrt $@.part/wheel/paddle/version $@.part/tree/python/paddle
	mv $@.part/tree $@
	rm -r $@.part

suites-paddle-trt: generate build/paddle-3.3.1
	$(PYTEST) -q generated_tests --target paddle-trt --paddle-source build/paddle-3.3.1 $(ARGS)

suites-variants: generate build/paddle-3.3.1
	$(PYTEST) -q generated_tests $(PADDLE_TRT_VARIANTS) $(ONNX_VARIANTS) $(INFERENCE_VARIANTS) --paddle-source build/paddle-3.3.1 $(ARGS)

.venv-openvino/installed: $(OPENVINO)/requirements.txt
	$(PYTHON) -m venv .venv-openvino
	.venv-openvino/bin/pip install -q --no-deps -r $<
	touch $@

# The example is installed apart from .venv, so that its known faults stay out of generated_tests/.
suites-openvino: export PYTHONPATH := build/openvino/site
suites-openvino: $(READY) .venv-openvino/installed
	rm -rf $(PYTHONPATH) $(OPENVINO)/build
	$(BIN)/pip install -q --no-deps --target $(PYTHONPATH) ./$(OPENVINO)
	$(BIN)/opspec generate --out build/openvino/suites
	$(PYTEST) -q build/openvino/suites --target openvino --python openvino=.venv-openvino/bin/python $(ARGS)

# This records the outcome of each case under a known fault. Read the diff, because it accepts any failure.
known: generate lite build/paddle-3.3.1
	$(MAKE) suites-paddle-trt ARGS='$(PADDLE_TRT_VARIANTS) $(RECORD)specs/known/paddle-trt-3.3.1.json $(ARGS)'
	$(MAKE) suites ARGS='--target onnx $(ONNX_VARIANTS) $(RECORD)specs/known/paddle2onnx-2.1.0.json $(ARGS)'
	$(MAKE) suites ARGS='--target onnx-trt $(RECORD)specs/known/onnx-trt-2.1.0.json $(ARGS)'
	$(MAKE) suites ARGS='--target paddle-inference $(INFERENCE_VARIANTS) $(RECORD)specs/known/paddle-inference-3.3.1.json $(ARGS)'
	$(MAKE) suites-lite ARGS='$(RECORD)specs/known/paddlelite-2.13rc0.json $(ARGS)'
	$(MAKE) suites-openvino ARGS='--target openvino:reshape=on $(RECORD)$(OPENVINO)/opspec_openvino/known/openvino-2026.5.1.json $(ARGS)'

# paddle2onnx pins an old onnx, and the check wants the newest cases.
.venv-conformance/installed: requirements/conformance.txt
	$(PYTHON) -m venv .venv-conformance
	.venv-conformance/bin/pip install -q -r requirements/conformance.txt
	.venv-conformance/bin/pip install -q --no-deps -e .
	touch $@

conformance: .venv-conformance/installed
	.venv-conformance/bin/python -m conformance

# Only the makers' layers are used, so what their packages depend on is left out.
build/makers/installed: requirements/models.txt | $(READY)
	rm -rf build/makers
	$(BIN)/pip install -q --no-compile --no-deps --target build/makers -r $<
	touch $@

models: $(READY) lite build/makers/installed build/paddle-3.3.1
	PYTHONPATH=build/makers $(BIN)/python -m benchmarks.models.build --legacy-python .venv-lite/bin/python $(MODELS)
	$(BIN)/python -m benchmarks.models $(MODELS) $(ARGS)

repairs: $(READY) lite build/makers/installed
	PYTHONPATH=build/makers $(BIN)/python -m benchmarks.models.build --legacy-python .venv-lite/bin/python $(MODELS)
	$(BIN)/python -m benchmarks.models.repair $(MODELS) $(ARGS)

bench-verify: $(READY) build/makers/installed
	PYTHONPATH=build/makers $(BIN)/python -m benchmarks.models.build
	$(BIN)/python -m benchmarks.models.planted $(ARGS)

bench: generate build/paddle-3.3.1 build/makers/installed
	PYTHONPATH=build/makers $(BIN)/python -m benchmarks.models.build resnet50
	$(BIN)/python -m benchmarks.speed $(ARGS)

mutation: generate
	$(BIN)/python -m benchmarks.mutation $(PADDLE) $(ARGS)

slips: generate
	$(BIN)/python -m benchmarks.slips $(ARGS)

# This reads the verdicts of `make models`.
findings: $(READY) lite build/paddle-3.3.1
	$(BIN)/python -m benchmarks.findings --python lite=.venv-lite/bin/python --paddle-source build/paddle-3.3.1 $(ARGS)

lock: $(READY)
	$(BIN)/pip freeze --exclude-editable > requirements/ci.txt
