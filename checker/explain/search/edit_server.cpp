#include "checker/explain/search/edit_server.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"

namespace cpkit {
namespace {

constexpr int most_compilations = 6;
constexpr double longest_edit_run = 3;
constexpr std::size_t longest_request = 60'000;

/// The lines of the source on which GCC or javac finds fault.
std::set<std::size_t> lines_with_errors(const Program& failed) {
    std::set<std::size_t> lines;
    const std::string start = failed.built_source_name + ":";
    const std::string output = failed.compile_error ? failed.compile_error->whole_output : "";
    for (std::string_view line : split_lines(output)) {
        if (!line.starts_with(start) ||
            !(contains(line, " error: ") || contains(line, "required from here") ||
              contains(line, "note: in expansion of macro")))
            continue;
        line.remove_prefix(start.size());
        lines.insert(
            static_cast<std::size_t>(parse_integer(line.substr(0, line.find(':'))).value_or(0)));
    }
    return lines;
}

}  // namespace

std::optional<SwitchedSource> switched_source(const Inquiry& inquiry,
                                              const code::Outline& outline) {
    if (outline.is_python()) return std::nullopt;
    return SwitchedSource(outline, inquiry.program().language.id == "cpp");
}

EditServer::EditServer(const Inquiry& inquiry, const code::Outline& outline)
    : EditServer(inquiry, inquiry.pool.lead(), outline, no_edits,
                 switched_source(inquiry, outline)) {}

EditServer::EditServer(const Inquiry& inquiry, Runner& runner, const code::Outline& outline,
                       const std::vector<Edit>& edits, std::optional<SwitchedSource> switched)
    : inquiry_(inquiry), edits_(edits), switched_(std::move(switched)) {
    if (inquiry.program().language.serve_edits.empty() || inquiry.program().talk.interactor) return;
    for (int round = 0; round < most_compilations; ++round) {
        program_ = inquiry.build(
            runner, switched_ ? switched_->text() : std::string(outline.source), Variant::edits);
        program_.talk.files.use = protocol::FileUse::linked;
        if (!program_.compile_error) command_ = program_.command(inquiry.judge.limits().memory_mib);
        if (command_ || !give_up_after(program_)) break;
        // A template's error is reported for only one of the forms that cause it, so to go on one
        // by one might lose every edit.
        if (round == most_compilations / 2 - 1) switched_->give_up_more();
    }
}

bool EditServer::give_up_after(const Program& failed) {
    if (!switched_) return false;
    bool found = false;
    for (const std::size_t line : lines_with_errors(failed))
        found = switched_->give_up_line(line) || found;
    return found || switched_->give_up_more();
}

bool EditServer::holds(std::size_t edit) const {
    if (switched_) return is_ready() && switched_->choices_for(edit);
    std::size_t size = 0;
    for (const Splice& splice : edits_[edit].splices) size += splice.text.size() + 20;
    return is_ready() && size < longest_request;
}

std::vector<std::string> EditServer::arguments_for(std::size_t edit, const RunOrder& order) const {
    std::vector<std::string> arguments{
        order.watch == Watch::nothing ? "run"
        : order.watch == Watch::lines ? "lines"
                                      : "time",
        fmt::format("{:.0f}", std::min(order.seconds, longest_edit_run) * 1e6)};
    if (order.most_steps > 0) arguments.back() += fmt::format(" {}", order.most_steps);
    if (switched_) {
        std::string word;
        for (const auto& [slot, form] :
             switched_->choices_for(edit).value_or(SwitchedSource::Choices{}))
            word += fmt::format("{}{} {}", word.empty() ? "" : " ", slot, form);
        const auto& [pieces, formula] = order.steering;
        if (pieces != 0) word += fmt::format("/{}", pieces);
        for (const auto& [sign, number] : std::span(formula.steps).first(formula.size))
            word += fmt::format("{}{}", static_cast<char>(sign), number);
        arguments.push_back(word.empty() ? "-" : word);
    } else if (edit != code::none) {
        for (const Splice& splice : edits_[edit].splices)
            arguments.insert(arguments.end(), {std::to_string(splice.offset),
                                               std::to_string(splice.length), splice.text});
    }
    return arguments;
}

/// Out of the run's output.
void EditServer::take_report(EditRun& run) const {
    const std::size_t end = run.output.rfind('\0');
    const std::size_t start =
        end == code::none || end < 2 ? code::none : run.output.rfind('\0', end - 2);
    if (start == code::none) return;
    run.has_report = true;
    run.ending = static_cast<protocol::Ending>(run.output[start + 1]);
    std::string_view report = std::string_view(run.output).substr(start + 2, end - start - 2);
    if (const std::size_t colon = report.find(':'); colon != code::none) {
        run.steps = parse_integer(report.substr(0, colon)).value_or(0);
        report.remove_prefix(colon + 1);
    }
    const std::size_t values = std::min(report.find('='), report.size());
    for (const std::string_view word : split_words(report.substr(values))) {
        if (word != "=")
            run.values.push_back(parse_integer(word).value_or(protocol::unknown_value));
    }
    const std::vector<std::string_view> words = split_words(report.substr(0, values));
    for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
        const std::int64_t place = parse_integer(words[i]).value_or(0);
        run.lines[switched_ ? switched_->line_of(static_cast<std::size_t>(place))
                            : static_cast<int>(place)] +=
            static_cast<int>(parse_integer(words[i + 1]).value_or(1) - 1);
    }
    run.output.erase(start, end + 1 - start);
}

