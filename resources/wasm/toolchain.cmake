# Builds for WebAssembly with Debian's Clang and wasi-libc. `./run test` installs them and uses this file.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(WASI ON)

# This libc++abi cannot unwind, so a throw goes to the host and no `catch` runs.
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fignore-exceptions")
# As much stack as a thread has on the desktop, placed so that overflowing it traps.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,-z,stack-size=8388608,--stack-first")
