#include "checker/run/quick_run.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"

namespace cpkit {
namespace {

void take_report(QuickRun& run) {
    constexpr std::size_t none = std::string::npos;
    const std::size_t end = run.output.rfind('\0');
    const std::size_t start = end == none || end < 2 ? none : run.output.rfind('\0', end - 2);
    if (start == none) return;
    run.has_report = true;
    run.ending = static_cast<protocol::Ending>(run.output[start + 1]);
    std::string_view report = std::string_view(run.output).substr(start + 2, end - start - 2);
    if (const std::size_t colon = report.find(':'); colon != none) {
        run.steps = parse_integer(report.substr(0, colon)).value_or(0);
        report.remove_prefix(colon + 1);
    }
    const std::size_t values = std::min(report.find('='), report.size());
    for (const std::string_view word : split_words(report.substr(values))) {
        if (word != "=")
            run.values.push_back(parse_integer(word).value_or(protocol::unknown_value));
    }
    const std::vector<std::string_view> words = split_words(report.substr(0, values));
    for (std::size_t i = 0; i + 1 < words.size(); i += 2)
        run.lines[static_cast<int>(parse_integer(words[i]).value_or(0))] +=
            static_cast<int>(parse_integer(words[i + 1]).value_or(1) - 1);
    run.output.erase(start, end + 1 - start);
}

}  // namespace

QuickRun run_quickly(Runner& runner, const Command& server, RunLimits limits,
                     std::string_view input, const QuickRequest& request) {
    constexpr double longest = 3;
    const double seconds = std::min(request.seconds, longest);
    std::vector<std::string> arguments{request.mode, fmt::format("{:.0f}", seconds * 1e6)};
    if (request.most_steps > 0) arguments.back() += fmt::format(" {}", request.most_steps);
    arguments.insert(arguments.end(), request.edit.begin(), request.edit.end());
    // A fork is given up after a quarter of the limit, and the server stops its own runs sooner.
    limits.cpu_us = static_cast<std::int64_t>(4e6 * (seconds < 0.2 ? 1.5 : 2 * longest));
    std::optional<ForkResult> forked = runner.run_forked(server, input, limits, arguments);
    if (!forked) return {protocol::Ending::timed_out, "", seconds};
    QuickRun run{protocol::Ending::crashed, std::move(forked->output),
                 static_cast<double>(forked->cpu_us) / 1e6};
    take_report(run);
    return run;
}

}  // namespace cpkit
