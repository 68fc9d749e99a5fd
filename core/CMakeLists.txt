gloam_layer(base base Qt6::Gui)
gloam_layer(schema schema gloam_base)
gloam_layer(geometry geometry gloam_base hwy::hwy)
gloam_layer(pattern pattern gloam_schema)
gloam_layer(barrage barrage gloam_pattern gloam_geometry)
gloam_layer(level level gloam_pattern gloam_geometry)
gloam_layer(sim sim gloam_level gloam_barrage)
gloam_layer(files files gloam_sim simdjson::simdjson)
gloam_layer(render render gloam_sim)

gloam_layer(edit authoring/edit gloam_level)
gloam_layer(maze authoring/maze gloam_edit)
gloam_layer(solver authoring/solver gloam_sim)
gloam_layer(checks authoring/checks gloam_solver)
gloam_layer(exchange authoring/exchange gloam_files gloam_edit ZLIB::ZLIB)

# Highway's one-lane fallback cannot split a pixel into channels, so the renderer takes the 128-bit one with any compiler.
target_compile_definitions(gloam_render PRIVATE HWY_BROKEN_EMU128=0)

# GCC 12 pairs up the halves of a Vec2 argument by way of memory, and the load then stalls on the two stores.
foreach(layer base geometry pattern barrage sim)
  target_compile_options(gloam_${layer} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endforeach()
