# With ROS 2 sourced, the package is built by colcon and uses that ROS 2.
# Without it, pip installs ROS 2 Jazzy as wheels. Run `make clean` to change from one to the other.
PYTHON ?= python3
GATEWAY_PORT ?= 8080
# Options of `ceaa up`, such as: make run AGENT=service_robot MODEL=smollm2-360m
OPTIONS = $(if $(AGENT),--agent "$(AGENT)") $(if $(MODEL),--model "$(MODEL)")

BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
INTERFACES := $(wildcard msg/* srv/* action/* launch/*.py scripts/*) CMakeLists.txt package.xml setup.py
ACTIVATE := $(if $(ROS_DISTRO),. .venv/ros/setup.sh &&)
# llama.cpp is compiled once; pip keeps the wheel. CUDA is used if its compiler is there.
NVCC := $(shell [ -e /etc/nv_tegra_release ] || [ -e /dev/nvidia0 ] && \
	ls /usr/local/cuda/bin/nvcc 2>/dev/null)
export CMAKE_ARGS ?= -DLLAVA_BUILD=OFF $(if $(NVCC),-DGGML_CUDA=on -DCMAKE_CUDA_COMPILER=$(NVCC))
export CMAKE_BUILD_PARALLEL_LEVEL ?= $(shell nproc)

.PHONY: setup run test lint docs clean
.DELETE_ON_ERROR:

setup: .venv/.package
	@$(BIN)/python -m compileall -q ceaa_agent
	$(BIN)/ceaa setup $(OPTIONS)

run: setup
	$(BIN)/ceaa chat --up --gateway-port $(GATEWAY_PORT) $(OPTIONS)

# The tests fetch and fit the small model that they use.
test: .venv/.package .venv/.tools
	$(ACTIVATE) $(BIN)/python -m pytest $(TESTS)

lint: .venv/.package .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.package
	$(BIN)/python test/reference.py

clean:
	rm -rf .venv build *.egg-info

$(BIN)/python:
	$(PYTHON) -m venv $(if $(ROS_DISTRO),--system-site-packages) .venv

.venv/.dependencies: requirements.txt | $(BIN)/python
	@echo "Installing dependencies. The first time, llama.cpp takes some minutes to compile."
	$(PIP) -r requirements.txt
	touch $@

# ROS 2's pytest plugins need pytest 7.
.venv/.tools: requirements-dev.txt .venv/.dependencies
	$(PIP) -r requirements-dev.txt $(if $(ROS_DISTRO),"pytest<8")
	touch $@

.venv/.package: $(INTERFACES) requirements-ros.txt .venv/.dependencies
	@echo "Building the ROS 2 interfaces."
ifdef ROS_DISTRO
	colcon --log-base .venv/log build --paths . --build-base .venv/build --install-base .venv/ros
	printf '#!/bin/sh\n. "%s/setup.sh"\n. "%s/.venv/ros/local_setup.sh"\nexport PYTHONPATH="%s:$$PYTHONPATH"\nexec "%s/$(BIN)/python" "%s/scripts/ceaa" "$$@"\n' \
		"$(lastword $(subst :, ,$(AMENT_PREFIX_PATH)))" "$(CURDIR)" "$(CURDIR)" "$(CURDIR)" "$(CURDIR)" > $(BIN)/ceaa
	chmod +x $(BIN)/ceaa
else
	rm -rf build
	$(PIP) -r requirements.txt -r requirements-ros.txt
	$(PIP) --no-deps --force-reinstall .
endif
	@# Python code is taken from the checkout, so that an edit needs no build.
	$(BIN)/python -c 'import os, pathlib, site; pathlib.Path(site.getsitepackages()[0], "ceaa_checkout.pth").write_text(f"import sys; sys.path.insert(0, {os.getcwd()!r})\n")'
	touch $@
