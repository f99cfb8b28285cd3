#include "checker/exchange/formats.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include "checker/base/errors.hpp"
#include "checker/base/pattern.hpp"
#include "checker/exchange/test_maker.hpp"
#include "checker/exchange/xml_file.hpp"
#include "checker/problem/programs/ruling.hpp"
#include "checker/run/build/search_paths.hpp"

namespace cpkit {
namespace {

/// Only such a checker is told, since one with an older testlib refuses the arguments.
bool asks_for_group(const std::vector<fs::path>& checkers) {
    static const Pattern call(R"((?:\bchecker\s*\.\s*group|\bgetGroup)\s*\(\s*\)|["']--group["'])");
    return !checkers.empty() && call.find(read_text(checkers.front()));
}

class PolygonPackage {
  public:
    explicit PolygonPackage(fs::path folder)
        : folder_(std::move(folder)),
          place_(file_label(folder_ / "problem.xml")),
          root_(XmlNode::load(folder_ / "problem.xml")),
          testset_(root_.first("judging/testset[@name='tests']")) {
        if (!testset_) throw UsageError(tr("{}: there is no testset named \"tests\".", place_));
        if (root_.number("judging/@run-count") > 1)
            refuse_feature(place_, tr("multi-pass problems"));
        if (root_.first("files/resources/file/assets/asset[@name='solution']"))
            refuse_feature(place_, tr("files that are added to each submission"));
    }

    /// A standard package lacks the generated inputs and all answers. A full one has them.
    std::vector<TestOrder> orders() const {
        std::vector<TestOrder> all;
        for (const XmlNode& test : testset_.all("tests/test")) {
            TestOrder& order =
                all.emplace_back(TestOrder{.input = file_of("input-path-pattern", all.size() + 1),
                                           .answer = file_of("answer-path-pattern", all.size() + 1),
                                           .arguments = split_flags(test.text("@cmd")),
                                           .written_input = test.text("@from-file"),
                                           .solution = main_solution()});
            if (order.arguments.empty() || fs::exists(order.input)) continue;
            order.generator = generator_named(order.arguments.front());
            order.arguments.erase(order.arguments.begin());
        }
        if (all.empty()) throw UsageError(tr("{}: the testset lists no tests.", place_));
        return all;
    }

    void read_programs(Programs& programs) const {
        if (const XmlNode checker = root_.first("assets/checker[source]"))
            programs.checkers = {source_of(checker)};
        if (programs.checkers.empty()) programs.checker_flags = Comparison{}.flags();
        programs.interactor = source_of(root_.first("assets/interactor"));
        programs.reference = main_solution();
        for (const XmlNode& one : root_.all("assets/validators/validator | assets/validator"))
            programs.validators.push_back(source_of(one));
        programs.points_scale = root_.flag("judging/@treat-points-from-checker-as-percent")
                                    ? PointsScale::percent
                                    : PointsScale::points;
        for (const auto& [key, name] : {std::pair{"input-file", &programs.input_file},
                                        {"output-file", &programs.output_file}}) {
            *name = root_.text(fmt::format("judging/@{}", key));
            if (*name == "stdin" || *name == "stdout") name->clear();
            if (!name->empty() && !is_plain_file_name(*name))
                throw UsageError(
                    tr("{}: {} must be a file's name, with no folder.", place_, verbatim(key)));
        }
    }

    void read(Manifest& manifest) const {
        read_programs(manifest.programs);
        // They are saved for Windows, unless the package is for Linux.
        manifest.tidies_tests = true;
        manifest.limits.seconds = testset_.number("time-limit") / 1000;
        manifest.limits.memory_mib = static_cast<int>(
            std::fmin(std::fmax(testset_.number("memory-limit") / mebibyte, 0), 65536));
        manifest.limits.output_mib = 64;
        if (!(manifest.limits.seconds > 0 && manifest.limits.seconds <= 3600) ||
            manifest.limits.memory_mib < 1)
            throw UsageError(tr(
                "{}: the testset needs a time-limit in ms, and a memory-limit in bytes.", place_));
        read_tests(manifest);
        read_solutions(manifest);
        read_statements(manifest);
    }

  private:
    fs::path source_of(const XmlNode& program) const {
        if (!program) return {};
        fs::path file = file_within(folder_, program.text("source/@path"), place_);
        if (!fs::exists(file)) throw UsageError(tr("{}: there is no file {}.", place_, file));
        return file;
    }

    fs::path main_solution() const {
        return source_of(root_.first("assets/solutions/solution[@tag='main']"));
    }

    fs::path file_of(const char* key, std::size_t number) const {
        static const Pattern mark(R"(%0?(\d?)d)");
        const auto fill = [&](const Pattern::Match& found) {
            return fmt::format("{:0{}}", number,
                               std::max<std::int64_t>(parse_integer(found[1]).value_or(1), 1));
        };
        return file_within(folder_, mark.replace(testset_.text(key), fill), place_);
    }

    fs::path generator_named(const std::string& name) const {
        for (const XmlNode& one : root_.all("files/executables/executable")) {
            if (fs::path(one.text("source/@path")).stem() == name) return source_of(one);
        }
        throw UsageError(
            tr("{}: a test is made by {}, which is not among the executables.", place_, name));
    }

