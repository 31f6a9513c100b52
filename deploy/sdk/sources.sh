# shellcheck shell=bash
# Sourced by deploy/sdk/build: the sources of the libraries that are linked in, and their notices.

sources=${SEEDBED_SOURCES:-$root/build/sdk/work/sources}
source_packages=(jansson libdeflate xxhash)

# Writes the machine's lists of packages into FOLDER as lists of sources. /etc is left alone.
write_source_lists() {
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        if [[ -e $list ]] && grep -qiE '(debian|ubuntu)-archive-keyring|/(debian|ubuntu)' "$list"; then
            sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" > "$1/${list##*/}"
        fi
    done
}

fetch_sources() {
    [[ ! -d $sources ]] || return 0
    install_packages dpkg-dev
    say "Fetching the sources of ${source_packages[*]}"
    local fresh=$sources.partial package
    rm -rf "$fresh"
    mkdir -p "$fresh"/apt/{lists/partial,parts}
    write_source_lists "$fresh/apt/parts"
    local apt=(apt-get -o Acquire::Retries=3 -o Dir::Etc::SourceList=/dev/null
        -o "Dir::Etc::SourceParts=$fresh/apt/parts" -o "Dir::State::Lists=$fresh/apt/lists"
        -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    quietly "${apt[@]}" update || say "Going on with the lists that apt got."
    (cd "$fresh/apt" && quietly "${apt[@]}" source --only-source "${source_packages[@]}")
    for package in "${source_packages[@]}"; do
        mv "$fresh/apt/$package"-*/ "$fresh/$package"
    done
    rm -rf "$fresh/apt"
    mv "$fresh" "$sources"
}

# write_notices FOLDER [DEBIAN PACKAGE]...: those three, and any runtime that is linked in too.
write_notices() {
    local package
    {
        echo "The Seedbed engine contains the following software, under these terms."
        printf '\n\n==== %s ====\n\n' jansson && cat "$sources/jansson/LICENSE"
        printf '\n\n==== %s ====\n\n' libdeflate && cat "$sources/libdeflate/COPYING"
        printf '\n\n==== %s ====\n\n' xxHash && sed -n '1,/^-----/p' "$sources/xxhash/LICENSE"
        for package in "${@:2}"; do
            printf '\n\n==== %s ====\n\n' "$package" && cat "/usr/share/doc/$package/copyright"
        done
    } > "$1/THIRD-PARTY-NOTICES.txt"
}
