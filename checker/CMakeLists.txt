# One library a folder. Each names only those that it may use.
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
cpkit_library(base "${here}/base")
target_link_libraries(cpkit_base PRIVATE yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json
                      md4c::md4c-html ICU::uc ICU::i18n "${XXHASH_LIBRARY}")
cpkit_library(run "${here}/run" cpkit_base)
target_link_libraries(cpkit_run PRIVATE "${SECCOMP_LIBRARY}")
cpkit_library(format "${here}/format" cpkit_base)
target_link_libraries(cpkit_format PRIVATE taocpp::pegtl LibXml2::LibXml2 md4c::md4c
                      PkgConfig::toml)
cpkit_library(problem "${here}/problem" cpkit_format)
cpkit_library(judge "${here}/judge" cpkit_run cpkit_problem)
cpkit_library(stress "${here}/stress" cpkit_judge)
cpkit_library(explain "${here}/explain" cpkit_stress)
cpkit_library(package "${here}/package" cpkit_explain)
target_link_libraries(cpkit_package PRIVATE cpkit_built_in LibArchive::LibArchive pugixml::pugixml
                      md4c::md4c ICU::uc ICU::i18n PkgConfig::httplib OpenSSL::Crypto
                      PkgConfig::toml)
cpkit_library(verify "${here}/verify" cpkit_explain)
cpkit_library(grade "${here}/grade" cpkit_package)
target_link_libraries(cpkit_grade PRIVATE "${CSV_LIBRARY}")
cpkit_library(report "${here}/report" cpkit_verify cpkit_grade)
cpkit_library(cli "${here}/cli" cpkit_report)
target_link_libraries(cpkit_cli PRIVATE CLI11::CLI11)
set_source_files_properties(cli/parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS CPKIT_VERSION="${PROJECT_VERSION}")

add_executable(cpkit cli/main.cpp)
target_link_libraries(cpkit PRIVATE cpkit_cli)
cpkit_link_optimized_first(cpkit)
set_target_properties(cpkit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
cpkit_data("${here}/run/build/languages.yaml")
cpkit_data("${here}/run/build/python_build.py")
cpkit_data("${here}/explain/general_mistakes.yaml")
cpkit_data("${here}/cli/completion.sh")
cpkit_data("${here}/report/site")
cpkit_data("${here}/report/wording.zh.yaml")
cpkit_data("${here}/standalone")
cpkit_data("${here}/template")

# Programs inherit the supervisor's peak memory figure, so it is static and never sanitized.
file(GLOB supervisor_sources CONFIGURE_DEPENDS run/supervisor/*.cpp)
add_executable(cpkit-supervisor ${supervisor_sources} run/linux/linux.cpp run/linux/landlock.cpp)
target_link_libraries(cpkit-supervisor PRIVATE cpkit_warnings)
include(CheckLinkerFlag)
check_linker_flag(CXX -static CPKIT_CAN_LINK_STATICALLY)
target_link_options(cpkit-supervisor PRIVATE $<$<BOOL:${CPKIT_CAN_LINK_STATICALLY}>:-static>)
set_target_properties(cpkit-supervisor PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
add_dependencies(cpkit cpkit-supervisor)

# Linked into users' programs, so they are built plainly too.
function(cpkit_native_object name source)
  add_library(cpkit_${name} OBJECT "${source}")
  target_link_libraries(cpkit_${name} PRIVATE cpkit_warnings)
  target_compile_options(cpkit_${name} PRIVATE -O2 -fno-exceptions -fno-lto -fPIE)
  set(object "${PROJECT_BINARY_DIR}/share/cpkit/${name}.o")
  add_custom_command(OUTPUT "${object}" DEPENDS $<TARGET_OBJECTS:cpkit_${name}> cpkit_${name}
                     COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_OBJECTS:cpkit_${name}> "${object}")
  add_custom_target(cpkit-${name} DEPENDS "${object}")
  add_dependencies(cpkit cpkit-${name})
  install(FILES "${object}" DESTINATION share/cpkit)
endfunction()
cpkit_native_object(native-server run/servers/native.cpp)
cpkit_native_object(native-edits run/servers/native_edits.cpp)
cpkit_data("${here}/run/servers/python.py")
cpkit_data("${here}/run/servers/python_edits.py")
cpkit_data("${here}/run/servers/Edits.java")
