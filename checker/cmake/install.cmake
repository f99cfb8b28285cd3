# An installation finds everything relative to bin/cpkit, so it can be moved. It carries copies of
# the libraries that a machine with only a compiler would lack.

set_target_properties(cpkit PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/cpkit")
install(TARGETS cpkit RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(TARGETS cpkit-supervisor DESTINATION libexec)
# The older kind of search path, which also covers the libraries' own dependencies.
target_link_options(cpkit PRIVATE LINKER:--disable-new-dtags)
# The compiler's own runtime is left out only if it is the system's: a newer one must come along.
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/cpkit
        PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread)\\.so"
        POST_EXCLUDE_REGEXES "^(/usr)?/lib.*/lib(gcc_s|stdc\\+\\+)\\.so")
install(FILES README.md DESTINATION share/doc/cpkit)
install(DIRECTORY docs DESTINATION share/doc/cpkit)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
include(CPack)
