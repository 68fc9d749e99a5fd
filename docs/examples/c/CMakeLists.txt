cmake_minimum_required(VERSION 3.16)
project(Cover LANGUAGES C)

find_package(Gloam 0.1 REQUIRED)
find_package(SDL2 2.0.18 REQUIRED)

add_executable(cover cover.c)
target_link_libraries(cover PRIVATE Gloam::gloam SDL2::SDL2)
