# shellcheck shell=bash
# Sourced by the other scripts. Moves to the project's root and installs what is missing into a cache
# outside the checkout, so that a fresh clone need not build it again. Only Debian's packages need root.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1
cache="${STORMBOOK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/stormbook}"
PATH="$cache/godot4:$cache/roslyn:$cache/geckodriver/bin:$cache/actionlint/bin:$PATH"

# Trunk 0.22 needs a newer Rust than this project does.
trunk_version=0.21.14
splitter_version=0.2.4
# Another version of a formatter would lay the same code out differently.
dotnet_version=10.0.401
clang_format_version=22.1.6
gdtoolkit_version=4.5.0

has() {
    command -v "$1" >/dev/null
}

# has_version PROGRAM VERSION: also puts the cache's copy on the PATH.
has_version() {
    PATH="$cache/$1-$2/bin:$PATH"
    has "$1" && [[ "$("$1" --version)" == "$1 $2"* ]]
}

# These tools run for a second a build, so a quick compile is worth more than a fast program.
# The C flags leave out the AVX-512 code of the libdeflate that Trunk locks, which GCC 16 refuses.
cargo_install() {
    local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
        CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=false CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
        CARGO_FUTURE_INCOMPAT_REPORT_FREQUENCY=never cargo install "$@"
}

# A filter for the messages of cargos that run side by side, which tell of every moment that one waits for another.
without_waits() {
    grep --line-buffered -v 'waiting for file lock on' >&2 || true
}

cargo_alongside() {
    { cargo "$@" 2>&1 >&3 | without_waits; } 3>&1
}

# prebuilt PROGRAM VERSION URL: takes a program out of its makers' archive. Fails unless it then runs here.
prebuilt() {
    local folder="$cache/$1-$2"
    mkdir -p "$folder/bin" "$folder/archive"
    curl -fsSL --connect-timeout 10 "$3" 2>/dev/null | tar -xzf - -C "$folder/archive" 2>/dev/null &&
        find "$folder/archive" -type f -name "$1" -exec mv {} "$folder/bin/" \;
    rm -rf "$folder/archive"
    has_version "$1" "$2" 2>/dev/null || { rm -rf "$folder" && false; }
}

need_trunk() {
    has_version trunk "$trunk_version" && return
    echo "Installing Trunk $trunk_version into $cache (once)." >&2
    local root="$cache/trunk-$trunk_version" releases=https://github.com/trunk-rs/trunk/releases/download
    has micromamba && micromamba create -y -q -p "$root" -c conda-forge "trunk=$trunk_version" && return
    prebuilt trunk "$trunk_version" "$releases/v$trunk_version/trunk-$(rustc --print host-tuple).tar.gz" && return
    cargo_install "trunk@$trunk_version" --locked --root "$root"
}

# The generator must match the library in Cargo.lock exactly.
need_bindgen() {
    local version host releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
    version="$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)"
    has_version wasm-bindgen "$version" && return
    echo "Installing wasm-bindgen $version into $cache (once)." >&2
    host="$(rustc --print host-tuple | sed 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/')"
    prebuilt wasm-bindgen "$version" "$releases/$version/wasm-bindgen-$version-$host.tar.gz" && return
    # Most of that package is a test runner with a web server, so only the generator's own crates are optimised.
    cargo_install "wasm-bindgen-cli@$version" --bin wasm-bindgen --no-default-features \
        --config profile.release.opt-level=0 --config profile.release.package.walrus.opt-level=1 \
        --config profile.release.package.wasm-bindgen-cli-support.opt-level=1 --root "$cache/wasm-bindgen-$version"
}

need_rust() {
    if ! has cargo; then
        echo "Stormbook is built with Rust. Install it from https://rustup.rs and run this again." >&2
        exit 1
    fi
    if [[ ! -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]]; then
        rustup target add wasm32-unknown-unknown
    fi
}

need_web_tools() {
    need_rust
    need_trunk
    need_bindgen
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

# What scripts/build needs.
need_site_tools() {
    need_rust
    need_bindgen
    need_splitter
    hash -r
}

# The .NET SDK, from conda-forge. It has the C# formatter, and Roslyn, the compiler that Unity uses.
need_dotnet() {
    local folder="$cache/dotnet-$dotnet_version"
    PATH="$folder/lib/dotnet:$PATH"
    export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    if [[ "$(dotnet --version 2>/dev/null)" != "${dotnet_version%%.*}".* ]]; then
        has micromamba && micromamba create -y -q -p "$folder" -c conda-forge "dotnet-sdk=$dotnet_version"
    fi
}

# clang-format for C++ and dotnet format for C#, from conda-forge, and gdformat and gdlint, from their makers on PyPI.
need_engine_formatters() {
    local clang="$cache/clang-format-$clang_format_version" gdtoolkit="$cache/gdtoolkit-$gdtoolkit_version"
    PATH="$clang/bin:$gdtoolkit/bin:$PATH"
    if [[ "$(clang-format --version 2>/dev/null)" != *"version $clang_format_version"* ]]; then
        if ! has micromamba; then
            echo "Put clang-format $clang_format_version on the PATH, or micromamba, which then installs it." >&2
            exit 1
        fi
        # The formatting is done by the library, which would otherwise be the newest of its series.
        micromamba create -y -q -p "$clang" -c conda-forge "clang-format=$clang_format_version" \
            "libclang-cpp${clang_format_version%.*}=$clang_format_version"
    fi
    need_dotnet
    if ! has_version gdformat "$gdtoolkit_version"; then
        python3 -m venv --clear "$gdtoolkit"
        "$gdtoolkit/bin/pip" install --quiet --disable-pip-version-check "gdtoolkit==$gdtoolkit_version"
    fi
    hash -r
}

# Names this state of the source. The page refuses a worker from any other.
name_build() {
    STORMBOOK_BUILD="$(find src docs engines style .cargo scripts web CHANGELOG.md Cargo.lock Cargo.toml -type f | LC_ALL=C sort | xargs cat | cksum | cut -d' ' -f1)"
    export STORMBOOK_BUILD
}

need_node_packages() {
    if ! has npm; then
        echo "The browser tests need Node.js 20.19 or later: https://nodejs.org" >&2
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

is_debian() {
    grep -qsx ID=debian /etc/os-release
}

# For a program that Debian doesn't have.
need_conda_package() {
    has "$1" || micromamba create -y -q -p "$cache/$1" -c conda-forge "$1"
}

need_debian_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [[ "$EUID" == 0 ]] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}
