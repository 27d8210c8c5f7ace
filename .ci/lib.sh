# What the scripts in this folder share. They source it from the top of the project.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

step() { printf '\n== %s (after %d min)\n' "$*" $((SECONDS / 60)); }
has() { for program; do command -v "$program" >/dev/null || return 1; done; }

install_packages() {
    local sudo
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    $sudo apt-get update -qq
    DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Makes an environment of conda-forge's packages in the folder that is named first.
install_conda() {
    has micromamba || { echo "Install micromamba, which fetches: ${*:2}" >&2; exit 1; }
    micromamba create -q -y -p "$1" -c conda-forge "${@:2}" >/dev/null
}

install_python_tools() {
    python3 -m venv "$work/venv"
    "$work/venv/bin/pip" install -q -r .ci/requirements.txt -r .ci/wheel-requirements.txt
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
