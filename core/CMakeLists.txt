gloam_layer(base base FastFloat::fast_float)
gloam_layer(schema schema gloam_base)
gloam_layer(geometry geometry gloam_base hwy::hwy)
gloam_layer(pattern pattern gloam_schema)
gloam_layer(barrage barrage gloam_pattern gloam_geometry)
gloam_layer(level level gloam_pattern gloam_geometry)
gloam_layer(sim sim gloam_level gloam_barrage)
gloam_layer(files files gloam_sim simdjson::simdjson)
gloam_layer(render render gloam_sim)

# Highway's one-lane fallback cannot split a pixel into channels, so the renderer takes the 128-bit one with any compiler.
target_compile_definitions(gloam_render PRIVATE HWY_BROKEN_EMU128=0)

# GCC 12 pairs up the halves of a Vec2 argument by way of memory, and the load then stalls on the two stores.
foreach(layer base geometry pattern barrage sim)
  target_compile_options(gloam_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endforeach()

# Each is an object of its own, which the library leaves out: it has its own failAssertion(), and no background jobs.
set_source_files_properties(base/assertion.cpp sim/replays/seeker.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(api)

if(NOT GLOAM_DESKTOP)
  return()
endif()

# The core calls its host, which calls the core. So a program gets the host as object files, ahead of all libraries.
gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/authoring/qt)
add_library(gloam_qt OBJECT ${sources})
target_link_libraries(gloam_qt PUBLIC gloam_base Qt6::Gui INTERFACE $<TARGET_OBJECTS:gloam_qt>)

gloam_layer(edit authoring/edit gloam_level gloam_qt ${CLIPPER_LIBRARY})
gloam_layer(maze authoring/maze gloam_edit)
gloam_layer(solver authoring/solver gloam_sim)
gloam_layer(rating authoring/rating gloam_solver)
gloam_layer(audio authoring/audio gloam_level gloam_qt SDL2::SDL2 SDL2_mixer::SDL2_mixer)
gloam_layer(checks authoring/checks gloam_solver gloam_audio)
gloam_layer(exchange authoring/exchange gloam_files gloam_edit ZLIB::ZLIB zstd::libzstd_shared)
gloam_layer(publish authoring/publish gloam_exchange gloam_render gloam_checks GIF::GIF)
