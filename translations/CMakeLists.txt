# The catalogues are built into the program, under ":/translations".
# `cmake --build build --target update_translations` adds new strings to the .ts files, and drops unused ones.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# The shipped levels and games are data, so the texts that players read in them are listed for lupdate here. This rests on
# how Gloam lays its files out, and on a JSON string being a C++ string too.
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/levels/*.json ${PROJECT_SOURCE_DIR}/resources/games/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
set(quoted "\"([^\"\\]|\\\\.)*\"")
set(level_texts "")
foreach(path IN LISTS levels)
  file(READ ${path} json)
  string(REPLACE ";" "\\073" json "${json}")
  string(REGEX REPLACE "\"id\": [0-9]+, \"name\"|\"kind\": \"picture\"[^\n]*" "" json "${json}") # objects' names, fireworks
  string(REGEX REPLACE "\n +(\"[^\"\n]+\"): {(\n[^\n{]*)*\n +\"boss\": true" "\"name\": \\1" json "${json}")
  string(REGEX MATCHALL "\"(title|tagline|ending|name|description|speaker|text)\": ${quoted}" members "${json}")
  list(TRANSFORM members REPLACE "^\"[a-z]+\": (.*)" "QT_TRANSLATE_NOOP(\"Levels\", \\1)\n")
  string(APPEND level_texts "${members}")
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
