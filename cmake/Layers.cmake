# A layer is one folder built as one static library. It may include only the layers that it uses,
# which keeps the dependencies pointing one way.

function(gputriage_check_includes name allowed)
  foreach(source IN LISTS ARGN)
    file(STRINGS "${source}" includes REGEX "^#include \"[a-z_]+/")
    foreach(include IN LISTS includes)
      string(REGEX REPLACE "^#include \"([a-z_]+)/.*" "\\1" layer "${include}")
      if(NOT layer IN_LIST allowed)
        message(FATAL_ERROR "${source}: the layer '${name}' may not use '${layer}'")
      endif()
    endforeach()
  endforeach()
endfunction()

# gputriage_layer(NAME [USES layer...] [LINKS library...]) builds the folder NAME as layer_NAME.
# A main.cc is left to the program that it starts.
function(gputriage_layer name)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cc" "${name}/*.h")
  set(allowed ${name})
  foreach(used IN LISTS ARG_USES)
    get_target_property(reachable layer_${used} REACHABLE_LAYERS)
    list(APPEND allowed ${reachable})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  gputriage_check_includes(${name} "${allowed}" ${sources})

  list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
  add_library(layer_${name} STATIC ${sources})
  set_target_properties(layer_${name} PROPERTIES REACHABLE_LAYERS "${allowed}" LINKER_LANGUAGE CXX)
  target_include_directories(layer_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  list(TRANSFORM ARG_USES PREPEND layer_)
  target_link_libraries(layer_${name} PUBLIC ${ARG_USES} ${ARG_LINKS})
endfunction()
