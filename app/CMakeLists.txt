gloam_layer(game game gloam_files gloam_render)

if(WASI)
  # What Debian's libraries for WebAssembly lack. Objects, so that they come before those libraries.
  gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/web/runtime)
  add_library(gloam_runtime OBJECT ${sources})
  target_link_libraries(gloam_runtime PUBLIC gloam_base)
  file(READ web/runtime/digits.cpp text)
  string(REGEX MATCHALL "_ZNSt[0-9A-Za-z_]+" symbols "${text}")
  list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
  target_link_options(gloam_runtime PUBLIC ${symbols})

  gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/web/.)
  add_executable(player.wasm ${sources})
  target_link_libraries(player.wasm PRIVATE gloam_runtime gloam_game)
  target_link_options(player.wasm PRIVATE -mexec-model=reactor)
endif()
if(NOT GLOAM_DESKTOP)
  return()
endif()
set(CMAKE_AUTOMOC ON)

# Objects, since the game's library, which is linked after them, calls the host that they define.
gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/desktop)
add_library(gloam_desktop_objects OBJECT ${sources})
target_link_libraries(gloam_desktop_objects PUBLIC gloam_game gloam_window SDL2::SDL2)
add_library(gloam_desktop INTERFACE)
target_link_libraries(gloam_desktop INTERFACE gloam_desktop_objects $<TARGET_OBJECTS:gloam_desktop_objects>)

gloam_layer(cli cli gloam_publish gloam_rating gloam_maze)

gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/.)
list(FILTER sources EXCLUDE REGEX "/main[.]cpp$")
add_library(gloam_app STATIC ${sources})
target_link_libraries(gloam_app PUBLIC gloam_desktop)

add_executable(gloam main.cpp)
target_link_libraries(gloam PRIVATE gloam_cli gloam_app)
target_link_options(gloam PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--as-needed>) # or SDL is loaded at the start after all
