gloam_layer(game game gloam_files gloam_render)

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

gloam_layer(cli cli gloam_publish gloam_maze)

if(LINUX)
  find_package(ALSA REQUIRED)
  target_link_libraries(gloam_desktop_objects PRIVATE ALSA::ALSA)
  set_source_files_properties(desktop/audio_driver_plain.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(desktop/audio_driver_alsa.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_library(gloam_app STATIC run_window.cpp shutdown.cpp)
target_link_libraries(gloam_app PUBLIC gloam_desktop)

add_executable(gloam main.cpp)
target_link_libraries(gloam PRIVATE gloam_cli gloam_app)
