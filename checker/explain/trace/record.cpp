#include "checker/explain/trace/record.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "checker/base/descriptor.hpp"
#include "checker/base/errors.hpp"
#include "checker/base/text.hpp"
#include "checker/explain/trace/record_hooks.hpp"
#include "checker/explain/trace/record_log.hpp"
#include "checker/explain/trace/record_plan.hpp"
#include "checker/source/opening.hpp"

namespace cpkit::trace {
namespace recording {
namespace {

#if defined(__x86_64__)
constexpr bool has_hooks = true;
#else
constexpr bool has_hooks = false;
#endif

constexpr std::uint64_t never = std::uint64_t{1} << 62U;
constexpr std::uint64_t most_steps = 100'000;
/// The first run records so many, and counts the rest. Most runs need no second.
constexpr std::uint64_t first_steps = 3'000;

bool is_native(const Language& language) { return !language.trace_link_flags.empty(); }

/// Empty if it can be traced.
Message obstacle(const Program& program) {
    if (program.source.empty()) return tr("there is no source");
    if (program.compile_error) return tr("it does not compile");
    if (program.language.trace.empty())
        return tr("there is no recorder for {}", program.language.name);
    if (is_native(program.language) && !has_hooks)
        return tr("{} is traced only on x86-64 processors", program.language.name);
    if (program.talk.interactor) return tr("it talks to an interactor");
    return {};
}

[[noreturn]] void refuse_to_trace(const Program& program, const Message& cause) {
    throw UsageError(tr("cannot trace {}: {}.", program.label, cause));
}

/// A program with a recorder in it.
struct Traced {
    Program program;
    std::string plan{};
};

Traced build_traced(const Inquiry& inquiry, const Program& program) {
    BuildOptions options = inquiry.options;
    options.variant = Variant::plain;
    options.talk = program.talk;
    std::erase_if(options.flags,
                  [](const std::string& flag) { return flag.starts_with("-fsanitize"); });
    const auto build = [&](Language language, const std::vector<std::string>& flags,
                           std::string source) {
        language.compile.insert(language.compile.end(), flags.begin(), flags.end());
        Program next;
        next.label = program.label;
        next.file = program.file;
        next.language = std::move(language);
        next.source = std::move(source);
        next = inquiry.builder.compile(inquiry.pool.lead(), std::move(next), options);
        if (next.compile_error)
            refuse_to_trace(
                program, tr("the traced build fails with: {}", next.compile_error->first_line()));
        return next;
    };
    Language language = program.language;
    language.run = language.trace;
    language.standards.resize(std::min<std::size_t>(language.standards.size(), 1));
    if (!program.standard.empty()) {
        language.standards = {program.standard};
        language.standards_for.clear();
    }
    std::vector<std::string> flags = language.trace_flags;
    if (!is_native(language)) return {build(language, flags, program.source)};

    // It is compiled only as far as assembly, which gets its hooks and is then built as a source.
    if (!language.precompile.empty())
        language.precompile.insert(language.precompile.end(), flags.begin(), flags.end());
    flags.emplace_back("-S");
    const Program compiled = build(language, flags, without_tuning(program.source));
    const std::string& file = compiled.built_source_name;
    language.source = fs::path(file).replace_extension(".s");
    // Searching all that text for headers and calls would take longer than building it.
    language.precompile.clear();
    language.standards_for.clear();
    std::replace(language.compile.begin(), language.compile.end(), std::string("{folder}"),
                 std::string("."));
    Hooked hooked =
        add_hooks(read_file(compiled.build->folder / language.source), compiled.source, file);
    Traced traced{build(language, language.trace_link_flags, std::move(hooked.assembly))};
    traced.plan = make_plan(traced.program.arguments.at(0), hooked.hooks, compiled.source, file);
    if (traced.plan.empty())
        refuse_to_trace(program, tr("the compiler did not say where its main function is"));
    return traced;
}

/// One run under the recorder.
struct Take {
    RunResult run;
    tracing::Log log;
    std::string records{};

    bool was_stopped() const { return log.has_halted != 0 || run.stop != Stop::none; }
};

bool is_too_deep(const Trace& trace) {
    return !trace.steps.empty() &&
           std::cmp_equal(trace.calls[trace.steps.back().call].depth, tracing::deepest_call);
}

class Recorder {
  public:
    Recorder(const Inquiry& inquiry, const Program& program, const TestRun& plain)
        : inquiry_(inquiry),
          program_(program),
          plain_(plain),
          traced_(build_traced(inquiry, program)),
          is_quick_(is_native(program.language)),
          may_be_endless_(plain.run.stop != Stop::none) {}

    Trace record() const {
        Take first = take(first_log(tracing::unset_byte), 1);
        // A program that reads what it never set often gets a 0, and is then to be shown with one.
        if (is_native(program_.language) && differs(first)) {
            if (Take second = take(first_log(0), 1); !differs(second)) first = std::move(second);
        }
        const bool is_too_slow = first.was_stopped() && plain_.run.succeeded();
        if (first.log.steps <= first_steps || is_too_slow) return trace_of(first);
        return trace_of(take(second_log(first), 3));
    }

  private:
    tracing::Log first_log(std::uint8_t fill) const {
        const std::uint64_t patience = is_quick_ ? 20'000'000 : 1'000'000;
        return {.head_end = first_steps,
                .tail_start = never,
                .last_step = may_be_endless_ ? patience : never,
                .cells = is_quick_ ? 16'384U : 4'096U,
                .callers = is_quick_ ? 16U : 6U,
                .fill = fill};
    }

