#pragma once

#include <string>

#include "checker/base/files.hpp"

namespace cpkit::statement {

/// The text that `read_statement` takes, from a statement's file.
std::string load_statement(const fs::path& file);

}  // namespace cpkit::statement
