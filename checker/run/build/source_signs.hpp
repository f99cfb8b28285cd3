#pragma once

#include "checker/base/lexer.hpp"

namespace cpkit {

/// What a source shows without being run.

/// Lines under #if are passed over, since they are usually switched off on a judge.
bool opens_files(std::string_view source, Syntax syntax);

}  // namespace cpkit
