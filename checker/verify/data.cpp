
#include <set>

#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/judge/test_plan.hpp"
#include "checker/verify/claims.hpp"

namespace cpkit {
namespace {

class DataCheck {
  public:
    DataCheck(const Problem& problem, Claim& claim) : problem_(problem), claim_(claim) {}

    /// Fills in the test's answer. Nothing if its input is invalid.
    std::optional<Reading> examine(Test& test) {
        const bool is_new = test.file.empty() || files_seen_.insert(test.file).second;
        try {
            Reading reading = validate(problem_, test.input);
            test.answer = answer_to(problem_, test);
            test.has_answer = true;
            if (is_new && !test.file.empty() && !test.is_given) compare_stored_answer(test);
            return reading;
        } catch (const InputError& error) {
            const Message label =
                test.file.empty() ? tr("the test {}", test.name) : verbatim(shown_path(test.file));
            if (is_new) claim_.faults.push_back(tr("{} is invalid: {}", label, error.message));
            return std::nullopt;
        }
    }

    int answers_compared() const { return answers_compared_; }

  private:
    /// The user knows nothing of the copy in which a package was unpacked or completed.
    std::string shown_path(const fs::path& file) const {
        const bool is_copy = file.string().starts_with(cache_folder().string());
        return is_copy ? file.lexically_relative(problem_.manifest().folder.parent_path()) : file;
    }

    void compare_stored_answer(const Test& test) {
        const fs::path file = fs::path(test.file).replace_extension(".ans");
        const std::optional<std::string> stored = try_read_file(file);
        if (!stored) return;
        ++answers_compared_;
        if (const auto fault =
                read_stored_answer(problem_, test.input, test.answer, *stored).fault) {
            claim_.faults.push_back(
                tr("{} disagrees with the reference: {}.", file, fault->message));
        }
    }

    const Problem& problem_;
    Claim& claim_;
    std::set<fs::path> files_seen_;
    int answers_compared_ = 0;
};

}  // namespace

Claim check_data(Session& session, std::uint64_t seed, std::vector<Test>& tests,
                 std::vector<Extent>& extents) {
    const Manifest& manifest = session.problem().manifest();
    Claim claim{"data"};
    DataCheck check(session.problem(), claim);
    session.progress().update({tr("Making the tests")});
    for (const Message& warning : session.problem().prepare_to_generate())
        claim.warnings.push_back(tr("{}.", warning));
    claim.warnings.insert(claim.warnings.end(), manifest.caveats.begin(), manifest.caveats.end());
    if (session.problem().validation() == Validation::nothing) {
        claim.warnings.emplace_back(
            tr("There is no validator to run, so every input counts as valid."));
    }
    std::vector<Test> planned = planned_inputs(session.problem(), seed, &claim.faults);
    for (const Message& warning : session.problem().shortfalls())
        claim.warnings.push_back(tr("{}.", warning));
    const std::int64_t count = std::ssize(planned) + std::ssize(claim.faults);
    for (Test& test : planned) {
        const std::optional<Reading> reading = check.examine(test);
        if (!reading) continue;
        for (const Extent& extent : reading->extents) widen(extents, extent);
        if (test.answer.size() > static_cast<std::size_t>(session.limits().output_mib) * mebibyte) {
            claim.faults.push_back(
                tr("On the test {}, {}", test.name, no_room_for(test.answer, session.limits())));
            continue;
        }
        tests.push_back(std::move(test));
    }
    for (const KnownSolution& solution : manifest.solutions) {
        const fs::path& file = solution.counterexample;
        if (file.empty() || !fs::exists(file)) continue;
        Test test{solution.name, read_file(file), "", {}, file};
        check.examine(test);
    }
    if (planned.empty()) claim.faults.emplace_back(tr("The problem has no tests."));
    claim.summary = tr("{} of {} valid", tests.size(), counted(count, "test"));
    if (check.answers_compared() > 0) {
        claim.summary = tr("{}; {} compared with the reference", claim.summary,
                           counted(check.answers_compared(), "stored answer"));
    }
    return claim;
}

Claim check_bounds(const std::vector<Extent>& extents) {
    Claim claim{"bounds"};
    Messages reached;
    for (const Extent& extent : extents) {
        const auto require = [&](std::int64_t bound, std::int64_t nearest) {
            if (nearest == bound) return;
            claim.faults.push_back(tr("No test has {} at its bound, {}. The nearest is {}.",
                                      extent.name, with_commas(bound), with_commas(nearest)));
        };
        require(extent.least, extent.lowest);
        require(extent.most, extent.highest);
        reached.push_back(tr("{} {} to {}", extent.name, with_commas(extent.lowest),
                             with_commas(extent.highest)));
    }
    claim.summary = reached.empty() ? tr("none reported, so none checked") : join(reached, "; ");
    return claim;
}

Claim check_notable_answers(const Manifest& manifest, const std::vector<Test>& tests) {
    Claim claim{"answers"};
    Messages found;
    for (const NotableAnswer& notable : manifest.notable_answers) {
        const auto first = std::ranges::find_if(
            tests, [&](const Test& test) { return notable.occurs_in(test.answer); });
        if (first == tests.end()) {
            claim.faults.push_back(tr("No test has {}.", notable.description()));
        } else {
            found.push_back(tr("[test] {} in {}", notable.description(), first->name));
        }
    }
    if (const Message warning = one_sided_answers(tests); !warning.empty())
        claim.warnings.push_back(tr("{}.", warning));
    claim.summary =
        manifest.notable_answers.empty() ? tr("none listed as notable") : join(found, "; ");
    return claim;
}

}  // namespace cpkit
