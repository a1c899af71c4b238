.PHONY: play test package windows pictures tour bench fuzz monkey weights

target := $(or $(CARGO_TARGET_DIR),target)

play:
	@sh .ci/packages play
	cargo run --release

# The ignored tests are those that need Xvfb, tmux or DOSBox, and one that needs a folder of cases.
test:
	@sh .ci/packages test
	cargo test -- --include-ignored --exact --skip recorded_cases

package:
	@sh .ci/packages package
	sh packaging/deb

# First: rustup target add x86_64-pc-windows-gnu
windows:
	@sh .ci/packages windows
	sh packaging/zip

# The first line of each script is a comment that holds its command's arguments.
pictures:
	cargo build --release
	set -e; for script in docs/pictures/*.txt; do \
		rm -rf $(target)/picture-data; \
		$(target)/release/int10 $$(sed -n '1s/^#//p' "$$script") --backend headless --data-dir $(target)/picture-data --script "$$script"; \
	done

tour:
	cargo build --release
	sh tests/tour/pictures.sh $(target)/release/int10

# docs/performance.md says what ARGS can hold.
bench:
	cargo bench --bench all -- $(ARGS)

fuzz:
	@sh .ci/packages fuzz
	fuzz/run

# Optimised, but with the checks of a debug build.
monkey:
	MONKEY_STEPS=1000000 cargo test --release --test monkey \
		--config profile.release.package.int10.debug-assertions=true \
		--config profile.release.package.int10.overflow-checks=true -- --nocapture

weights:
	cargo run --release --example train
