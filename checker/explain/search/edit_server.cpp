#include "checker/explain/search/edit_server.hpp"

#include <fmt/format.h>

#include "checker/base/errors.hpp"

namespace cpkit {
namespace {

constexpr int most_compilations = 6;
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

std::vector<std::string> EditServer::words_for(std::size_t edit, const Steering& steering) const {
    std::vector<std::string> words;
    if (switched_) {
        std::string word;
        for (const auto& [slot, form] :
             switched_->choices_for(edit).value_or(SwitchedSource::Choices{}))
            word += fmt::format("{}{} {}", word.empty() ? "" : " ", slot, form);
        const auto& [pieces, formula] = steering;
        if (pieces != 0) word += fmt::format("/{}", pieces);
        for (const auto& [sign, number] : std::span(formula.steps).first(formula.size))
            word += fmt::format("{}{}", static_cast<char>(sign), number);
        words.push_back(word.empty() ? "-" : word);
    } else if (edit != code::none) {
        for (const Splice& splice : edits_[edit].splices)
            words.insert(words.end(), {std::to_string(splice.offset), std::to_string(splice.length),
                                       splice.text});
    }
    return words;
}

QuickRun EditServer::run(Runner& runner, std::size_t edit, std::string_view input,
                         const RunOrder& order) const {
    if (!command_) return {protocol::Ending::timed_out, "", order.seconds};
    const char* mode = order.watch == Watch::nothing ? "run"
                       : order.watch == Watch::lines ? "lines"
                                                     : "time";
    QuickRun run =
        run_quickly(runner, *command_, inquiry_.judge.run_limits(), input,
                    {mode, order.seconds, order.most_steps, words_for(edit, order.steering)});
    if (!switched_) return run;
    for (const auto& [slot, samples] : std::exchange(run.lines, {}))
        run.lines[switched_->line_of(static_cast<std::size_t>(slot))] += samples;
    return run;
}

bool is_right(const Problem& problem, const Example& example, const QuickRun& run) {
    if (run.satisfied_interactor) return *run.satisfied_interactor;
    return run.finished() && is_right(problem, example, run.output);
}

QuickRun run_plainly(Runner& runner, const Judge& judge, const Example& example, double seconds) {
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
