# Runs once for each build, so compile time counts for more than speed.
add_compile_options(-O0)

gputriage_layer(manuals USES cli bot)
add_executable(write_manuals manuals/main.cc)
target_link_libraries(write_manuals PRIVATE layer_manuals)
target_compile_definitions(write_manuals PRIVATE GPUTRIAGE_VERSION="${PROJECT_VERSION}")

set(folder "${PROJECT_BINARY_DIR}/manuals")
add_custom_command(OUTPUT "${folder}/docs/causes.md" COMMAND write_manuals "${folder}"
                   DEPENDS write_manuals COMMENT "Writing the manuals")
add_custom_target(manuals ALL DEPENDS "${folder}/docs/causes.md")
