# The library as a host meets it, through gloam.h alone. With no Qt, these also build when GLOAM_DESKTOP is off.
find_package(Threads REQUIRED)
set(CMAKE_AUTOMOC OFF)

add_library(gloam_library_support OBJECT support.cpp exercise.cpp)
target_include_directories(gloam_library_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(gloam_library_support PRIVATE GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gloam_library_support PUBLIC gloam_library)

add_executable(test_library main.cpp errors_test.cpp level_test.cpp own_world_test.cpp threads_test.cpp)
target_link_libraries(test_library PRIVATE gloam_library_support Threads::Threads)
add_test(NAME library COMMAND test_library)

# An object in every build, which puts it before the linter.
add_library(gloam_library_fuzzer OBJECT EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(gloam_library_fuzzer PRIVATE gloam_library_support)
if(GLOAM_FUZZ)
  add_executable(fuzz_library)
  target_link_libraries(fuzz_library PRIVATE gloam_library_fuzzer gloam_library_support)
  target_link_options(fuzz_library PRIVATE -fsanitize=fuzzer)
endif()

if(GLOAM_DESKTOP AND GLOAM_WASM_BUILD AND NOT GLOAM_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME module COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/module_test.mjs $<TARGET_FILE:gloam> ${GLOAM_WASM_BUILD}/js)
  add_test(NAME examples COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/examples_test.mjs ${PROJECT_BINARY_DIR})
endif()
