#pragma once

#include "checker/format/statement/sections.hpp"

namespace cpkit::statement::prose {

/// The lines outside the story and the input section that hold for every test. Those of a subtask
/// are left out, except the last one's where nothing else gives a bound.
std::vector<std::string> lines_for_every_test(const Sections& sections);

}  // namespace cpkit::statement::prose
