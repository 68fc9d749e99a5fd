# The library: gloam.h over the core, as a shared library or as WebAssembly. It is also the core's host, so its objects
# come ahead of the core's libraries.
gloam_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/.)
if(WASI)
  list(FILTER sources EXCLUDE REGEX "host_threads[.]cpp$") # app/web/runtime has its one thread
endif()
set_source_files_properties(host_pictures.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It is only a header, in a folder of its own, so the building machine's serves for any other.
find_path(STB_INCLUDE_DIR stb_image.h PATHS /usr/include PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_library(gloam_api OBJECT ${sources})
target_include_directories(gloam_api SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_link_libraries(gloam_api PUBLIC gloam_files)
# At -O2, GCC would not vectorise the loop that unpacks the bullets' looks.
target_compile_options(gloam_api PRIVATE $<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O3>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS gloam.h)
file(READ gloam.h header)
string(REGEX REPLACE "//[^\n]*" "" declarations "${header}")
string(REGEX MATCHALL "gloam_[a-z_]+" functions "${declarations}")

if(WASI)
  # The folder js is the whole ES module.
  add_executable(gloam.wasm)
  target_link_libraries(gloam.wasm PRIVATE gloam_runtime gloam_api)
  list(TRANSFORM functions PREPEND "LINKER:--export=")
  target_link_options(gloam.wasm PRIVATE -mexec-model=reactor ${functions} LINKER:--export=malloc,--export=free)
  set_target_properties(gloam.wasm PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/js)
  configure_file(js/gloam.js ${PROJECT_BINARY_DIR}/js/gloam.js COPYONLY)
  configure_file(js/gloam.d.ts ${PROJECT_BINARY_DIR}/js/gloam.d.ts COPYONLY)
  configure_file(js/package.json.in ${PROJECT_BINARY_DIR}/js/package.json @ONLY)
  return()
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(gloam_library SHARED)
add_library(Gloam::gloam ALIAS gloam_library)
target_link_libraries(gloam_library PRIVATE gloam_api)
target_include_directories(gloam_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
# SOVERSION rises whenever a program that was built with an older gloam.h would break.
set_target_properties(gloam_library PROPERTIES OUTPUT_NAME gloam EXPORT_NAME gloam VERSION ${PROJECT_VERSION} SOVERSION 0
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} PUBLIC_HEADER gloam.h)

# Only what the header declares is exported.
if(WIN32)
  list(JOIN functions "\n" names)
  file(CONFIGURE OUTPUT gloam.def CONTENT "EXPORTS\n${names}\n")
  target_sources(gloam_library PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/gloam.def)
  set_target_properties(gloam_library PROPERTIES PREFIX "") # gloam.dll, which is what an FFI looks for
else()
  file(CONFIGURE OUTPUT gloam.map CONTENT "{ global: ${functions}; local: *; };\n")
  target_link_options(gloam_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/gloam.map
                      LINKER:--gc-sections)
  if(NOT GLOAM_SANITIZE) # Clang leaves a sanitizer's runtime to the program
    target_link_options(gloam_library PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(gloam_library PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/gloam.map)
endif()

# LuaJIT has no preprocessor.
string(REGEX REPLACE "\n#(ifdef __cplusplus\n)?[^\n]*" "" declarations "${header}")
configure_file(gloam.lua.in ${PROJECT_BINARY_DIR}/gloam.lua @ONLY)

# Both packages find the library from where they themselves lie, so an installed copy can be moved.
set(packages ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH to_libraries ${packages} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH to_headers ${packages} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(gloam.pc.in gloam.pc @ONLY)
write_basic_package_version_file(GloamConfigVersion.cmake COMPATIBILITY SameMinorVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS gloam_library EXPORT Gloam COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Gloam FILE GloamConfig.cmake NAMESPACE Gloam:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Gloam)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/GloamConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Gloam)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gloam.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_BINARY_DIR}/gloam.lua DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)
if(GLOAM_WASM_BUILD)
  set(module gloam.js gloam.d.ts gloam.wasm package.json)
  list(TRANSFORM module PREPEND ${GLOAM_WASM_BUILD}/js/)
  set(folder ${CMAKE_INSTALL_DATADIR}/gloam/js)
  install(FILES ${module} ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} COMPONENT module)
  # The notices of the libraries inside gloam.wasm, as Debian keeps them. They leave the Apache licence's text out.
  foreach(package libsimdjson-dev libhwy-dev libfast-float-dev libstb-dev libc++-19-dev-wasm32 wasi-libc)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt DESTINATION ${folder}/notices
            COMPONENT module OPTIONAL)
  endforeach()
  install(FILES /usr/share/common-licenses/Apache-2.0 RENAME Apache-2.0.txt DESTINATION ${folder}/notices
          COMPONENT module OPTIONAL)
endif()
