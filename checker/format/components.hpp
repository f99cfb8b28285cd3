#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace cpkit::format {

/// Which vertices have been joined.
class Components {
  public:
    std::int64_t root_of(std::int64_t vertex);
    /// The larger root goes under the smaller, and is returned. Nothing if they were one already.
    std::optional<std::int64_t> join(std::int64_t a, std::int64_t b);

  private:
    std::map<std::int64_t, std::int64_t> parents_;
};

}  // namespace cpkit::format