    void read_tests(Manifest& manifest) const {
        const std::vector<TestOrder> files = orders();
        const bool tells_checker = asks_for_group(manifest.programs.checkers);
        for (const XmlNode& test : testset_.all("tests/test")) {
            const TestOrder& order = files[manifest.tests.size()];
            const std::string group = test.text("@group");
            PlannedTest& planned = manifest.tests.emplace_back();
            planned.name = order.input.filename();
            planned.file = order.input;
            if (fs::exists(order.answer)) planned.answer_file = order.answer;
            planned.is_sample = test.flag("@sample");

            const std::vector<std::string> words{testset_flag, "tests", "--group", group};
            if (!group.empty()) planned.flags.validators[""] = words;
            if (!group.empty() && tells_checker) planned.flags.checker = words;
            add_to_sum(subtask_of_group(group), planned.name, test.number("@points"), manifest);
        }
        // An input from elsewhere is checked as the last test is.
        if (tells_checker) manifest.programs.checker_flags = manifest.tests.back().flags.checker;
        if (std::ranges::all_of(manifest.subtasks,
                                [](const Subtask& one) { return one.points == 0; }))
            manifest.subtasks.clear();
    }

    Subtask subtask_of_group(const std::string& group) const {
        Subtask subtask{.name = group.empty() ? "tests" : group, .place = place_};
        const XmlNode stated = testset_.first_with("groups/group[@name]", "name", group);
        if (stated.text("@points-policy") == "complete-group") subtask.needs = {subtask.name};
        for (const XmlNode& needed : stated.all("dependencies/dependency"))
            subtask.needs.emplace_back(needed.text("@group"));
        return subtask;
    }

    void read_solutions(Manifest& manifest) const {
        using enum Verdict;
        const std::map<std::string, std::set<Verdict>> tags{
            {"main", {AC}},
            {"accepted", {AC}},
            {"wrong-answer", {WA}},
            {"presentation-error", {WA}},
            {"time-limit-exceeded", {TLE}},
            {"memory-limit-exceeded", {MLE}},
            {"time-limit-exceeded-or-accepted", {TLE, AC}},
            {"time-limit-exceeded-or-memory-limit-exceeded", {TLE, MLE}},
            {"rejected", {WA, TLE, MLE, OLE, RE}}};
        for (const XmlNode& one : root_.all("assets/solutions/solution")) {
            const auto tag = tags.find(one.text("@tag"));
            if (tag == tags.end()) {
                manifest.caveats.push_back(tr("{} was not judged: it is tagged {}.",
                                              one.text("source/@path"), one.text("@tag")));
                continue;
            }
            VerdictRule rule{"", tag->second, tag->second, true};
            rule.permitted.insert(AC);
            add_solution(source_of(one), verbatim(tag->first), rule, manifest);
        }
    }

    /// The whole statement needs Polygon's own LaTeX style, so it is put together from its parts.
    void read_statements(Manifest& manifest) const {
        const std::map<std::string, std::string> codes{
            {"english", "en"},    {"chinese", "zh"},   {"russian", "ru"},    {"spanish", "es"},
            {"french", "fr"},     {"german", "de"},    {"japanese", "ja"},   {"korean", "ko"},
            {"portuguese", "pt"}, {"ukrainian", "uk"}, {"vietnamese", "vi"}, {"polish", "pl"},
            {"turkish", "tr"},    {"arabic", "ar"}};
        for (const XmlNode& name : root_.all("names/name")) {
            const std::string language = name.text("@language");
            const std::string title = name.text("@value");
            if (manifest.title == verbatim(manifest.id) || language == "english")
                manifest.title = verbatim(title);
            if (!codes.contains(language)) continue;
            const fs::path parts = folder_ / "statement-sections" / language;
            StatementSource statement{codes.at(language), title, parts / "problem.tex"};
            for (const std::string part :
                 {"Legend", "Input", "Output", "Interaction", "Scoring", "Notes"}) {
                const fs::path file = parts / (to_lower(part) + ".tex");
                if (fs::exists(file))
                    statement.text += (part == "Legend" ? "" : "\n\\section*{" + part + "}\n") +
                                      read_text(file) + "\n";
            }
            if (statement.text.empty())
                statement.file = folder_ / "statements" / ".pdf" / language / "problem.pdf";
            if (!statement.text.empty() || fs::exists(statement.file))
                manifest.statements.push_back(std::move(statement));
        }
    }

    fs::path folder_;
    Message place_;
    XmlNode root_;
    XmlNode testset_;
};

bool is_incomplete_polygon(const fs::path& folder) {
    return std::ranges::any_of(PolygonPackage(folder).orders(), [](const TestOrder& order) {
        return !fs::exists(order.input) || !fs::exists(order.answer);
    });
}

void complete_polygon(const Manifest& copy, const fs::path& /*original*/) {
    const PolygonPackage package(copy.folder);
    Programs programs = copy.programs;
    package.read_programs(programs);
    make_tests(package.orders(), programs);
}

}  // namespace

PackageFormat polygon_format() {
    return {[](const fs::path& folder) { return has_xml_root(folder / "problem.xml", "problem"); },
            [](Manifest& manifest) { PolygonPackage(manifest.folder).read(manifest); },
            is_incomplete_polygon, complete_polygon};
}

}  // namespace cpkit
