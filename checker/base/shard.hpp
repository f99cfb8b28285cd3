#pragma once

#include <cstdint>
#include <string>

namespace cpkit {

/// One of several equal shares of a list of jobs.
struct Shard {
    std::uint64_t number = 1;  ///< From 1.
    std::uint64_t count = 1;

    /// Each run of `count` jobs is dealt one to a shard. The deal starts at a different shard each
    /// time, so that none gets only one kind of job from a list that repeats.
    bool owns(std::uint64_t job) const {
        const std::uint64_t start = (job / count * 0x9E3779B97F4A7C15U) >> 32U;
        return (job + start) % count == number - 1;
    }
    bool is_whole() const { return count == 1; }
    std::string text() const { return std::to_string(number) + "/" + std::to_string(count); }
};

}  // namespace cpkit
