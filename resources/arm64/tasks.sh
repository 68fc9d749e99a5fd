# shellcheck shell=bash disable=SC2154
# `./run test arm64`. ./run reads this file, which uses its functions.

arm64_packages=(g++-aarch64-linux-gnu qemu-user)
arm64_sysroot=${XDG_CACHE_HOME:-$HOME/.cache}/gloam/arm64
arm64_suites=(base geometry pattern level sim files render api library)
# One with only NEON, and one with SVE2 at 256 bits. Pointer authentication is very slow to emulate.
arm64_processors=(cortex-a72 'max,sve256=on,pauth=off')

# unpack_arm64 PACKAGE... puts them, and all that they depend on, into the sysroot. It asks the mirrors that apt already
# uses, with lists of its own, so the system's packages stay as they are.
unpack_arm64() {
    [[ -e $arm64_sysroot/packages && $(<"$arm64_sysroot/packages") == "$*" ]] && return
    echo "Unpacking arm64 libraries into $arm64_sysroot" >&2
    local scratch=$arm64_sysroot/apt package link
    mkdir -p "$scratch"/{lists,archives}/partial
    touch "$scratch/status"
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
        -o Dir::State="$scratch" -o Dir::State::status="$scratch/status" -o Dir::Cache="$scratch")
    "${apt[@]}" update || true # other vendors' repositories may have nothing for arm64
    "${apt[@]}" install --download-only --no-install-recommends "$@"
    for package in "$scratch"/archives/*.deb; do
        dpkg-deb --extract "$package" "$arm64_sysroot"
    done
    rm -r "$scratch"
    # An absolute link would lead out of the sysroot.
    find "$arm64_sysroot" -type l -lname '/*' | while read -r link; do
        ln -sfnr "$arm64_sysroot$(readlink "$link")" "$link"
    done
    echo "$*" >"$arm64_sysroot/packages"
}

# test_arm64 [CTEST OPTIONS]. QEMU_CPU chooses another processor.
test_arm64() {
    need "${build_packages[@]}" librapidcheck-dev "${arm64_packages[@]}"
    local libraries processor
    mapfile -t libraries < <(printf '%s\n' "${build_packages[@]}" | grep -E -- '-(dev|plugins)$|^fonts-' | grep -v tools)
    unpack_arm64 "${libraries[@]}" librapidcheck-dev

    configure build -DGLOAM_TESTS=ON
    compile test_wasm
    configure build/arm64 --toolchain "$root/resources/arm64/toolchain.cmake" -DCMAKE_SYSROOT="$arm64_sysroot"
    cmake --build "$root/build/arm64" --target playthrough "${arm64_suites[@]/#/test_}" >&2

    export QEMU_LD_PREFIX=$arm64_sysroot GLOAM_EMULATOR=qemu-aarch64 GLOAM_PLAYTHROUGH=$root/build/arm64/playthrough
    export QEMU_SET_ENV=QT_PLUGIN_PATH=$arm64_sysroot/usr/lib/aarch64-linux-gnu/qt6/plugins
    for processor in "${QEMU_CPU:-${arm64_processors[@]}}"; do
        echo "On $processor"
        QEMU_CPU=$processor "$root/build/test_wasm" WasmTest -silent aReplayPlaysTheSameOnEveryTick
        QEMU_CPU=$processor ctest --test-dir "$root/build/arm64" --output-on-failure \
            --parallel "$(getconf _NPROCESSORS_ONLN)" -R "^($(IFS='|' && echo "${arm64_suites[*]}"))$" "$@"
    done
}
