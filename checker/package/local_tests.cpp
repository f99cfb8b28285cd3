#include "checker/package/local_tests.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/unicode.hpp"
#include "checker/format/editor_traces.hpp"
#include "checker/format/statement/statement.hpp"
#include "checker/package/input_source.hpp"
#include "checker/package/samples.hpp"
#include "checker/stress/save.hpp"

namespace cpkit {
namespace {

/// Whether a test's name starts with a solution's, as in a_1.in, a1.in and a.in, but not ab.in.
bool is_named_for(const std::string& test, const std::string& stem) {
    const std::string name = to_lower(fs::path(test).filename().string());
    if (!name.starts_with(to_lower(stem)) || stem.empty()) return false;
    const auto next = static_cast<unsigned char>(name[stem.size()]);
    const bool ends_in_a_digit = std::isdigit(static_cast<unsigned char>(stem.back())) != 0;
    return std::isalpha(next) == 0 && !(ends_in_a_digit && std::isdigit(next) != 0);
}

/// A test goes to the solution with the longest name that fits it. One that fits none is
/// everyone's, unless the folder is seen to hold tests for several problems.
std::vector<Sample> own_share(std::vector<Sample> tests, const fs::path& solution) {
    const std::vector<Language> languages = load_languages();
    std::set<std::string> stems{solution.stem()};
    for (const fs::path& file : list_folder(fs::absolute(solution).parent_path())) {
        if (language_by_name(languages, file) != nullptr) stems.insert(file.stem());
    }
    const auto owner_of = [&](const Sample& test) {
        std::string owner;
        for (const std::string& stem : stems)
            owner = is_named_for(test.name, stem) && stem.size() > owner.size() ? stem : owner;
        return to_lower(owner);
    };
    const std::string own = to_lower(solution.stem().string());
    const auto is_anothers = [&](const Sample& test) {
        return !owner_of(test).empty() && owner_of(test) != own;
    };
    const bool is_shared = std::ranges::any_of(tests, is_anothers);
    std::erase_if(tests, [&](const Sample& test) { return is_shared && owner_of(test) != own; });
    return tests;
}

/// Calls `read` with the file's JSON, and names the file if it is not as expected.
void read_json_file(const fs::path& file, const std::function<void(const Json&)>& read) {
    const std::string text = read_text(file);
    try {
        read(Json::parse(text));
    } catch (const std::exception&) {
        throw UsageError(fmt::format(
            "{} is damaged: it is not the JSON that its tool writes. Correct it or remove it.",
            file_label(file)));
    }
}

void add_cph_tests(const fs::path& solution, LocalTests& local) {
    const std::string start = "." + solution.filename().string() + "_";
    fs::path newest;  // A folder that has been moved leaves one for each place where it was.
    for (const fs::path& file : list_folder(solution.parent_path() / ".cph")) {
        const std::string name = file.filename();
        const bool fits = name.starts_with(start) && file.extension() == ".prob" &&
                          name.find('.', start.size()) == name.rfind('.');
        if (fits && (newest.empty() || fs::last_write_time(file) > fs::last_write_time(newest)))
            newest = file;
    }
    if (newest.empty()) return;
    read_json_file(newest, [&](const Json& problem) {
        if (const auto ms = problem["timeLimit"].number(); ms > 0 && ms <= 3'600'000)
            local.judging.seconds = *ms / 1000;
        if (const auto mib = problem["memoryLimit"].number(); mib >= 1 && mib <= 65536)
            local.judging.memory_mib = static_cast<int>(*mib);
        local.judging.interactive =
            !problem["interactive"].is_null() && problem["interactive"].as<bool>();
        int number = 0;
        for (const Json& test : problem["tests"].as<Json::Array>())
            local.tests.push_back({fmt::format("cph {}", ++number), test["input"].as<std::string>(),
                                   test["output"].as<std::string>()});
    });
}

/// atcoder-tools notes there when answers are decimals.
void add_atcoder_tolerance(const fs::path& folder, LocalTests& local) {
    const fs::path file = folder / "metadata.json";
    if (!contains(try_read_file(file).value_or(""), "\"judge_type\"")) return;
    read_json_file(file, [&](const Json& metadata) {
        if (const auto allowed = metadata["judge"]["diff"].number(); allowed > 0)
            local.judging.tolerance = fmt::format("{}", *allowed);
    });
}

void add_statement_samples(const fs::path& solution, LocalTests& local) {
    const std::optional<std::string> file = look_beside(solution).source.statement;
    if (!file) return;
    statement::Understood understood =
        statement::read_statement(read_text(*file, statement::largest_statement));
    local.judging = std::move(understood.judging);
    int number = 0;
    for (statement::Sample& sample : understood.samples) {
        if (!local.judging.interactive)
            local.tests.push_back({fmt::format("sample {} of {}", ++number, file_label(*file)),
                                   std::move(sample.input), std::move(sample.answer)});
    }
}

void add_counterexamples(const fs::path& solution, LocalTests& local) {
    static const Pattern number_at_end(R"((-shard\d+)?(-\d+)?$)");
    const fs::path beside = solution.parent_path() / "cpkit-out";
    for (const fs::path& top : {beside, fs::path("cpkit-out")}) {
        std::vector<fs::path> folders = list_folder(top);
        folders.insert(folders.begin(), top);
        for (const fs::path& folder : folders) {
            for (Sample& saved : find_samples(folder)) {
                const bool has_its_name =
                    number_at_end.replace(fs::path(saved.name).stem().string(), "") ==
                    solution.stem();
                const std::optional<Origin> origin = Origin::of(saved.name);
                saved.has_own_comparison = origin && origin->has_own_comparison;
                if (origin ? origin->holds(solution) : has_its_name && folder == beside)
                    local.tests.push_back(std::move(saved));
            }
        }
    }
}

void add_tests_beside(const fs::path& solution, LocalTests& local) {
    const fs::path folder = solution.parent_path();
    add_statement_samples(solution, local);
    add_cph_tests(solution, local);
    add_atcoder_tolerance(folder, local);
    std::vector<Sample> found = find_samples(folder.empty() ? "." : folder);
    std::vector<Sample> own = find_samples(folder / solution.stem());
    for (const char* name : sample_folders) {
        std::ranges::move(find_samples(folder / name), std::back_inserter(found));
        std::ranges::move(find_samples(folder / name / solution.stem()), std::back_inserter(own));
    }
    std::ranges::move(own, std::back_inserter(local.tests));
    std::ranges::move(own_share(std::move(found), solution), std::back_inserter(local.tests));
    add_counterexamples(solution, local);
}

}  // namespace

LocalTests find_local_tests(const fs::path& solution, const std::optional<std::string>& data) {
    LocalTests local;
    if (data) local.tests = find_samples(*data);
    if (!data) add_tests_beside(solution, local);
    std::set<std::pair<std::string, std::optional<std::string>>> seen;
    std::vector<Sample> clean;
    for (Sample& test : local.tests) {
        if (test.name.starts_with("./")) test.name.erase(0, 2);
        // Editors leave an empty file where no answer has been typed, and make empty tests to fill
        // in.
        if (test.answer && trim(*test.answer).empty()) test.answer.reset();
        if (!test.answer && trim(test.input).empty()) continue;
        test.input = undo_editor(test.input, false).clean;
        if (test.answer) test.answer = undo_editor(*test.answer, false).clean;
        if (seen.emplace(test.input, test.answer).second) clean.push_back(std::move(test));
    }
    local.tests = std::move(clean);
    if (!local.tests.empty()) return local;
    throw UsageError(
        data
            ? fmt::format("{} {}. Save each test there as NAME.in and NAME.out.", file_label(*data),
                          fs::is_directory(*data) ? "holds no tests" : "is not a folder")
            : fmt::format("there are no tests beside {}. Save one there as 1.in and 1.out, or the "
                          "problem as statement.md, or add --data DIR.",
                          file_label(solution)));
}

std::optional<Verdict> LocalRun::verdict() const {
    const bool is_unknown = card.verdict == Verdict::AC && std::ranges::count(doubts, "") == 0;
    return is_unknown ? std::nullopt : std::optional(card.verdict);
}

LocalRun run_local_tests(WorkerPool& pool, const Judge& judge, const LocalTests& local,
                         Progress& progress) {
    std::vector<Test> tests;
    tests.reserve(local.tests.size());
    const bool compares_tokens = judge.problem().manifest().programs.compares_tokens();
    for (const Sample& one : local.tests) {
        tests.push_back({one.name,
                         one.input,
                         one.answer.value_or(""),
                         {},
                         {},
                         one.answer && !(one.has_own_comparison && compares_tokens)});
    }
    LocalRun run{run_tests(pool, judge, tests, progress), {}};
    for (std::size_t i = 0; i < run.card.tests.size(); ++i) {
        const TestResult& result = run.card.tests[i];
        const bool is_unchecked = !tests[i].has_answer && result.verdict == Verdict::AC &&
                                  !judge.program().talk.interactor;
        const char* why = local.tests[i].answer
                              ? "It was judged by a checker or a tolerance, which this run lacks."
                              : "It has no answer to compare with.";
        run.doubts.push_back(is_unchecked ? why : result.doubt);
    }
    return run;
}

}  // namespace cpkit
