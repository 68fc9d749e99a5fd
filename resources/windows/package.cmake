# What the programs need on Windows, and the zip that CPack makes. CMAKE_PREFIX_PATH is the one of dependencies.sh.
set(windows ${CMAKE_CURRENT_LIST_DIR})
set(bundle ${CMAKE_PREFIX_PATH})

# The icon, the version and the manifest.
find_program(ICOTOOL icotool REQUIRED)
set(logo ${PROJECT_SOURCE_DIR}/resources/icons/gloam.svg)
foreach(side 16 24 32 48 64 256)
  add_custom_command(OUTPUT logo-${side}.png DEPENDS ${logo}
                     COMMAND ${RSVG_CONVERT} --width ${side} --output logo-${side}.png ${logo})
  list(APPEND logos logo-${side}.png)
endforeach()
add_custom_command(OUTPUT gloam.ico DEPENDS ${logos} COMMAND ${ICOTOOL} --create --output gloam.ico ${logos})
configure_file(${windows}/gloam.rc.in gloam.rc @ONLY)
add_library(gloam_identity OBJECT ${PROJECT_BINARY_DIR}/gloam.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/gloam.rc PROPERTIES
                            OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/gloam.ico;${windows}/gloam.manifest")

# A program either has a console, or is not waited for by one. So there are two: gloam.exe for the desktop, and
# gloam.com, which a console prefers when it is told "gloam".
add_executable(gloam_console ${PROJECT_SOURCE_DIR}/app/main.cpp)
set_target_properties(gloam_console PROPERTIES OUTPUT_NAME gloam SUFFIX .com)
set_target_properties(gloam PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
target_link_libraries(gloam_console PRIVATE gloam_cli gloam_app gloam_identity)
target_sources(gloam PRIVATE $<TARGET_OBJECTS:gloam_identity>)
add_dependencies(gloam gloam_identity)
install(TARGETS gloam_console)
install(FILES ${windows}/README.txt DESTINATION .)

target_link_options(gloam_library PRIVATE -static) # a game that uses it ships that one file

# The DLLs, Qt's plug-ins and the texts of its own dialogs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME bundled)
foreach(name libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
                  OUTPUT_VARIABLE dll OUTPUT_STRIP_TRAILING_WHITESPACE)
  file(REAL_PATH ${dll} dll)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/runtime)
  execute_process(COMMAND ${CMAKE_STRIP} -o ${PROJECT_BINARY_DIR}/runtime/${name}.dll ${dll} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${PROJECT_BINARY_DIR}/runtime/${name}.dll DESTINATION .)
endforeach()
foreach(name Qt6Core Qt6Gui Qt6Widgets SDL2 SDL2_mixer libzstd)
  install(FILES ${bundle}/bin/${name}.dll DESTINATION .)
endforeach()
install(DIRECTORY ${bundle}/plugins/imageformats ${bundle}/plugins/platforms DESTINATION plugins PATTERN qminimal.dll EXCLUDE)
install(FILES ${windows}/qt.conf DESTINATION .)
file(GLOB catalogues RELATIVE ${PROJECT_SOURCE_DIR}/translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
list(TRANSFORM catalogues REPLACE "gloam_(.*)[.]ts" "/usr/share/qt6/translations/qtbase_\\1.qm")
install(FILES ${catalogues} DESTINATION translations)

# Debian's record of the authors and the licence of each part, and the licences that those records refer to.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME licences)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME gloam.txt)
install(DIRECTORY ${bundle}/licences/ DESTINATION licences PATTERN rapidcheck.txt EXCLUDE)
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 libfast-float-dev libstb-dev qt6-translations-l10n
        libc++-19-dev-wasm32 wasi-libc)
  file(REAL_PATH /usr/share/doc/${package}/copyright record)
  install(FILES ${record} DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(name Apache-2.0 CC0-1.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
  install(FILES /usr/share/common-licenses/${name} DESTINATION licences/common-licenses RENAME ${name}.txt)
endforeach()
file(GLOB versions ${bundle}/versions/*)
list(FILTER versions EXCLUDE REGEX "/rapidcheck$")
set(sources "")
foreach(path IN LISTS versions)
  cmake_path(GET path FILENAME package)
  file(READ ${path} version)
  string(APPEND sources "    ${package} ${version}")
endforeach()
configure_file(${windows}/licences.txt.in licences.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/licences.txt DESTINATION licences RENAME README.txt)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME gloam-${PROJECT_VERSION}-windows)
