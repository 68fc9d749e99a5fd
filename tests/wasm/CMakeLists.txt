add_executable(player.wasm host.cpp player.cpp)
target_link_libraries(player.wasm PRIVATE gloam_files gloam_render)
