#include "checker/suite/test_folder.hpp"

#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/folder_lock.hpp"
#include "checker/base/hash.hpp"
#include "checker/judge/scorecard.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/stress/stress.hpp"

namespace cpkit {
namespace {

/// Makes the folder if need be, and removes it again if nothing was written.
class FolderTurn {
  public:
    explicit FolderTurn(const fs::path& folder) {
        do {
            if (std::error_code ignored; !fs::exists(folder, ignored)) made_ = folder;
            make_folder(folder);
            lock_ = lock_folder(folder.c_str(), LOCK_EX);
        } while (!lock_ && errno == ENOENT);
    }
    ~FolderTurn() { rmdir(made_.c_str()); }

  private:
    fs::path made_;
    Descriptor lock_;
};

struct TestSet {
    const Manifest& manifest;
    const std::string& problem_words;
    TestRecord record;
    std::vector<Test> tests{};

    void add(Test test, const std::string& catches = "") {
        record.entries.emplace_back(record_of(test, manifest, problem_words)).catches = catches;
        tests.push_back(std::move(test));
    }

    /// Returns the test's name. The same input is not added twice.
    std::string add_counterexample(const std::string& solution, const TestRun& failure) {
        std::size_t index = tests.size();
        for (std::size_t i = 0; i < tests.size(); ++i) {
            const Test& test = tests[i];
            if (test.input == failure.input && !record.entries[i].catches.empty()) return test.name;
            // One that the user removed leaves a gap, so the count is not always a free number.
            const auto number = parse_integer(test.name.substr(0, test.name.find('-')));
            index = std::max(index, static_cast<std::size_t>(number.value_or(0)));
        }
        // Judges allow few characters in a test's name.
        std::string stem = fs::path(solution).stem().string().substr(0, 40);
        std::replace_if(
            stem.begin(), stem.end(), [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
        add({numbered_name(index, "catches-" + stem), failure.input, failure.answer}, solution);
        return tests.back().name;
    }
};

/// Empty unless the folder has a set of that problem.
std::vector<TestRecord::Entry> earlier_tests(const fs::path& folder, const std::string& problem) {
    std::optional<TestRecord> earlier = TestRecord::load(folder);
    return earlier && earlier->problem == problem ? std::move(earlier->entries)
                                                  : std::vector<TestRecord::Entry>{};
}

/// Two choices have different names, so the old would else lie among the new. A test stays if it
/// has been edited, or if no command can make it again.
void remove_replaced(const std::vector<TestRecord::Entry>& earlier, const fs::path& folder,
                     const TestSet& set) {
    for (const TestRecord::Entry& entry : earlier) {
        const fs::path input = folder / (entry.name + ".in");
        const fs::path answer = folder / (entry.name + ".ans");
        if (entry.command.empty() || std::ranges::count(set.tests, entry.name, &Test::name) > 0 ||
            content_hash(try_read_file(input).value_or("")) != entry.input_hash ||
            content_hash(try_read_file(answer).value_or("")) != entry.answer_hash)
            continue;
        std::error_code ignored;
        fs::remove(input, ignored);
        fs::remove(answer, ignored);
    }
}

void keep_earlier_catches(const Problem& problem, const fs::path& folder, TestSet& set) {
    for (const TestRecord::Entry& entry : earlier_tests(folder, set.record.problem)) {
        const fs::path file = folder / (entry.name + ".in");
        if (entry.catches.empty() || !fs::exists(file)) continue;
        Messages unshown;
        const std::string input = load_input(problem, file, Bounds::statement, unshown);
        set.add({entry.name, input, problem.solve(input)}, entry.catches);
    }
}

/// Shrinks from a test of the set that the program fails, or else searches. One of a class gets a
/// test of its own only if it needs one, and most of a class is right, so its search is shorter.
WrittenSet::Catch catch_one(Session& session, const Program& program, bool is_of_a_class,
                            TestSet& set) {
    constexpr double seconds_in_a_class = 4;
    const Judge& judge = session.judge(program);
    StressOptions options{.plan = {.seed = set.record.seed}};
    if (is_of_a_class) options.plan.seconds = seconds_in_a_class;
    options.build_server = [&] { return session.server(program); };
    options.make_observer = [&] { return std::make_unique<Observer>(session, &program); };
    const Scorecard card = run_tests(session.pool(), judge, set.tests, session.progress(), 1);
    if (card.first_failure && is_of_a_class)
        return {program.label, card.first_failure, card.first_failure_name};
    if (card.first_failure) options.input = card.first_failure->input;
    const StressResult result = stress(session.pool(), judge, options, session.progress());
    if (result.counterexample && result.counterexample->erratic) {
        session.progress().note(
            tr("{} does not always fail in the same way, so the new test may not always catch it",
               program.label));
    }
    const std::optional<TestRun> failure =
        result.counterexample ? result.counterexample->tested : card.first_failure;
    return {program.label, failure,
            failure ? set.add_counterexample(program.label.english(), *failure) : ""};
}

/// Every source under it, by name.
std::vector<std::string> programs_in(const Session& session, const fs::path& folder) {
    std::vector<std::string> found;
    for (const fs::path& entry : list_folder(folder)) {
        std::error_code ignored;
        if (entry.filename().string().starts_with('.')) continue;
        if (fs::is_directory(fs::symlink_status(entry, ignored))) {
            std::ranges::move(programs_in(session, entry), std::back_inserter(found));
        } else if (language_by_name(session.builder().languages(), entry) != nullptr) {
            found.push_back(entry);
        }
    }
    return found;
}

std::vector<WrittenSet::Catch> catch_all(Session& session, const std::string& name, TestSet& set) {
    std::error_code ignored;
    const bool is_class = fs::is_directory(name, ignored) &&
                          session.problem().manifest().find_solution(name) == nullptr;
    const std::vector<std::string> names =
        is_class ? programs_in(session, name) : std::vector{name};
    if (names.empty()) throw UsageError(tr("{} holds no programs to catch.", name));
    std::vector<WrittenSet::Catch> catches;
    for (const Program* program : session.build(names)) {
        if (!program->compile_error) {
            catches.push_back(catch_one(session, *program, is_class, set));
            continue;
        }
        const Message refusal = tr("{} does not compile, so no input can catch it: {}",
                                   program->label, program->compile_error->first_line());
        if (!is_class) throw UsageError(refusal);
        session.progress().note(refusal);
    }
    return catches;
}

void write_set(const TestSet& set, const fs::path& folder, Existing existing, Progress& progress) {
    std::vector<FileToWrite> files;
    std::set<fs::path> inputs;
    for (const Test& test : set.tests) {
        files.push_back({*inputs.insert(folder / (test.name + ".in")).first, test.input});
        files.push_back({folder / (test.name + ".ans"), test.answer});
    }
    files.push_back({folder / record_file_name, set.record.text()});
    const std::vector<TestRecord::Entry> earlier = earlier_tests(folder, set.record.problem);
    // If no test is in the way, the old record says nothing that the new one does not.
    write_files(files, existing, TestRecord::is_record);
    if (existing == Existing::replace) remove_replaced(earlier, folder, set);

    std::vector<fs::path> strays = list_folder(folder);
    std::erase_if(strays, [&](const fs::path& file) {
        return file.extension() != ".in" || inputs.contains(file);
    });
    if (strays.empty()) return;
    progress.note(tr("{} also holds {} that the record does not cover, such as {}", folder,
                     counted(std::ssize(strays), "input"), strays.front().filename()));
}

}  // namespace

WrittenSet write_test_set(Session& session, const SetRequest& request) {
    const Problem& problem = session.problem();
    if (problem.families().empty())
        throw UsageError(
            tr("this problem has no generator; its tests are in its own data folder."));
    session.prepare_to_generate();
    const FolderTurn turn(request.folder);
    Messages unanswered;
    std::vector<Test> tests = planned_tests(problem, request.seed, &unanswered);
    if (tests.empty() && !unanswered.empty())
        throw KitError(tr("no test has an answer; {}", unanswered.front()));
    for (const Message& note : unanswered) session.progress().warning(note);
    for (const Message& warning : problem.shortfalls()) session.progress().warning(warning);

    WrittenSet written;
    // An interactor's answers say nothing of what a program must do.
    if (!request.is_plan_only && problem.has_plan() && problem.talk().interactor.empty()) {
        ChosenTests chosen = choose_tests(session, std::move(tests), request.seed);
        tests = std::move(chosen.tests);
        written.strength = std::move(chosen.strength);
    }
    if (const Message warning = one_sided_answers(tests); !warning.empty())
        session.progress().warning(warning);
    TestSet set{problem.manifest(), request.problem_words, {problem.manifest().id, request.seed}};
    for (Test& test : tests) set.add(std::move(test));
    keep_earlier_catches(problem, request.folder, set);
    for (const std::string& name : request.to_catch)
        std::ranges::move(catch_all(session, name, set), std::back_inserter(written.catches));
    write_set(set, request.folder, request.existing, session.progress());
    written.record = std::move(set.record);
    return written;
}

}  // namespace cpkit
