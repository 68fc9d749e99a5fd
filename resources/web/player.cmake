# What an exported page is made of is built into the program, under ":/web". `./run` builds the player first.
find_package(LibLZMA REQUIRED)
target_link_libraries(gloam_publish PRIVATE LibLZMA::LibLZMA)

set(GLOAM_WASM_BUILD "" CACHE PATH "The folder of a WebAssembly build. Without one, Gloam cannot export web pages")
if(NOT GLOAM_WASM_BUILD)
  return()
endif()

set(web ${PROJECT_SOURCE_DIR}/app/web)
file(GLOB page CONFIGURE_DEPENDS ${web}/page/*)
file(GLOB catalogues ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_resources(gloam_publish web_player PREFIX /web BASE ${GLOAM_WASM_BUILD} FILES ${GLOAM_WASM_BUILD}/player.wasm)
qt_add_resources(gloam_publish web_page PREFIX /web BASE ${web} FILES ${page})
qt_add_resources(gloam_publish web_texts PREFIX /web BASE ${PROJECT_SOURCE_DIR} FILES ${catalogues})
