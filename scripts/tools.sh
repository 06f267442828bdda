# shellcheck shell=bash
# Sourced by the other scripts. Moves to the project's root and installs what is missing into a cache
# outside the checkout, so that a fresh clone need not build it again. Nothing here needs root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
cache="${STORMBOOK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stormbook}"

# Trunk 0.22 needs a newer Rust than this project does.
trunk_version=0.21.14
splitter_version=0.2.4

has() {
    command -v "$1" >/dev/null
}

# has_version PROGRAM VERSION: also puts the cache's copy on the PATH.
has_version() {
    PATH="$cache/$1-$2/bin:$PATH"
    has "$1" && [[ "$("$1" --version)" == "$1 $2"* ]]
}

# These tools run for a second a build, so a quick compile is worth more than a fast program.
cargo_install() {
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        cargo install "$@"
}

need_web_tools() {
    if ! has cargo; then
        echo "Stormbook is built with Rust. Install it from https://rustup.rs and run this again." >&2
        exit 1
    fi
    if [[ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]; then
        rustup target add wasm32-unknown-unknown
    fi

    if ! has_version trunk "$trunk_version"; then
        echo "Installing Trunk $trunk_version into $cache (once)." >&2
        local root="$cache/trunk-$trunk_version"
        if ! { has micromamba && micromamba create -y -q -p "$root" -c conda-forge "trunk=$trunk_version"; }; then
            cargo_install "trunk@$trunk_version" --locked --root "$root"
        fi
    fi

    # The generator must match the library in Cargo.lock exactly.
    local bindgen
    bindgen="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
    if ! has_version wasm-bindgen "$bindgen"; then
        echo "Installing wasm-bindgen $bindgen into $cache (once, a few minutes)." >&2
        cargo_install "wasm-bindgen-cli@$bindgen" --bin wasm-bindgen --root "$cache/wasm-bindgen-$bindgen"
    fi
    hash -r
}

# The tool that cuts the page's module into chunks. Its format version follows wasm_split_helpers.
need_splitter() {
    local root="$cache/wasm-split-$splitter_version"
    PATH="$root/bin:$PATH"
    if [[ ! -x "$root/bin/wasm-split-cli" ]]; then
        echo "Installing wasm-split $splitter_version into $cache (once)." >&2
        cargo_install "wasm_split_cli_support@$splitter_version" --features build-binary --root "$root"
    fi
}

# Names this state of the source. The page refuses a worker from any other.
name_build() {
    STORMBOOK_BUILD="$(find src style .cargo scripts Cargo.lock Cargo.toml -type f | LC_ALL=C sort | xargs cat | cksum | cut -d' ' -f1)"
    export STORMBOOK_BUILD
}

need_node_packages() {
    if ! has npm; then
        echo "The browser tests need Node.js 20 or later: https://nodejs.org" >&2
        exit 1
    fi
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --no-audit --no-fund
    fi
}

# Uses the browser in $CHROMIUM or on the PATH, or else lets Playwright fetch its own.
need_chromium() {
    local name
    for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
        if has "$name"; then
            CHROMIUM="$(command -v "$name")"
            export CHROMIUM
            return
        fi
    done
    npx playwright install chromium
}
