#include "checker/format/statement/prose.hpp"

namespace cpkit::statement {

std::optional<std::string> prose_layout(const Sections& /*sections*/) { return std::nullopt; }

}  // namespace cpkit::statement
