# shellcheck shell=bash disable=SC2154
# `./run package windows` and `./run test windows`. ./run reads this file, which uses its functions.

source "$root/resources/windows/dependencies.sh"

windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-private-dev icoutils dpkg-dev)
wine_packages=(wine wine64)

prepare_windows() {
    need "${build_packages[@]}" "${windows_packages[@]}"
    build_windows_dependencies
    compile_wasm player.wasm gloam.wasm
}

# configure_windows [CMAKE OPTIONS]
configure_windows() {
    configure build/windows --toolchain "$windows_cache/toolchain.cmake" -DCMAKE_PREFIX_PATH="$windows_prefix" \
        -DCMAKE_INSTALL_BINDIR=. -DGLOAM_WASM_BUILD="$wasm" "$@"
}

package_windows() {
    prepare_windows
    configure_windows -DGLOAM_TESTS=OFF
    cmake --build "$root/build/windows" --target package >&2
}

# test_windows [CTEST OPTIONS]. One program runs at a time, since they share the folder of the user's data.
test_windows() {
    need "${wine_packages[@]}"
    prepare_windows
    dependency rapidcheck
    configure_windows -DGLOAM_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    cmake --build "$root/build/windows" >&2
    cmake --install "$root/build/windows" --component bundled --prefix "$root/build/windows" >/dev/null
    # A Windows of its own, which neither offers to download .NET nor adds to the desktop's menus.
    export WINEPREFIX=$windows_cache/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    export WINEPATH=$windows_prefix/bin LC_ALL=C.UTF-8
    # Wine passes on Qt's variables only with this prefix.
    export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu WINEQT_FORCE_STDERR_LOGGING=1
    env -u DISPLAY ctest --test-dir "$root/build/windows" --output-on-failure "$@"
}
