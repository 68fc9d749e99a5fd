# The core's libraries for WebAssembly, made from the system's headers and simdjson's source.
set(GLOAM_SIMDJSON_SOURCE "" CACHE PATH "The folder with simdjson.cpp and simdjson.h")

# Assertions name their files, and no exported page may hold a path of the machine that built it.
add_compile_options(-ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -ffile-prefix-map=${PROJECT_BINARY_DIR}/=
                    -ffile-prefix-map=${GLOAM_SIMDJSON_SOURCE}/=)
# Or else Clang would run any wasm-opt that is installed. Its --no-wasm-opt skips the linker too.
add_link_options(-O0)

# Only these headers are taken from the system, whose others are for its own C library.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(COPY /usr/include/hwy /usr/include/fast_float DESTINATION ${headers} PATTERN wasm_128-inl.h EXCLUDE)
# Highway 1.0.3 shuffles bytes one by one, for fear of a fault that Chrome had in 2021. That takes half of a frame's time.
file(READ /usr/include/hwy/ops/wasm_128-inl.h operations)
string(REGEX REPLACE "#if 0(\n[^\n]*wasm_i8x16_swizzle)" "#if 1\\1" operations "${operations}")
file(GENERATE OUTPUT ${headers}/hwy/ops/wasm_128-inl.h CONTENT "${operations}")
foreach(library hwy::hwy FastFloat::fast_float)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)

add_library(simdjson STATIC ${GLOAM_SIMDJSON_SOURCE}/simdjson.cpp)
target_include_directories(simdjson SYSTEM PUBLIC ${GLOAM_SIMDJSON_SOURCE})
target_compile_definitions(simdjson PUBLIC SIMDJSON_NO_PORTABILITY_WARNING)
target_compile_options(simdjson PRIVATE -w -Os)
add_library(simdjson::simdjson ALIAS simdjson)
