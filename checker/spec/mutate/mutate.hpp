#pragma once

#include "checker/spec/anatomy.hpp"
#include "checker/spec/format.hpp"

namespace cpkit::format {

/// Each form has one thing changed, and its counts put right. It may break the spec's other rules.
/// The format must be a declared one, and outlive the mutator. Any cases stay as many as they are.
Mutator mutator_of(const Format& format, std::string_view input, Reach reach);
/// As Anatomy::plant.
std::string with_planted(const Format& format, std::string_view input, std::int64_t value,
                         std::uint64_t seed);

}  // namespace cpkit::format
