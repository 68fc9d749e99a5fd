# The catalogues are built into the program, under ":/translations".
# `cmake --build build --target update_translations` adds new strings to the .ts files, and drops unused ones.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# The shipped levels and games are data, so their texts are listed for lupdate here.
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.json ${PROJECT_SOURCE_DIR}/resources/games/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
set(level_texts "")
foreach(path IN LISTS levels)
  file(READ ${path} level)
  foreach(key name description tagline ending)
    string(JSON text ERROR_VARIABLE lacks_it GET "${level}" ${key})
    if(NOT lacks_it)
      string(APPEND level_texts "QT_TRANSLATE_NOOP(\"Levels\", R\"text(${text})text\");\n")
    endif()
  endforeach()
endforeach()
file(GENERATE OUTPUT level_texts.cpp CONTENT "${level_texts}")

set(lupdate_arguments -silent -no-obsolete -locations none -extensions cpp,h
    -tr-function-alias QT_TRANSLATE_NOOP+=TRANSLATABLE,Q_DECLARE_TR_FUNCTIONS+=GLOAM_TRANSLATION_CONTEXT
    -I${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/app
    ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/editor ${CMAKE_CURRENT_BINARY_DIR}/level_texts.cpp)
set(catalogues ${CMAKE_CURRENT_SOURCE_DIR}/gloam_pt_BR.ts ${CMAKE_CURRENT_SOURCE_DIR}/gloam_zh_CN.ts)
add_custom_target(update_translations COMMAND Qt6::lupdate ${lupdate_arguments} -ts ${catalogues})

# What the sources ask for now, which the tests compare with the catalogues.
file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/editor/*.cpp)
add_custom_command(OUTPUT strings.ts COMMAND Qt6::lupdate ${lupdate_arguments} -ts strings.ts DEPENDS ${sources} ${levels})
add_custom_target(gloam_strings DEPENDS strings.ts)

qt_add_translation(compiled ${catalogues} OPTIONS -silent -nounfinished)
qt_add_resources(gloam_qt translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
