#include "checker/format/statement/load.hpp"

#include "checker/format/statement/sections.hpp"

namespace cpkit::statement {

std::string load_statement(const fs::path& file) { return read_text(file, largest_statement); }

}  // namespace cpkit::statement
