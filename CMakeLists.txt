cmake_minimum_required(VERSION 3.25)
project(Gloam VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Level editor and simulator for maze and bullet-hell games")

option(GLOAM_DESKTOP "Build the program, on Qt and SDL. If not, only the core and the game, as libraries" ON)
option(GLOAM_WERROR "Treat compiler warnings as errors" OFF)
option(GLOAM_TESTS "Build the tests" ON)
option(GLOAM_BENCH "Build the benchmarks, which need the peers" OFF)
option(GLOAM_FUZZ "Build the fuzzers; use the fuzz preset" OFF)
set(GLOAM_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

if(WASI)
  include(resources/wasm/libraries.cmake)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-semantic-interposition>)
  find_package(hwy REQUIRED)
  find_package(simdjson REQUIRED)
  find_package(FastFloat REQUIRED)
endif()
if(GLOAM_DESKTOP)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Svg Widgets)
  find_package(SDL2 REQUIRED)
  find_package(ZLIB REQUIRED)
  find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
endif()

# Levels have signals of their own, so Qt's are written Q_SIGNALS.
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_NO_SIGNALS_SLOTS_KEYWORDS GLOAM_VERSION="${PROJECT_VERSION}")
if(MSVC)
  add_compile_options(/W4 /utf-8 /fp:precise $<$<BOOL:${GLOAM_WERROR}>:/WX>)
else()
  # A fused multiply-add rounds differently, and would make replays depend on the processor.
  add_compile_options(-ffp-contract=off -fno-math-errno
                      -Wall -Wextra -Wnon-virtual-dtor -Woverloaded-virtual
                      -Wno-missing-field-initializers $<$<BOOL:${GLOAM_WERROR}>:-Werror>)
endif()
if(GLOAM_SANITIZE)
  # Qt 6.4 compares two empty lists with a memcmp of no bytes at null, which nonnull-attribute would stop at.
  add_compile_options(-fsanitize=${GLOAM_SANITIZE} -fno-sanitize=nonnull-attribute -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GLOAM_SANITIZE})
endif()

# The sources and headers in `folder`, and in the folders inside it unless it is the current one.
function(gloam_sources result folder)
  if(folder MATCHES "/[.]$")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  else()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  endif()
  # Highway compiles a kernel file once for each instruction set by including it again.
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "_kernels[.]cpp$")
  set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Makes the library gloam_<name> from one folder. The other arguments are what it builds on.
function(gloam_layer name folder)
  gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
  add_library(gloam_${name} STATIC ${sources})
  target_include_directories(gloam_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(gloam_${name} PUBLIC ${ARGN})
endfunction()

# CMake 3.25 does not run moc again when a glob finds a new file, unless moc's last run is forgotten.
file(GLOB moc_runs ${PROJECT_BINARY_DIR}/*/*_autogen/timestamp)
file(REMOVE ${moc_runs} none)

add_subdirectory(core)
add_subdirectory(app)
if(NOT GLOAM_DESKTOP)
  if(WASI)
    add_subdirectory(tests/wasm)
  endif()
  return()
endif()
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(editor)
include(resources/package.cmake)
if(GLOAM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GLOAM_BENCH)
  add_subdirectory(tests/bench)
endif()
