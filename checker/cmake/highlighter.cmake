# Pages highlight code with Prism, taken from the system's copy. Without it they show plain code.

find_path(PRISM_COMPONENTS prism-core.min.js
          PATHS /usr/share/nodejs/prismjs/components /usr/local/lib/node_modules/prismjs/components)
set(highlighter "")
if(PRISM_COMPONENTS)
  set(highlighter "/* Prism, Copyright (c) 2012 Lea Verou. MIT licence: https://opensource.org/licenses/MIT */\n")
  string(APPEND highlighter "window.Prism = {manual: true};\n")
  foreach(part core clike c cpp python java)
    file(READ "${PRISM_COMPONENTS}/prism-${part}.min.js" text)
    string(APPEND highlighter "${text}\n")
  endforeach()
endif()
file(WRITE "${PROJECT_BINARY_DIR}/share/cpkit/highlighter.js" "${highlighter}")
install(FILES "${PROJECT_BINARY_DIR}/share/cpkit/highlighter.js" DESTINATION share/cpkit)
