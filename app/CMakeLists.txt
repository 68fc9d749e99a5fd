set(CMAKE_AUTOMOC ON)
find_package(ALSA REQUIRED)

gloam_layer(settings settings gloam_editor)
gloam_layer(play play gloam_settings SDL2::SDL2 ALSA::ALSA)
gloam_layer(cli cli gloam_formats gloam_render gloam_analysis)

add_library(gloam_app STATIC run_window.cpp shutdown.cpp)
target_link_libraries(gloam_app PUBLIC gloam_play)

add_executable(gloam main.cpp)
target_link_libraries(gloam PRIVATE gloam_cli gloam_app)
