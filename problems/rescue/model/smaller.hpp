#pragma once

#include "checker/problem/abilities.hpp"

/// The ways from an input to smaller ones.
namespace cpkit::rescue {

class CasePacking final : public Packing {
  public:
    int most_cases(Size size) const override;
    std::vector<std::string> split(std::string_view input) const override;
    std::vector<std::string> split_output(std::string_view output) const override;
    std::string join(const std::vector<std::string>& inputs) const override;
};

class GridShrinking final : public Shrinking {
  public:
    Measure measure(std::string_view input) const override;
    Simplifications simplify(std::string_view one_case) const override;
};

class GridEnumeration final : public Enumeration {
  public:
    Scale scale() const override;
    std::int64_t count(int cells) const override;
    InputStream all_of_size(int cells) const override;
};

}  // namespace cpkit::rescue
