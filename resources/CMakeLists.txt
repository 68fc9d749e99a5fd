# Levels, patterns and icons are built into the program, under ":/levels" and so on.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} levels/* templates/* obstacles/* patterns/*
     games/* icons/* scenery/* *.qss)
qt_add_resources(gloam_qt content PREFIX / FILES ${files})
