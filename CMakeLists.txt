cmake_minimum_required(VERSION 3.21)
project(cpkit VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Finds the smallest input that breaks your program, and shows why")

option(CPKIT_TESTS "Build the tests and benchmarks" OFF)
option(CPKIT_WERROR "Treat warnings as errors" OFF)
set(CPKIT_SANITIZE "" CACHE STRING "Sanitizers to build the kit with, such as address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(md4c REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
if(NOT TARGET yaml-cpp::yaml-cpp)  # Its name before yaml-cpp 0.8.
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_library(XXHASH_LIBRARY xxhash REQUIRED)

include(checker/cmake/targets.cmake)
add_subdirectory(problems)
add_subdirectory(checker)
include(checker/cmake/highlighter.cmake)
include(checker/cmake/install.cmake)

if(CPKIT_SANITIZE MATCHES fuzzer)
  add_subdirectory(checker/tests/fuzz)
elseif(CPKIT_TESTS)
  enable_testing()
  add_subdirectory(checker/tests)
endif()
