# In the order in which data flows; docs/architecture.md says what each layer is for.
gputriage_layer(model)
gputriage_layer(lines USES model LINKS static_re2)
gputriage_layer(input USES lines LINKS static_archive static_zlib)
gputriage_layer(readers USES lines)
gputriage_layer(report USES model LINKS static_re2 nlohmann_json::nlohmann_json)
gputriage_layer(command USES model LINKS CLI11::CLI11)

# It alone compiles fmt's implementation, which a unity file would have declared differently.
set_source_files_properties(model/format.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
