# Programs that the tests and the benchmarks run under Node.
add_library(gloam_node_host OBJECT host.cpp)
target_link_libraries(gloam_node_host PUBLIC gloam_files)

add_executable(playthrough.wasm playthrough.cpp)
target_link_libraries(playthrough.wasm PRIVATE gloam_runtime gloam_node_host gloam_render)

add_executable(simulation.wasm simulation.cpp)
target_link_libraries(simulation.wasm PRIVATE gloam_runtime gloam_node_host)

add_executable(world.wasm world.cpp)
target_link_libraries(world.wasm PRIVATE gloam_runtime gloam_node_host)
target_link_options(world.wasm PRIVATE -mexec-model=reactor)

add_executable(unwinding.wasm unwinding.cpp)
target_link_libraries(unwinding.wasm PRIVATE gloam_runtime)
