# For the preset `newest`. Without these, CMake would take the system's older libraries and say nothing.
foreach(package Qt6 hwy simdjson)
  if(NOT EXISTS ${CMAKE_PREFIX_PATH}/lib/cmake/${package})
    message(FATAL_ERROR "${package} is not in ${CMAKE_PREFIX_PATH}. See docs/platforms.md for how to install it.")
  endif()
endforeach()
