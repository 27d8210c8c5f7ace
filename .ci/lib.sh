# What the scripts in this folder share. They source it from the top of the project.

work=$(mktemp -d)
trap 'wait; rm -rf "$work"' EXIT

step() { printf '\n== %s (after %d min)\n' "$*" $((SECONDS / 60)); }
has() { for program; do command -v "$program" >/dev/null || return 1; done; }

# Runs a function in the background. `finish` waits for it, shows its output, and fails if it did.
declare -A started
start() {
    "$1" >"$work/$1.log" 2>&1 &
    started[$1]=$!
}
finish() {
    local status=0
    wait "${started[$1]}" || status=$?
    cat "$work/$1.log"
    return $status
}

# Nobody debugs or edits what a check builds. Many tests wait for a limit, so one more runs than there are cores.
use_quick_builds() {
    export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0 RUST_TEST_THREADS=$(($(nproc) + 1))
    export GRADE_SITE=$work/site GRADE_SELENIUM=$work/venv/bin/python
    grade=$PWD/target/debug/grade
}

# Verifies the courses that came with a commit.
verify_courses_of() {
    mkdir "$work/$1"
    git archive "$1" exercises docs/example-course | tar -x -C "$work/$1"
    for course in exercises docs/example-course; do
        if diff -r "$work/$1/$course" "$course" >/dev/null; then
            echo "$course of $1 is the same as today's, which the tests verify."
        else
            "$grade" verify --lang en --exercises "$work/$1/$course"
        fi
    done
}

install_packages() {
    local sudo
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq --no-install-recommends --no-upgrade "$@" >/dev/null
}

# Makes an environment of conda-forge's packages in the folder that is named first.
install_conda() {
    has micromamba || { echo "Install micromamba, which fetches: ${*:2}" >&2; exit 1; }
    micromamba create -q -y -p "$1" -c conda-forge "${@:2}" >/dev/null
}

# Installs the tools that are named, or else all of them, at their pinned versions.
install_python_tools() {
    local flag=--requirement
    [ $# = 0 ] || flag=--constraint
    python3 -m venv "$work/venv"
    "$work/venv/bin/pip" install -q $flag .ci/requirements.txt $flag .ci/wheel-requirements.txt "$@"
}
tool() { "$work/venv/bin/$1" "${@:2}"; }

# A copy of the toolchain, with the source of its standard library. That builds for any system, with no
# download from rustup.
cross_root=$PWD/target/cross/rust-$(rustc --version | cut -d' ' -f2)
install_cross_rust() {
    [ -d "$cross_root" ] && return
    local sysroot
    sysroot=$(rustc --print sysroot)
    install_conda "$work/rust-src" --no-deps "rust-src=${cross_root##*-}"
    mkdir -p "$work/cross" "${cross_root%/*}"
    cp -a "$sysroot/bin" "$sysroot/lib" "$work/cross"
    cp -aL "$work/rust-src/lib/rustlib/src" "$work/cross/lib/rustlib"
    mv "$work/cross" "$cross_root"
}
# Runs a command with that toolchain.
cross() {
    PATH=$cross_root/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind \
        CARGO_TARGET_DIR=${cross_root%/*} "$@"
}

# The web page's scripts are built and linted in a copy, so that npm's packages stay out of `src`.
web_root=$PWD/target/site
install_web_tools() {
    if ! has clang llvm-ar npm || [ ! -d /usr/lib/wasm32-wasi ]; then
        install_packages clang llvm wasi-libc $(has npm || echo npm)
    fi
    install_cross_rust
    rm -rf "$web_root"/{web,render}
    mkdir -p "$web_root/render"
    cp -r src/web LICENSE .ci/eslint.config.mjs "$web_root"
    cp -r src/render/pages "$web_root/render"
    cmp -s {src/web,"$web_root"}/package-lock.json && [ -d "$web_root/node_modules" ] && return
    cp src/web/package{,-lock}.json "$web_root"
    npm ci --silent --no-audit --no-fund --prefix "$web_root"
}

# Runs cargo for the web page's grader. The parsers' C needs Debian's clang and wasi-libc.
web_target=wasm32-wasip1
cargo_for_web() {
    local library=$cross_root/lib/rustlib/$web_target/lib/self-contained
    mkdir -p "$library"
    cp -u /usr/lib/wasm32-wasi/{crt1-reactor.o,libc.a} "$library"
    cross env CARGO_UNSTABLE_BUILD_STD=std,panic_abort CC_wasm32_wasip1=clang AR_wasm32_wasip1=llvm-ar \
        CFLAGS_wasm32_wasip1="--target=wasm32-wasi --sysroot=/usr" CARGO_TARGET_WASM32_WASIP1_RUSTFLAGS="-Clink-arg=-zstack-size=8388608" \
        cargo "$1" --lib --profile web --target $web_target "${@:2}"
}
