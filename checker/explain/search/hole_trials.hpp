#pragma once

#include <deque>
#include <span>
#include <unordered_map>

#include "checker/explain/search/aim.hpp"

namespace cpkit {

/// Tries formulas in one hole, with as few runs as it can.
class HoleTrials {
  public:
    using Formula = protocol::Formula;
    /// The hole's own value at one time that it was reached, and then each term's.
    using Row = std::span<const std::int64_t>;

    struct Result {
        std::size_t passed = 0;    ///< Examples, before the first that it fails.
        std::uint64_t effect = 0;  ///< The same for formulas that do the same on those.
    };

    HoleTrials(const Site& site, const Site::Hole& hole, const Target& target);

    /// Of the first example.
    const std::vector<Row>& first_rows() { return seen(0).rows; }
    Result judge(const Formula& formula);
    /// Whether, in the first few runs, its changes add up to what the output lacks, or the first
    /// does.
    bool is_aimed(const Formula& formula);
    /// The constant that makes the first output right, if that output is linear in it.
    std::optional<std::int64_t> solve();

  private:
    struct Seen {
        std::vector<std::int64_t> values;
        std::vector<Row> rows{};
        /// What its first wrong number lacks; 0 if it is right.
        std::optional<std::int64_t> gap{};
        std::unordered_map<std::uint64_t, bool> passes{};  ///< By effect.
    };

    Seen& seen(std::size_t example);
    std::uint64_t changed_terms_in(const Formula& formula) const;

    const Site& site_;
    std::size_t width_;
    std::uint64_t pieces_;
    const Target& target_;
    std::deque<Seen> seen_;
    int runs_left_;
};

}  // namespace cpkit
