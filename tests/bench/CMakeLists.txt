find_package(benchmark REQUIRED)
set(CMAKE_AUTOMOC OFF)
set(CMAKE_UNITY_BUILD OFF) # the peers' headers are better kept apart

add_library(gloam_bench_harness OBJECT bench.cpp main.cpp scenes.cpp waits.cpp)
target_link_libraries(gloam_bench_harness PUBLIC gloam_sim gloam_maze Qt6::Widgets benchmark::benchmark)

add_executable(gloam_bench)
target_link_libraries(gloam_bench PRIVATE gloam_bench_harness)

# Adds the rows of <area>_bench.cpp to gloam_bench. The other arguments are the libraries that they need.
# The target bench_<area> has only those rows, and is quicker to build.
function(gloam_bench_area area)
  add_library(gloam_rows_${area} OBJECT ${area}_bench.cpp)
  target_link_libraries(gloam_rows_${area} PUBLIC gloam_bench_harness ${ARGN})
  target_link_libraries(gloam_bench PRIVATE gloam_rows_${area})
  add_executable(bench_${area} EXCLUDE_FROM_ALL)
  target_link_libraries(bench_${area} PRIVATE gloam_rows_${area} gloam_bench_harness)
endfunction()

gloam_bench_area(render gloam_render)
gloam_bench_area(lasers gloam_render)
gloam_bench_area(window gloam_desktop)
gloam_bench_area(history gloam_exchange)
gloam_bench_area(rating gloam_rating)

set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE ON CACHE INTERNAL "")
find_package(CGAL REQUIRED)
add_library(gloam_cgal_peer STATIC cgal_peer.cpp)
target_include_directories(gloam_cgal_peer PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(gloam_cgal_peer PRIVATE CGAL_NDEBUG)
target_link_libraries(gloam_cgal_peer PRIVATE CGAL::CGAL)
gloam_bench_area(visibility gloam_cgal_peer)
find_package(box2d REQUIRED)
find_library(BULLETML_LIBRARY bulletml REQUIRED)
gloam_bench_area(bullets gloam_exchange box2d::box2d ${BULLETML_LIBRARY})
target_sources(gloam_rows_bullets PRIVATE bulletml_peer.cpp)
gloam_bench_area(formats gloam_exchange)
target_compile_definitions(gloam_rows_formats PRIVATE GLOAM_PROGRAM="$<TARGET_FILE:gloam>")
gloam_bench_area(art gloam_render)
target_compile_definitions(gloam_rows_art PRIVATE GLOAM_PROGRAM="$<TARGET_FILE:gloam>")
gloam_bench_area(editor gloam_tools)
gloam_bench_area(web gloam_publish)
target_compile_definitions(gloam_rows_web PRIVATE GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLOAM_WASM_BUILD="${GLOAM_WASM_BUILD}")
gloam_bench_area(library gloam_library gloam_files)
target_compile_definitions(gloam_rows_library PRIVATE GLOAM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" GLOAM_WASM_BUILD="${GLOAM_WASM_BUILD}")

# The second table. The target bench_waits has only that.
add_library(gloam_waits OBJECT command_waits.cpp driven_editor.cpp editor_waits.cpp maze_files.cpp play_waits.cpp
  rating_waits.cpp)
target_link_libraries(gloam_waits PUBLIC gloam_bench_harness gloam_desktop)
target_compile_definitions(gloam_waits PRIVATE GLOAM_PROGRAM="$<TARGET_FILE:gloam>")
target_link_libraries(gloam_bench PRIVATE gloam_waits)
add_executable(bench_waits EXCLUDE_FROM_ALL)
target_link_libraries(bench_waits PRIVATE gloam_waits gloam_bench_harness)
