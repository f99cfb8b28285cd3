#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "generators/random.hpp"

namespace cpkit::test {

/// What must hold of a reader or checker whatever bytes it is given. The seeded tests and the
/// fuzzer share these.
struct Property {
    std::vector<std::string> examples;  ///< Good inputs to mutate.
    /// Throws std::logic_error if the property is broken.
    std::function<void(const std::string& bytes)> check;
    int seeded_turns = 2000;  ///< Fewer where each takes long.
};

const std::map<std::string, Property>& properties();

/// The text with up to three small pieces of damage.
std::string mutated(Random& random, std::string text);

}  // namespace cpkit::test
