# shellcheck shell=bash
# Sourced by the `run` scripts: which Debian packages each job needs, how to get them, and how to
# build. All of it writes to standard error, as standard output may be the daemon's.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cores=$(getconf _NPROCESSORS_ONLN)
if command -v nproc > /dev/null; then
    cores=$(nproc) # Unlike getconf, it minds which cores this process may use.
fi

# shellcheck disable=SC2034 # The scripts that source this file use them.
{
    build_packages=(gcc libc6-dev make cmake pkgconf libdeflate-dev libexpat1-dev libjansson-dev
        libmicrohttpd-dev libpng-dev libsqlite3-dev libxxhash-dev libzstd-dev nettle-dev)
    test_packages=(libcmocka-dev python3-pytest python3-pytest-xdist python3-jsonschema
        python3-yaml python3-numpy python3-pil curl faketime jq time)
    bench_packages=(g++ libstb-dev librecast-dev python3-numpy wrk)
    # llvm has the symbolizer, without which a sanitizer's report names no line.
    full_packages=(clang libclang-rt-dev llvm gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
        mono-mcs libmono-system-net-http4.0-cil libmono-system-json4.0-cil tiled chromium git
        ca-certificates openssl systemd dpkg-dev file groff-base wine wine64 godot3-server locales
        valgrind)
    lint_packages=(clang-format clang-tidy shellcheck flake8 mypy python3-typeshed yamllint
        cmake-format sqlfluff)
    # From conda-forge: the libraries and the compiler of systems newer than Debian 12.
    newer_packages=('gcc_linux-64>=14' 'libmicrohttpd>=1.0' expat jansson libdeflate libpng
        libsqlite nettle xxhash zlib zstd)
}

say() {
    printf '%s\n' "$*" >&2
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# refresh_package_lists PACKAGE...: readies apt to fetch these, or says why it cannot.
refresh_package_lists() {
    if ((EUID != 0)) && ! command -v sudo > /dev/null; then
        say "Some packages are missing, and there is no sudo. As root, run:"
        say "  apt-get update && apt-get install --no-install-recommends $*"
        return 1
    fi
    if [[ ! ${lists_are_fresh-} ]]; then
        # One broken source fails the update, though the others may have all that is wanted.
        as_root apt-get update -qq >&2 || say "Going on with the package lists that apt has."
        lists_are_fresh=yes
    fi
}

# install_packages PACKAGE...: installs those that are missing. Without apt it only names them.
install_packages() {
    if ! command -v apt-get > /dev/null; then
        say "There is no apt here, so nothing is installed. Have your system's versions of these"
        say "Debian packages: $*"
        return
    fi
    local package missing=()
    for package; do
        if [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>&1) != ?(* )installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    refresh_package_lists "${missing[@]}" || return
    say "Installing ${missing[*]}"
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 "${missing[@]}"
}

# unpack_program PROGRAM PACKAGE: puts on PATH a program whose package is a server. Installing that
# would start the server, now and at every boot, so the package is only unpacked, under build/.
unpack_program() {
    local program=$1 package=$2 folder=$root/build/tools/$2
    export PATH=$PATH:/usr/sbin:$folder/usr/bin:$folder/usr/sbin
    if command -v "$program" > /dev/null; then
        return
    elif ! command -v apt-get > /dev/null; then
        say "Have $program on PATH too."
        return
    fi
    say "Unpacking $package into $folder"
    refresh_package_lists "$package" && mkdir -p "$folder" &&
        (cd "$folder" && quietly apt-get download -o Acquire::Retries=3 "$package" &&
            dpkg-deb --extract ./*.deb . && rm ./*.deb)
}

# conda_environment NAME PACKAGE...: conda-forge's packages, in build/tools/NAME, with their programs
# on PATH. It is for what Debian lacks.
conda_environment() {
    local folder=$root/build/tools/$1
    export PATH=$folder/bin:$PATH
    [[ $(cat "$folder/.installed" 2> /dev/null) != "${*:2}" ]] || return 0
    if ! command -v micromamba > /dev/null; then
        say "Put micromamba on PATH: it is needed to install ${*:2} from conda-forge."
        return 1
    fi
    say "Installing ${*:2} into $folder"
    rm -rf "$folder"
    quietly micromamba create -y -p "$folder" --override-channels -c conda-forge "${@:2}" &&
        echo "${*:2}" > "$folder/.installed"
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        say "$output"
        return 1
    }
}

# build FOLDER TARGET [CMAKE FLAG]...
build() {
    local folder=$1 target=$2
    shift 2
    quietly cmake -S "$root" -B "$folder" "$@" &&
        quietly cmake --build "$folder" --target "$target" --parallel "$cores"
}

# The lock is copied last, so an install that was cut short is done again.
install_node_tools() {
    local installed=$root/tests/node_modules/.installed-lock.json
    cmp -s "$root/tests/package-lock.json" "$installed" ||
        { (cd "$root/tests" && quietly npm ci) && cp "$root/tests/package-lock.json" "$installed"; }
}
