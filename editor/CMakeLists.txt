set(CMAKE_AUTOMOC ON)

gloam_layer(ui ui gloam_qt gloam_schema Qt6::Svg Qt6::Widgets)
gloam_layer(document document gloam_exchange gloam_ui)
gloam_layer(preview preview gloam_document)
gloam_layer(canvas canvas gloam_preview gloam_render)
gloam_layer(tools tools gloam_canvas gloam_audio)
gloam_layer(forms forms gloam_tools)
gloam_layer(panels panels gloam_forms gloam_publish gloam_rating gloam_maze)
gloam_layer(window window gloam_panels)

if(UNIX AND NOT APPLE)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb-xkb)
  target_link_libraries(gloam_ui PRIVATE PkgConfig::XKB)
  set_source_files_properties(ui/keyboard_layout_plain.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(ui/keyboard_layout_xkb.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The manual is built in, under ":/manual", so that Help works from a checkout and from a package alike.
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(gloam_window manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
