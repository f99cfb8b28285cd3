#pragma once

#include "checker/format/match.hpp"

namespace cpkit::format {

/// Takes a clean input apart by a declared format, and gives its words in `lines`. Nothing unless
/// it keeps every rule.
std::optional<Match> match_declared(const Format& format, std::string_view input,
                                    SplitInput& lines);

}  // namespace cpkit::format
