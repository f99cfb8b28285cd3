#include "checker/format/components.hpp"

#include <algorithm>
#include <utility>

namespace cpkit::format {

std::int64_t Components::root_of(std::int64_t vertex) {
    std::int64_t root = vertex;
    while (parents_.contains(root)) root = parents_[root];
    while (vertex != root) vertex = std::exchange(parents_[vertex], root);
    return root;
}

std::optional<std::int64_t> Components::join(std::int64_t a, std::int64_t b) {
    a = root_of(a);
    b = root_of(b);
    if (a == b) return std::nullopt;
    parents_[std::max(a, b)] = std::min(a, b);
    return std::max(a, b);
}

}  // namespace cpkit::format
