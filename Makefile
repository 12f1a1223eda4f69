.PHONY: run build test lint bench table art firmware test-hw hw-tests emulators fuzz soak image deb

CABINET := target/release/cabinet
VENV := .cache/venv
NODE_MODULES := hw-tests/pico/node_modules/.package-lock.json
CORTEX_M := --release --locked --manifest-path firmware/cortex-m/Cargo.toml --target-dir target/cortex-m
PAINTERS := captain/controls captain/world captain/cast enki/neon chilli/peppers goldfish/aquarium fma/totalis
BENCH := emulated
NO_DISPLAY := 3

run: build
	@$(CABINET) --no-wait; status=$$?; [ $$status -eq $(NO_DISPLAY) ] || exit $$status; \
	echo "With no display, the expert bot plays level 1 into an animation instead." >&2; \
	mkdir -p dist && $(CABINET) sim captain --level 1 --seed 1 --bot expert --gif dist/captain.gif \
	&& echo "Open dist/captain.gif to watch it." >&2

build:
	@scripts/need.sh build
	cargo build --release --locked

test: lint
	@scripts/need.sh test
	cargo test --workspace --locked

# ARGS passes a filter or options on, as in `make test-hw BENCH=prompted ARGS="--port /dev/ttyACM0"`.
test-hw: hw-tests $(if $(filter emulated,$(BENCH)),emulators)
	target/debug/hw-tests --bench $(BENCH) $(ARGS)
	$(if $(ARGS)$(filter-out emulated,$(BENCH)),,scripts/frame-cost.sh screens)

hw-tests:
	@scripts/need.sh build
	cargo build --locked -p cabinet -p hw-tests

emulators: firmware image $(NODE_MODULES)
	scripts/emulators.sh
	scripts/cross.sh aarch64 build --release --locked -p replay --target-dir target/aarch64
	scripts/cross.sh cortex-m build $(CORTEX_M) -p replayer

lint: $(VENV)/ready $(NODE_MODULES)
	@scripts/need.sh build lint
	scripts/lint.sh

firmware:
	scripts/firmware.sh

image: firmware
	firmware/image/compile.sh
	firmware/image/image.sh

deb: build firmware
	firmware/image/compile.sh
	firmware/image/deb.sh amd64 $(CABINET)
	firmware/image/deb.sh arm64 target/aarch64/aarch64-unknown-linux-gnu/release/cabinet

fuzz:
	scripts/fuzz.sh

soak:
	@scripts/need.sh build test
	cargo test --locked -p games --test soak --test flashes -- --ignored --nocapture
	cargo bench --locked -p cabinet --bench live -- 60

bench: build hw-tests emulators
	@scripts/need.sh test
	cargo bench --locked -p cabinet -p chilli -p sim-base -p devices -p games --no-fail-fast
	@scripts/need.sh mesa
	cargo bench --locked -p render --bench peer
	scripts/frame-cost.sh extremes
	target/debug/hw-tests --latency
	target/debug/hw-tests --boot-time
	scripts/cross.sh aarch64 build --release --locked -p sensor --example frame_cost
	cargo run --release --locked -p sensor --example frame_cost
	scripts/frame-cost.sh screens 52711 23

# The whole difficulty table, the search for a fixed setting of the switches that wins, and
# F=MA's million sweeps and every walk of its spiders.
table: build
	$(CABINET) bots
	cargo test --locked -p captain --test game -- --ignored wide_search
	cargo test --locked -p sim-fma --test rules -- --ignored --nocapture

art: $(VENV)/ready
	for painter in $(PAINTERS); do \
		PYTHONPATH=cabinet/art:cabinet/$${painter%/*}/art $(VENV)/bin/python -m $${painter#*/} || exit; \
	done

$(VENV)/ready: cabinet/art/requirements.txt
	@scripts/need.sh python
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --requirement $<
	touch $@

$(NODE_MODULES): hw-tests/pico/package-lock.json
	@scripts/need.sh node
	npm ci --silent --prefix hw-tests/pico
