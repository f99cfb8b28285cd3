#pragma once

#include <cstddef>
#include <vector>

namespace cpkit {

/// Something that a test set should do, and the candidates that do it.
struct Goal {
    std::vector<std::size_t> met_by;
    double weight;
    int wanted = 1;  ///< Each further test that meets it, up to so many, is worth less.
};

/// At most `most` more candidates, each the one that adds most to those before it and the `given`.
/// Of equals it takes the first. None is taken that adds nothing.
std::vector<std::size_t> cover(const std::vector<Goal>& goals, std::size_t candidates,
                               const std::vector<std::size_t>& given, std::size_t most);

}  // namespace cpkit
