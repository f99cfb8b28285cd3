add_executable(cpkit-fuzz main.cpp ../support/properties.cpp)
target_link_libraries(cpkit-fuzz PRIVATE cpkit_report)
target_link_options(cpkit-fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(cpkit-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
