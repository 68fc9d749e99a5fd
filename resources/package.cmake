# What `cmake --install` puts in place, and the package that CPack makes of it.
# Levels, patterns, icons and translations are built into the program.
include(GNUInstallDirs)
set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/gloam)
if(WIN32)
  set(manual manual)
endif()

install(TARGETS gloam)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/schema DESTINATION ${CMAKE_INSTALL_DATADIR}/gloam)

# The manual and what it links to, laid out as in the source tree. Installing fails if a link is dead.
foreach(part README.md CHANGELOG.md LICENSE docs resources/schema tests/fuzz/README.md)
  cmake_path(GET part PARENT_PATH folder)
  set(kind FILES)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${part})
    set(kind DIRECTORY)
  endif()
  install(${kind} ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${manual}/${folder} COMPONENT manual)
endforeach()
install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/check_links.cmake COMPONENT manual)
add_test(NAME manual_links
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component manual --prefix ${PROJECT_BINARY_DIR}/manual)

if(UNIX AND NOT APPLE)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright)
  install(FILES ${desktop}/gloam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${desktop}/gloam.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ${desktop}/local.gloam.gloam.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/icons/gloam.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${desktop}/gloam.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gloam)

  function(install_compressed source name destination)
    add_custom_command(OUTPUT ${name} DEPENDS ${source} COMMAND gzip -9 -n < ${source} > ${name})
    install(FILES ${PROJECT_BINARY_DIR}/${name} DESTINATION ${destination})
  endfunction()
  install_compressed(${desktop}/gloam.1 gloam.1.gz ${CMAKE_INSTALL_MANDIR}/man1)
  install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md changelog.gz ${manual})
  add_custom_target(compressed_pages ALL DEPENDS gloam.1.gz changelog.gz)
  add_dependencies(gloam compressed_pages) # so that `./run build` leaves all that is installed
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gloam)
set(CPACK_PACKAGE_CONTACT "The Gloam authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Gloam draws mazes under live lights and shadows, designs bullet patterns\n\
on a timeline, and tells whether a level can be beaten. It comes with a\n\
game, a campaign and a command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: the platform without a display, WebP backdrops,
# the text of Qt's own dialogs, a font, the accents of dead keys, and SDL.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core, libx11-data, \
libsdl2-2.0-0 (>= 2.24), libsdl2-mixer-2.0-0 (>= 2.6)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
if(WIN32)
  include(${CMAKE_CURRENT_LIST_DIR}/windows/package.cmake)
endif()
include(CPack)
