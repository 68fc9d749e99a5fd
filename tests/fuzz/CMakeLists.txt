add_library(gloam_fuzz_targets STATIC targets.cpp)
target_compile_definitions(gloam_fuzz_targets PRIVATE GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(gloam_fuzz_targets PUBLIC gloam_exchange gloam_render gloam_audio)

add_executable(test_corpus corpus_test.cpp)
target_link_libraries(test_corpus PRIVATE gloam_test_main gloam_fuzz_targets)
add_test(NAME corpus COMMAND test_corpus)

if(NOT GLOAM_FUZZ)
  return()
endif()

set(GLOAM_FUZZ_SECONDS 600 CACHE STRING "How long each run_fuzz_ target runs")
add_custom_target(fuzzers)
foreach(target level art game replay expression script bulletml tiled uvtt picture sound)
  add_executable(fuzz_${target} fuzzer.cpp)
  target_compile_definitions(fuzz_${target} PRIVATE GLOAM_FUZZ_TARGET="${target}")
  target_link_libraries(fuzz_${target} PRIVATE gloam_fuzz_targets gloam_cli)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${target})

  set(found ${PROJECT_BINARY_DIR}/found/${target})
  file(MAKE_DIRECTORY ${found})
  add_custom_target(run_fuzz_${target} USES_TERMINAL
    COMMAND fuzz_${target} -max_total_time=${GLOAM_FUZZ_SECONDS} -timeout=60 -rss_limit_mb=4096
            -artifact_prefix=${found}- ${found} ${CMAKE_CURRENT_SOURCE_DIR}/corpus/${target})
endforeach()
