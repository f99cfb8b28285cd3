find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp "${PROJECT_SOURCE_DIR}/problems/*/tests/*.cpp")
add_executable(cpkit-tests ${sources})
target_link_libraries(cpkit-tests PRIVATE cpkit_report nlohmann_json::nlohmann_json
                      GTest::gmock GTest::gtest_main)
target_compile_definitions(cpkit-tests PRIVATE CPKIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           CPKIT_CMAKE="${CMAKE_COMMAND}")
# The kit's libraries do the heavy work, so the tests themselves are built for a quick compile.
target_compile_options(cpkit-tests PRIVATE -O0)
cpkit_link_optimized_first(cpkit-tests)
target_precompile_headers(cpkit-tests PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem>)
# Beside the program, where it finds the kit's data in the same way.
set_target_properties(cpkit-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(cpkit-tests cpkit)
gtest_discover_tests(cpkit-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
configure_file(labels.cmake.in labels.cmake @ONLY)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/labels.cmake")

add_test(NAME Pages COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/site/pages.test.js")
# The longest test starts first, so that no processor waits for it at the end.
set_tests_properties(Pages PROPERTIES LABELS pages COST 100 ENVIRONMENT
                     "CPKIT=${PROJECT_BINARY_DIR}/bin/cpkit;XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/../test-cache")
