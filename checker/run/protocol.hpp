#pragma once

#include <array>
#include <cstdint>

#include "checker/run/linux/confinement.hpp"

/// What the kit and a supervisor process say to each other, one packet a message.
namespace cpkit {

/// A run is stopped when it passes any of these.
struct RunLimits {
    std::int64_t cpu_us = 0;
    std::int64_t wall_us = 0;  ///< Time spent waiting for a core does not count.
    std::int64_t memory_kib = 0;
    std::int64_t stack_kib = 0;
    std::int64_t output_bytes = 0;
    std::int64_t sample_ms = 5;  ///< How often the others are checked.

    friend bool operator==(const RunLimits&, const RunLimits&) = default;
};

/// Why the supervisor ended a run.
enum class Stop : std::int32_t { none, cpu, wall, memory, output, processes };

struct RunUsage {
    Stop stop = Stop::none;
    std::int32_t start_error = 0;  ///< errno, if the program could not be started.
    std::int32_t exit_status = 0;
    std::int32_t signal = 0;
    std::int64_t cpu_us = 0;
    std::int64_t memory_kib = 0;
    std::int64_t error_bytes = 0;  ///< All that went to standard error, of which the end is kept.
};

namespace protocol {

// A supervisor starts with the programs' input and output files as descriptors 0 and 1.
inline constexpr int socket_descriptor = 3;

/// Between the kit and a fork server: for each run the kit sends one byte, then any arguments, each
/// after a NUL. It gets one Served. The server writes a NUL to standard error before each fork.
inline constexpr int channel_descriptor = 4;

struct Served {
    std::int64_t status;        ///< As wait() gives it.
    std::int64_t left_nothing;  ///< 1 if no process or file remains.
    std::int64_t cpu_us;
    std::int64_t memory_kib;
};

/// An edit server is a fork server that runs a changed program. Its arguments are a mode, a limit
/// in microseconds, and the edit: for Python the offset, length and text of each splice, and for
/// the others one word, which is "-" or has each edited slot and the number of its form. However
/// the run goes, its status is 0, and its output has a report between two NULs: a letter for how it
/// ended, then pairs of a line or slot and a count. The mode "lines" asks for those that ran, and
/// "time" for one more than the samples taken in each.
///
/// For C and C++, a limit in steps may follow the one in time, and the letter is followed by the
/// steps taken and ":". The edit may end with "/", a bit for each chosen piece of a site, and the
/// sign and number of each step of a formula. With no formula, the report ends with "=" and the
/// values of those pieces and of the site's terms.
enum class Ending : char { finished = 'f', crashed = 'c', timed_out = 't' };
inline constexpr std::size_t most_slots = 16384;
inline constexpr std::size_t most_values = 2000;
inline constexpr std::int64_t unknown_value = INT64_MIN + 1;

/// In the mode "cover", the values are the constants that the program compared with,
/// `unknown_value`, and then its features. Python counts steps in this mode too.
enum class FeatureKind {
    edge = 1,  ///< From one block or line to the next, with how many bits its count has.
    outcomes,  ///< Of a comparison.
    nearness,  ///< Of a comparison's two sides.
    // The kit works out the rest.
    answer,
    magnitude,
    record,
};
inline constexpr std::size_t feature_places = 1U << 16U;

constexpr std::int64_t feature_of(FeatureKind kind, std::size_t place, unsigned detail) {
    return static_cast<std::int64_t>(
        (static_cast<std::size_t>(kind) * feature_places + place) * 256 + detail);
}

constexpr FeatureKind kind_of_feature(std::int64_t feature) {
    return static_cast<FeatureKind>(static_cast<std::size_t>(feature) / 256 / feature_places);
}

inline constexpr std::size_t kept_error_bytes = 16384;
inline constexpr std::size_t most_processes = 128;
inline constexpr std::size_t most_threads = 1000;

/// How a program that has file names uses them.
enum class FileUse : std::int32_t {
    only,    ///< As on a judge: its standard input is empty, and its standard output is dropped.
    either,  ///< It has its standard streams too. An output file takes the place of what it prints.
    linked,  ///< The names lead to its standard streams, which suits a server's many runs.
};

struct Request {
    RunLimits limits;
    std::uint32_t argument_count = 0;
    std::uint32_t readable_count = 0;
    FileUse file_use = FileUse::only;
    bool errors_to_output = false;
    bool inherits_environment = true;
    std::int32_t landlock = 0;  ///< The version to confine it with; 0 leaves it unconfined.
    std::uint32_t filter_steps = 0;
    std::array<os::FilterStep, 512> filter;
    /// NUL-terminated: the working folder (empty for the scratch folder), the names of the input
    /// and output files, the arguments, the paths that it may read, then NAME=VALUE for its
    /// environment. Only the used part is sent.
    std::array<char, 65536> words;
};

struct Reply {
    RunUsage usage;
    bool is_rule_lost = false;  ///< It was not started, and `errors` is a path that it needed.
    std::array<char, kept_error_bytes> errors;  ///< Only the used part is sent.
};

}  // namespace protocol
}  // namespace cpkit
