#include "checker/grade/graded_class.hpp"

#include <fmt/format.h>

#include <set>

#include "checker/base/errors.hpp"
#include "checker/base/places.hpp"
#include "checker/run/build/needed_paths.hpp"

namespace cpkit {
namespace {

std::vector<fs::path> readable_paths(const Roster& roster, Runner& runner) {
    std::vector<fs::path> paths = system_paths();
    std::set<const Language*> seen{nullptr};
    for (const Submission& one : roster.submissions) {
        if (!seen.insert(one.language).second) continue;
        try {
            for (const fs::path& path :
                 paths_of_language(*one.language, find_tool(*one.language, runner)))
                paths.push_back(path);
        } catch (const UsageError&) {
            // Those students will be told that their language is missing.
        }
    }
    return paths;
}

void require_confinement(const std::vector<fs::path>& secrets,
                         const std::vector<fs::path>& readable) {
    if (!can_confine()) {
        throw UsageError(
            "programs cannot be confined here: that needs Linux 5.13 or later, with Landlock "
            "on. Add --unconfined to let them run with your rights, files and network.");
    }
    for (const fs::path& secret : secrets) {
        const std::string real = fs::weakly_canonical(fs::absolute(secret)).string() + "/";
        for (const fs::path& open : readable) {
            if (!real.starts_with((open / "").string())) continue;
            throw UsageError(
                fmt::format("{} is inside {}, where programs find libraries and so may read. "
                            "Move it, or add --unconfined.",
                            secret.string(), open.string()));
        }
    }
}

Roster read_class(Session& session, const GradeRequest& request) {
    const Manifest& manifest = session.problem().manifest();
    const std::vector<Language>& languages = session.builder().languages();
    const std::string& folder = request.folder;
    if (std::error_code ignored; fs::equivalent(folder, request.out, ignored))
        throw UsageError("--out names the class's own folder. Choose another.");
    session.progress().update({"Reading " + folder});
    Roster roster =
        read_roster(read_handed_in(folder, request.out, languages), manifest.id, languages);
    if (roster.submissions.empty()) {
        throw UsageError(
            folder + " holds no submissions. It needs a file, a folder or a zip for each student.");
    }
    if (!roster.wrapper.empty())
        session.progress().note("the students are taken to be those in " + roster.wrapper);

    std::vector<Submission> all = std::exchange(roster.submissions, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (request.shard.owns(i)) roster.submissions.push_back(std::move(all[i]));
    }
    if (!session.settings().unconfined) {
        require_confinement(
            {folder, request.out, manifest.folder, request.data.value_or(folder), cache_folder()},
            readable_paths(roster, session.pool().lead()));
    }
    return roster;
}

}  // namespace

GradedClass::GradedClass(Session& session, const GradeRequest& request)
    : roster(read_class(session, request)),
      tests(session.tests(request.data, request.seed)),
      exam{session.problem(), tests, session.limits(), session.build_options(),
           session.problem().manifest().time_rule && !session.settings().time_limit} {
    if (tests.empty())
        throw UsageError("the problem has no tests. Add some to its manifest, or give --data.");
    // A checker that does not compile is the problem's fault, and not each student's.
    exam.problem.check(tests.front().input, tests.front().answer, tests.front().answer);
    exam.reveal = request.reveal;
    exam.reveal_seconds = request.reveal_seconds;
    if (!session.settings().unconfined) exam.build.confine = Confine::everything;

    const fs::path results = request.out / results_folder_name;
    make_folder(results);
    grading = grade(session, exam, roster.submissions, ResultStore(results, exam), request.regrade);
}

}  // namespace cpkit
