# shellcheck shell=bash
# Cross-builds the libraries that Gloam needs on Windows from Debian's source packages. tasks.sh reads this file.

windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/gloam/windows
windows_prefix=$windows_cache/prefix
windows_recipes=$(dirname "${BASH_SOURCE[0]}")/recipes

# dependency PACKAGE[/FOLDER] [CMAKE OPTIONS]. It is built again only if its options, its recipe or the toolchain change,
# and goes on where it stopped. FOLDER holds its CMakeLists.txt. recipes/ may have one to use instead, or a patch.
dependency() {
    local package=${1%%/*} inputs
    local source=$windows_cache/source/$package build=$windows_cache/build/$package
    local stamp=$windows_prefix/inputs/$package recipe=$windows_recipes/$package
    inputs=$(shopt -s nullglob && cat - "$windows_cache/toolchain.cmake" "$recipe".* <<<"$*" | cksum)
    [[ -e $stamp && $(<"$stamp") == "$inputs" ]] && return
    echo "Building $package for Windows" >&2
    if [[ ! -e $source/inputs || $(<"$source/inputs") != "$inputs" ]]; then
        rm -rf "$build"
        unpack_source "$package" "$source"
        [[ ! -e $recipe.cmake ]] || cp "$recipe.cmake" "$source/CMakeLists.txt"
        [[ ! -e $recipe.patch ]] || patch --quiet -d "$source" -p1 <"$recipe.patch"
        echo "$inputs" >"$source/inputs"
    fi
    # Neither the simulation nor the renderer runs on these, and -O1 builds much sooner.
    cmake -S "$windows_cache/source/$1" -B "$build" -G Ninja --log-level=WARNING -Wno-dev -Wno-deprecated \
        --no-warn-unused-cli --toolchain "$windows_cache/toolchain.cmake" --install-prefix "$windows_prefix" \
        -DCMAKE_PREFIX_PATH="$windows_prefix" -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-DNDEBUG -O1' \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}" >/dev/null
    cmake --build "$build" >&2
    cmake --install "$build" --strip >/dev/null
    install -D -m 644 "$source/debian/copyright" "$windows_prefix/licences/$package.txt"
    mkdir -p "${stamp%/*}" "$windows_prefix/versions"
    dpkg-parsechangelog -l "$source/debian/changelog" -S Version >"$windows_prefix/versions/$package"
    echo "$inputs" >"$stamp"
}

build_windows_dependencies() {
    # The libraries remember their toolchain file, and outlive this checkout.
    install -C -D -m 644 "$windows_recipes/../toolchain.cmake" "$windows_cache/toolchain.cmake"
    local dll=-DBUILD_SHARED_LIBS=ON lib=$windows_prefix/lib

    # The core. fast_float is only headers, which suit any system.
    mkdir -p "$windows_prefix"
    (cd /usr && cp -ru --parents include/fast_float lib/cmake/FastFloat "$windows_prefix")
    dependency highway -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
    dependency simdjson -DCMAKE_CXX_FLAGS_RELEASE='-DNDEBUG -O2'

    # Authoring. Debian has zlib ready built.
    dependency giflib
    dependency libpolyclipping
    dependency libzstd/build/cmake $dll -DZSTD_BUILD_{PROGRAMS,STATIC}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
    dependency xz-utils

    # Sound and gamepads. SDL2_mixer has an MP3 decoder of its own.
    dependency libogg -DINSTALL_DOCS=OFF
    dependency libvorbis
    dependency opus -DOPUS_STACK_PROTECTOR=OFF -DOPUS_X86_MAY_HAVE_{AVX,SSE4_1}=OFF
    dependency opusfile
    dependency libsdl2 $dll -DSDL_{STATIC,TEST,RENDER,OPENGL,OPENGLES,VULKAN}=OFF
    dependency libsdl2-mixer $dll -DSDL2MIXER_{CMD,DEPS_SHARED,FLAC,MIDI,MOD,MP3_MPG123,OPUS_SHARED,SAMPLES,VENDORED}=OFF \
        -DSDL2MIXER_VORBIS=VORBISFILE -DSDL2MIXER_VORBIS_VORBISFILE_SHARED=OFF \
        -Dvorbisfile_LINK_LIBRARIES="$lib/libvorbis.a;$lib/libogg.a" \
        -Dopusfile_LINK_LIBRARIES="$lib/libopus.a;$lib/libogg.a"

    # Qt, which is under the LGPL and so in DLLs, without what Gloam does not use. Debian strips the header that tabletevent needs.
    dependency libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,EXTRAS,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX}=OFF
    local qt=("$dll" -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON
        -DCMAKE_C_FLAGS_RELEASE='-DNDEBUG -O2') # its C is the codecs of PNG and JPEG
    dependency qt6-base "${qt[@]}" -DINPUT_opengl=no \
        -DFEATURE_{avx,concurrent,dbus,direct2d,network,pkg_config,printsupport,sql,vulkan,xml,zstd}=OFF \
        -DFEATURE_{hijri,islamiccivil,jalali}calendar=OFF -DFEATURE_{concatenatetables,identity,transpose}proxymodel=OFF \
        -DFEATURE_{itemmodeltester,movie,pdf,sharedmemory,systemsemaphore,systemtrayicon,tabletevent}=OFF \
        -DFEATURE_{textmarkdownwriter,textodfwriter,tuiotouch,calendarwidget,columnview,commandlinkbutton}=OFF \
        -DFEATURE_{datawidgetmapper,datetimeedit,dial,errormessage,fontcombobox,fontdialog,lcdnumber,mdiarea}=OFF \
        -DFEATURE_{splashscreen,style_windowsvista,toolbox,undoview,wizard}=OFF
    dependency qt6-imageformats "${qt[@]}" -DFEATURE_system_webp=ON -DFEATURE_tiff=OFF -DCMAKE_FIND_PACKAGE_TARGETS_GLOBAL=ON
}
