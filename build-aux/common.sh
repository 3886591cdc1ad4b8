# What the scripts share. It is sourced, and leaves the caller in their own folder.
# shellcheck shell=bash

source_dir=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/..")
ARPAD_BUILD_DIR=$(realpath --canonicalize-missing -- "${ARPAD_BUILD_DIR:-$source_dir/_build}")
export ARPAD_BUILD_DIR

# Prints the packages of the given groups, one a line.
list_packages() {
    local group packages

    while read -r group packages; do
        if [[ " $* " == *" $group "* ]]; then
            tr -s ' ' '\n' <<<"$packages"
        fi
    done <"$source_dir/build-aux/packages"
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs what is missing of the given groups of build-aux/packages.
install_packages() {
    local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)

    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here: install the equivalents of build-aux/packages yourself." >&2
        return 0
    fi
    for package in $(list_packages "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    # One unreachable source fails the update, though the packages may come from another.
    "${apt[@]}" update || true
    "${apt[@]}" -o DPkg::Lock::Timeout=300 install --yes --no-install-recommends "${missing[@]}"
}

# Builds the given Ninja targets. A build folder that is there keeps its options.
build() {
    if [[ ! -f $ARPAD_BUILD_DIR/build.ninja ]]; then
        meson setup "$ARPAD_BUILD_DIR" "$source_dir" || return
    fi
    ninja -C "$ARPAD_BUILD_DIR" "$@"
}

# Prints the `N passed, N failed` line. The arguments are those of count_tests.py.
count_tests() {
    python3 "$source_dir/build-aux/count_tests.py" "$@"
}
