#include <fmt/core.h>

#include <algorithm>

#include "checker/explain/experiments.hpp"
#include "checker/judge/hints.hpp"

namespace cpkit {
namespace {

// Loads are fractions of the limit, above what the smallest input takes.
constexpr double load_enough = 0.25;
constexpr double load_worth_noting = 0.06;
constexpr double least_noise = 0.0015;
/// Four times the cells may cost a right program about four times as much, but not this.
constexpr double explosive_ratio = 6;

struct Sample {
    Size size;
    double seconds;
    double mib;
};

class Growth {
  public:
    explicit Growth(const Examiner& examiner) : examiner_(examiner) {}

    /// Stops well short of the limit where it can, since time-outs are slow to sit through.
    std::optional<Finding> climb(Runner& runner, const GrowthSeries& series) {
        std::string ending;
        for (const Size size : series.sizes) {
            const Trial trial = examiner_.examine(runner, series.input(size));
            if (is_resource_verdict(trial.verdict)) {
                ending = fmt::format(", and {} at {}", code_of(trial.verdict), to_text(size));
                break;
            }
            if (!trial.passed()) return std::nullopt;
            samples_.push_back({size, static_cast<double>(trial.run.cpu_us) / 1e6,
                                static_cast<double>(trial.run.memory_kib) / 1024});
            if (load(samples_.back()) >= load_enough) break;
        }
        if (samples_.size() < 2) return std::nullopt;

        // The last size that passed must already show the growth: a sudden hang is another fault.
        const Sample& last = samples_.back();
        const Sample* quarter = &samples_.front();
        for (const Sample& sample : samples_) {
            if (4 * sample.size.cells() <= last.size.cells()) quarter = &sample;
        }
        const double noise =
            std::max(least_noise, 0.3 * samples_.front().seconds / examiner_.allowed_seconds());
        if (load(last) < explosive_ratio * std::max(load(*quarter), noise) ||
            (ending.empty() && load(last) < load_worth_noting)) {
            return std::nullopt;
        }
        const bool memory = memory_load(last) > time_load(last);
        return Finding{"too-slow",
                       fmt::format("gives right answers, but its {} explodes on {}: {}, then {}{}",
                                   memory ? "memory" : "time", series.shape,
                                   figure(*quarter, memory), figure(last, memory), ending)};
    }

  private:
    double time_load(const Sample& sample) const {
        return (sample.seconds - samples_.front().seconds) / examiner_.allowed_seconds();
    }
    /// A runtime with its own heap grows whether or not the program needs it to.
    double memory_load(const Sample& sample) const {
        if (examiner_.program().language.limits_own_heap) return 0;
        return (sample.mib - samples_.front().mib) / examiner_.limits().memory_mib;
    }
    double load(const Sample& sample) const {
        return std::max(time_load(sample), memory_load(sample));
    }

    static std::string figure(const Sample& sample, bool memory) {
        return fmt::format("{:.0f} {} at {}", memory ? sample.mib : sample.seconds * 1000,
                           memory ? "MiB" : "ms", to_text(sample.size));
    }

    const Examiner& examiner_;
    std::vector<Sample> samples_;
};

}  // namespace

std::optional<Finding> find_explosion(Crew& crew, const Examiner& examiner, const Trial& failure) {
    const Problem& problem = examiner.problem();
    if (!is_resource_verdict(failure.verdict) || is_tiny(problem, failure.input) ||
        hangs_on_tiny_inputs(crew.lead(), examiner)) {
        return std::nullopt;
    }
    for (const GrowthSeries& series : problem.teaching()->growth_series()) {
        if (auto found = Growth(examiner).climb(crew.lead(), series)) return found;
    }
    return std::nullopt;
}

}  // namespace cpkit