    /// Now that it is known where the end is. The more steps are kept, the less is watched in each.
    tracing::Log second_log(const Take& first) const {
        const std::uint64_t steps = first.log.steps;
        tracing::Log log = first_log(static_cast<std::uint8_t>(first.log.fill));
        log.last_step = first.was_stopped() ? steps : never;
        std::uint64_t kept = steps;
        if (steps > most_steps) {
            const bool is_runaway = first.was_stopped() || !is_quick_;
            kept = is_runaway ? 5'000 : 40'000;
            log.bursts = is_quick_ ? 100 : 25;
        }
        log.tail_start = steps - kept + 1;
        if (kept > 4 * first_steps || log.bursts > 0) {
            log.cells = 1'024;
            log.callers = is_quick_ ? 4 : 2;
        }
        return log;
    }

    RunLimits limits(int times) const {
        constexpr std::int64_t recorder_kib = std::int64_t{512} * 1024;
        RunLimits limits = inquiry_.judge.run_limits();
        limits.cpu_us = std::int64_t{may_be_endless_ ? 2'000'000 : 5'000'000} * times;
        limits.wall_us = 2 * limits.cpu_us;
        // Unoptimised frames are larger.
        if (plain_.run.succeeded()) limits.stack_kib *= 4;
        limits.memory_kib += limits.stack_kib + recorder_kib;
        return limits;
    }

    Take take(const tracing::Log& wanted, int times_as_long) const {
        const auto folder = inquiry_.builder.temporary_folder();
        const fs::path path = folder->folder / tracing::log_file;
        write_files({{path, std::string(reinterpret_cast<const char*>(&wanted), sizeof wanted)},
                     {folder->folder / tracing::plan_file, traced_.plan}},
                    Existing::replace);
        // It is opened first, since the program could put a link in its place.
        const Descriptor file(open(path.c_str(), O_RDWR | O_CLOEXEC));
        if (!file || ftruncate(file.get(), tracing::log_bytes) != 0)
            refuse_to_trace(program_, system_error_text());

        Command command = traced_.program.command(inquiry_.judge.limits().memory_mib);
        command.folder = folder->folder;
        Take made{inquiry_.pool.lead().run(command, plain_.input, limits(times_as_long)), wanted};
        if (pread(file.get(), &made.log, sizeof made.log, 0) < 0)
            refuse_to_trace(program_, system_error_text());
        made.records.resize(std::min(made.log.used, tracing::log_bytes));
        const ssize_t size =
            pread(file.get(), made.records.data(), made.records.size(), sizeof made.log);
        made.records.resize(static_cast<std::size_t>(std::max<ssize_t>(size, 0)));
        return made;
    }

    /// Where either was cut short, only what both got to print can be compared.
    bool differs(const Take& traced) const {
        const std::string& output = traced.run.output;
        const RunResult& plain = plain_.run;
        if (traced.was_stopped())
            return !plain.output.starts_with(output) &&
                   (plain.succeeded() || !output.starts_with(plain.output));
        if (may_be_endless_) return !output.starts_with(plain.output);
        return output != plain.output || (traced.run.signal == 0) != (plain.signal == 0);
    }

    Trace trace_of(const Take& traced) const {
        Trace trace = read_log(traced.records, {traced.run.output, plain_.input.size(),
                                                split_lines(program_.source).size()});
        if (trace.steps.empty() && !traced.run.succeeded())
            refuse_to_trace(program_, tr("it ended before its first line"));
        trace.differs = differs(traced);
        if (trace.ending == Ending::stopped || traced.was_stopped()) {
            trace.ending = Ending::stopped;
            const std::string steps = with_commas(static_cast<std::int64_t>(traced.log.steps));
            trace.why_it_ended =
                plain_.run.succeeded() ? tr("it runs too long to trace to its end")
                : is_too_deep(trace)
                    ? tr("its calls went more than {} deep", with_commas(tracing::deepest_call))
                    : tr("it was still running after {} steps", steps);
        } else if (traced.run.signal != 0 ||
                   (traced.run.exit_status != 0 && !plain_.run.succeeded())) {
            // The status alone would not do, since `void main` ends with any.
            trace.ending = Ending::crashed;
            trace.why_it_ended = plain_.verdict == Verdict::RE
                                     ? plain_.fault.message
                                     : tr("it crashed when it was traced");
        }
        return trace;
    }

    const Inquiry& inquiry_;
    const Program& program_;
    const TestRun& plain_;
    Traced traced_;
    bool is_quick_;
    bool may_be_endless_;
};

}  // namespace
}  // namespace recording

bool can_trace(const Program& program) { return recording::obstacle(program).empty(); }

void build_to_record(const Inquiry& inquiry, std::string source) {
    Program program = inquiry.program();
    program.source = std::move(source);
    if (can_trace(program)) recording::build_traced(inquiry, program);
}

Trace record(const Inquiry& inquiry, const Program& program, const TestRun& plain) {
    if (const Message cause = recording::obstacle(program); !cause.empty())
        recording::refuse_to_trace(program, cause);
    return recording::Recorder(inquiry, program, plain).record();
}

}  // namespace cpkit::trace
