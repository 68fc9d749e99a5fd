# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
# Levels, patterns, icons and translations are built into the program.
include(GNUInstallDirs)
set(desktop ${CMAKE_CURRENT_LIST_DIR}/desktop)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/gloam)

install(TARGETS gloam)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/schema DESTINATION ${CMAKE_INSTALL_DATADIR}/gloam)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${manual} OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright)

if(UNIX AND NOT APPLE)
  install(FILES ${desktop}/gloam.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${CMAKE_CURRENT_LIST_DIR}/icons/gloam.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${desktop}/gloam.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gloam)

  add_custom_command(OUTPUT gloam.1.gz DEPENDS ${desktop}/gloam.1 COMMAND gzip -9 -n < ${desktop}/gloam.1 > gloam.1.gz)
  add_custom_target(man_page ALL DEPENDS gloam.1.gz)
  install(FILES ${PROJECT_BINARY_DIR}/gloam.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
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
# the text of Qt's own dialogs, and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
include(CPack)
