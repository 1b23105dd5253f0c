# Fetches Debian packages into the current folder, from wherever the machine's apt gets its own.
# It keeps package lists of its own, so it needs no root and changes nothing on the machine.
# shellcheck shell=sh

# debian_require PACKAGE...: fails, naming those that are not installed.
debian_require() {
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -z "$missing" ] || { echo "First run: apt-get install$missing" >&2; exit 1; }
}

debian_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# debian_lists TYPE: reads the lists of a type such as deb-src or 'deb [arch=arm64]'.
debian_lists() {
    apt=$PWD/apt
    mkdir -p "$apt/lists/partial"
    apt-get indextargets --format "$1 \$(REPO_URI) \$(RELEASE) main" 'Label: Debian' \
        'Identifier: Packages' | sort -u >"$apt/sources.list"
    [ -s "$apt/sources.list" ] || { echo 'First run: apt-get update' >&2; exit 1; }
    debian_apt update -o Acquire::Languages=none
}

# debian_sources PACKAGE...: unpacks each one's source in PACKAGE-VERSION.
debian_sources() {
    debian_lists deb-src
    debian_apt source "$@" >/dev/null
}

# debian_unpack ARCHITECTURE FOLDER PACKAGE...
debian_unpack() {
    architecture=$1 folder=$2
    shift 2
    debian_lists "deb [arch=$architecture]"
    for package; do
        debian_apt download -o APT::Architectures::="$architecture" "$package:$architecture"
        dpkg-deb -x "$package"_*.deb "$folder"
    done
}
