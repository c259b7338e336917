# The stand-in moves as much data as a GPU would, so it is optimised, unlike the tests.
add_library(stand_in_driver MODULE live/stand_in/stand_in.cc live/stand_in/faults.cc)
target_include_directories(stand_in_driver PRIVATE "${PROJECT_SOURCE_DIR}/kernels")
target_compile_options(stand_in_driver PRIVATE -O2)

gputriage_tests(live layer_live layer_bundle)
add_dependencies(test_live gputriage stand_in_driver)
target_compile_definitions(
  test_live
  PRIVATE "GPUTRIAGE_PROGRAM=\"$<TARGET_FILE:gputriage>\""
          "PROBE_WORKER_PROGRAM=\"$<TARGET_FILE:gputriage-probe-worker>\""
          "STAND_IN_LIBRARY=\"$<TARGET_FILE:stand_in_driver>\""
          "PROBE_TEST_FOLDER=\"${CMAKE_CURRENT_BINARY_DIR}\"")
