#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace cpkit::test {

/// What must hold of a reader or checker whatever bytes it is given. The seeded tests and the
/// fuzzer share these.
struct Property {
    std::vector<std::string> examples;  ///< Good inputs to mutate.
    /// Throws std::logic_error if the property is broken.
    std::function<void(const std::string& bytes)> check;
};

const std::map<std::string, Property>& properties();

}  // namespace cpkit::test
