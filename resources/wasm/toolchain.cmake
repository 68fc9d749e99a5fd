# Builds for WebAssembly with Debian's Clang and wasi-libc. `./run` installs them and uses this file.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(WASI ON)

# Every browser that has WebAssembly's vectors and exceptions has the rest too. See app/web/runtime for exceptions.
set(CMAKE_CXX_FLAGS_INIT
    "-msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions -fno-rtti -Xclang -fmerge-functions")
# As much stack as a thread has on the desktop, placed so that overflowing it traps. Addresses stay below
# 2 GiB, where JavaScript would take them for negative numbers.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-Wl,-z,stack-size=8388608,--stack-first,--max-memory=2147483648,--strip-all,--compress-relocations")
