cmake_minimum_required(VERSION 3.25)
project(polyclipping LANGUAGES CXX)

add_library(polyclipping cpp/clipper.cpp)
install(TARGETS polyclipping)
install(FILES cpp/clipper.hpp DESTINATION include/polyclipping)
