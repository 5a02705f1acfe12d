# `make play` and `make test` are all that a fresh Debian machine with Rust needs.

# The checksum comparison in `make determinism` plays these.
MATCHES := assets/rules $(wildcard maps/*/*.ron)

.PHONY: play edit test lint determinism bench ladder assets build-packages window-packages

play: window-packages
	cargo run --release --locked -p barchan

edit: window-packages
	cargo run --release --locked -p barchan-editor

# With BARCHAN_SAMPLES set, the tests on other people's maps run too.
test: build-packages
	@scripts/need-packages git $(if $(BARCHAN_SAMPLES),tiled)
	@scripts/need-packages iproute2 nftables util-linux mount
	cargo test --workspace --locked $(if $(BARCHAN_SAMPLES),-- --include-ignored)

lint: build-packages
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings

# The debug build is the one that the tests use, so nothing is compiled twice.
determinism: build-packages
	cargo build --workspace --all-targets --locked
	target/debug/examples/checksums $(MATCHES) > target/debug-matches.txt
	cargo run --release --locked -p barchan-shared --example checksums -- $(MATCHES) > target/release-matches.txt
	cmp target/debug-matches.txt target/release-matches.txt

bench: build-packages
	cargo run --release --locked -p barchan-headless -- bench

# Measures the strategy bots on the two-player maps under BARCHAN_SAMPLES.
ladder: build-packages
	cargo run --release --locked -p barchan-headless -- ladder "$(BARCHAN_SAMPLES)"/dune-maps/2P* --matches 200

# Rebakes the pictures and sounds whose sources have changed.
assets:
	@scripts/need-packages povray sox libsox-fmt-base abcmidi fluidsynth fluid-soundfont-gm python3-venv
	python3 -m venv target/bakery
	target/bakery/bin/pip install --quiet -r assets/source/requirements.txt
	for baker in assets/source/*/bake.py; do target/bakery/bin/python $$baker || exit; done

build-packages:
	@scripts/need-packages gcc libc6-dev pkg-config libasound2-dev libudev-dev

# The window loads these when it opens.
window-packages: build-packages
	@scripts/need-packages libgl1 libegl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0 libwayland-egl1