EditRun EditServer::run(Runner& runner, std::size_t edit, std::string_view input,
                        const RunOrder& order) const {
    // A fork is given up after a quarter of the limit, and the server stops its own runs sooner.
    RunLimits limits = inquiry_.judge.run_limits();
    limits.cpu_us =
        static_cast<std::int64_t>(4e6 * (order.seconds < 0.2 ? 1.5 : 2 * longest_edit_run));
    std::optional<ForkResult> forked =
        command_ ? runner.run_forked(*command_, input, limits, arguments_for(edit, order))
                 : std::nullopt;
    if (!forked)
        return {protocol::Ending::timed_out, "", std::min(order.seconds, longest_edit_run)};
    EditRun run{protocol::Ending::crashed, std::move(forked->output),
                static_cast<double>(forked->cpu_us) / 1e6};
    take_report(run);
    return run;
}

bool is_right(const Problem& problem, const Example& example, const EditRun& run) {
    if (run.satisfied_interactor) return *run.satisfied_interactor;
    return run.finished() && is_right(problem, example, run.output);
}

EditRun run_plainly(Runner& runner, const Judge& judge, const Example& example, double seconds) {
    using enum protocol::Ending;
    if (judge.program().talk.interactor) {
        const Judge brief = judge.with_seconds(std::min(judge.limits().seconds, seconds + 0.1));
        try {
            TestRun tested = brief.examine(runner, example);
            return {gave_an_answer(tested.verdict)   ? finished
                    : tested.verdict == Verdict::TLE ? timed_out
                                                     : crashed,
                    std::move(tested.dialogue),
                    static_cast<double>(tested.run.cpu_us) / 1e6,
                    {},
                    {},
                    tested.passed()};
        } catch (const JuryError&) {  // It was told something that it cannot read.
            return {};
        }
    }
    constexpr double starting_seconds = 0.15;
    RunLimits limits = judge.run_limits();
    limits.cpu_us =
        std::min(limits.cpu_us,
                 static_cast<std::int64_t>(
                     1e6 * (seconds + starting_seconds * judge.program().language.time_factor)));
    limits.wall_us = 3 * limits.cpu_us;
    RunResult run =
        runner.run(judge.program().command(judge.limits().memory_mib), example.input, limits);
    return {run.succeeded()                                   ? finished
            : run.stop == Stop::cpu || run.stop == Stop::wall ? timed_out
                                                              : crashed,
            std::move(run.output), static_cast<double>(run.cpu_us) / 1e6};
}

}  // namespace cpkit
