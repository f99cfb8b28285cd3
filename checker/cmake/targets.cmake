# What every target shares, and the helpers that declare them.

add_library(cpkit_warnings INTERFACE)
target_include_directories(cpkit_warnings INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(cpkit_warnings INTERFACE -Wall -Wextra -Wconversion
                       $<$<BOOL:${CPKIT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports overlaps that cannot happen in std::string's operator+ (GCC bug 105651).
  target_compile_options(cpkit_warnings INTERFACE -Wno-restrict)
endif()

add_library(cpkit_options INTERFACE)
target_link_libraries(cpkit_options INTERFACE cpkit_warnings fmt::fmt Threads::Threads)
if(CPKIT_SANITIZE)
  target_compile_options(cpkit_options INTERFACE -fsanitize=${CPKIT_SANITIZE}
                         -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  target_link_options(cpkit_options INTERFACE -fsanitize=${CPKIT_SANITIZE})
endif()

# Parsing the standard headers would otherwise be most of the build's time.
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/precompiled.cpp" CONTENT "")
add_library(cpkit_precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
target_link_libraries(cpkit_precompiled PRIVATE cpkit_options)
target_precompile_headers(cpkit_precompiled PRIVATE <algorithm> <chrono> <deque> <filesystem>
                          <functional> <map> <memory> <mutex> <optional> <string> <variant>
                          <vector> <fmt/format.h>)

# cpkit_library(NAME FOLDER [DEPENDENCY...]) makes cpkit_NAME from the sources under FOLDER, apart
# from those of other programs.
function(cpkit_library name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(main|supervisor/[^/]*|servers/[^/]*)\\.cpp$")
  add_library(cpkit_${name} STATIC ${sources})
  target_link_libraries(cpkit_${name} PUBLIC cpkit_options ${ARGN})
  target_precompile_headers(cpkit_${name} REUSE_FROM cpkit_precompiled)
endfunction()

# cpkit_data(PATH) makes a file or folder part of share/cpkit: linked in the build tree, so that
# edits need no rebuild, and copied on install.
function(cpkit_data path)
  get_filename_component(name "${path}" NAME)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/cpkit")
  file(CREATE_LINK "${path}" "${PROJECT_BINARY_DIR}/share/cpkit/${name}" SYMBOLIC)
  if(IS_DIRECTORY "${path}")
    install(DIRECTORY "${path}" DESTINATION share/cpkit PATTERN model EXCLUDE PATTERN tests EXCLUDE
            REGEX "/common/[^/]*\\.[ch]pp$" EXCLUDE PATTERN CMakeLists.txt EXCLUDE
            PATTERN __pycache__ EXCLUDE)
  else()
    install(FILES "${path}" DESTINATION share/cpkit)
  endif()
endfunction()
