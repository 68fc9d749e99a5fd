set(CMAKE_AUTOMOC ON)

gloam_layer(document document gloam_formats Qt6::Widgets)
gloam_layer(preview preview gloam_document gloam_render gloam_analysis)
gloam_layer(canvas canvas gloam_preview Qt6::Svg)
gloam_layer(tools tools gloam_canvas)
gloam_layer(panels panels gloam_tools)
gloam_layer(editor . gloam_panels)

if(UNIX AND NOT APPLE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb-xkb)
  target_link_libraries(gloam_editor PRIVATE PkgConfig::XKB)
  set_source_files_properties(keyboard_layout_plain.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(keyboard_layout_xkb.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The manual is built in, under ":/manual", so that Help works from a checkout and from a package alike.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(gloam_editor manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
