#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cpkit::session {

/// "solver/family/side".
std::string benchmark_name(const std::string& solver, const std::string& family, int side);

/// Each solver's speed on each family, as a multiple of the first solver's.
class Ladder {
  public:
    Ladder(std::vector<std::string> solvers, std::vector<std::string> families)
        : solvers_(std::move(solvers)), families_(std::move(families)) {}

    /// Keeps a benchmark's quickest time, since other work on the machine can only add to it.
    void record(const std::string& benchmark, double seconds);

    /// A dash stands for a ratio that was not measured.
    std::string to_table(int side) const;
    /// Throws UsageError unless every ratio was measured.
    std::string to_yaml(int side) const;

  private:
    std::optional<double> ratio(const std::string& solver, const std::string& family,
                                int side) const;

    std::vector<std::string> solvers_;
    std::vector<std::string> families_;
    std::map<std::string, double> seconds_;
};

}  // namespace cpkit::session
