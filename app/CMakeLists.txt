set(CMAKE_AUTOMOC ON)

gloam_layer(settings settings gloam_files gloam_ui)
gloam_layer(play play gloam_settings gloam_window SDL2::SDL2)
gloam_layer(cli cli gloam_exchange gloam_render gloam_checks gloam_maze)

if(LINUX)
  find_package(ALSA REQUIRED)
  target_link_libraries(gloam_play PRIVATE ALSA::ALSA)
  set_source_files_properties(play/audio_driver_plain.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(play/audio_driver_alsa.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_library(gloam_app STATIC run_window.cpp shutdown.cpp)
target_link_libraries(gloam_app PUBLIC gloam_play)

add_executable(gloam main.cpp)
target_link_libraries(gloam PRIVATE gloam_cli gloam_app)
