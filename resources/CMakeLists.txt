# Levels, patterns and icons are built into the program, under ":/levels" and so on.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} levels/* templates/* obstacles/* patterns/*
     games/* scenery/* *.qss)
qt_add_resources(gloam_qt content PREFIX / FILES ${files})

# Icons are drawn here, so the program needs no SVG reader. They scale down exactly to 20, 24, 30, 40 and 60 px.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS icons/*.svg)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/icons)
foreach(drawing IN LISTS drawings)
  cmake_path(GET drawing STEM name)
  set(icon ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.png)
  add_custom_command(OUTPUT ${icon} DEPENDS ${drawing} COMMAND ${RSVG_CONVERT} --width 120 --output ${icon} ${drawing})
  list(APPEND icons ${icon})
endforeach()
qt_add_resources(gloam_qt icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icons})
