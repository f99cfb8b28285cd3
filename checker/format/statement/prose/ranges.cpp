#include "checker/format/statement/prose/ranges.hpp"

#include "checker/base/text.hpp"
#include "checker/format/statement/prose/rewriting.hpp"

namespace cpkit::statement::prose {
namespace {

/// The bounds in the last row of a table of subtasks, whose heads read like "n ≤".
std::string bounds_in_row(const std::string& heads, const std::string& row) {
    static const Pattern bar(R"((?:^| )\| )");
    static const Pattern open(R"(\$ ?([^$]+?) ?(?:\\leq?(?:slant)?|≤|=)? ?\$)");
    static const Pattern limit(
        R"(\$ ?(?:\\leq?|≤|=)? ?(\{?\d[^$<≤a-z]*(?:\\(?:times|cdot)[^$a-z]*)?)\$)");
    const std::vector<std::string> names = bar.split(heads);
    const std::vector<std::string> cells = bar.split(row);
    std::vector<std::string> bounds;
    for (std::size_t at = 0; at < cells.size() && cells.size() == names.size(); ++at) {
        const auto name = open.whole(names[at]);
        const auto most = limit.whole(cells[at]);
        if (name && most) bounds.push_back("$" + (*name)[1] + " \\le " + (*most)[1] + "$");
        if (name && !most && has_relation(cells[at])) bounds.push_back(cells[at]);
    }
    return join(bounds, ",");
}

class RangeReader {
  public:
    /// Under their own heading all lines are conditions. Elsewhere they must look it.
    void read(const std::string& section, bool is_headed) {
        static const Pattern all(
            R"((?i)^(?:.{0,12}?[,:] ?)?(?:对于?|在|for|in)? ?(?:\$? ?100 ?\$? ?\\?%(?:100%)? ?\$?|所有|全部|任意|all)(?: ?的| of| the)*)"
            R"((?: ?\$?\d+\$? ?[组个])? ?(?:测试|评测|输入)?(?:数据点?|用例|(?<=测试)点|测试点|子任务|tests?(?= ?[,:])|test ?data|data)(?:范围|中|来说)?(?:[,: ]+|$|(?![的\p{L}])|(?=[保满均有])))");
        static const Pattern some(
            R"((?i)\d ?\$? ?\\?%|(?:测试点|数据点|子任务|subtask|test ?cases?|inputs|tests|group) ?[#$]*\d|第.{1,9}[组个].{0,9}(?:数据|测试点)|)"
            R"(特殊(?:性质|限制)|另外|其余|\d\$? ?(?:pts|points|分\)))");
        static const Pattern bound(R"([<≤≦⩽]|\\l[et])");
        static const Pattern looks_it(
            R"(保证|^[^\p{L}$]*(?:\$[^$]*(?:[<≤≦]|\\l[et])[^$]*\$[^\p{L}$]*)+$|^数据范围)");
        enum { unmarked, whole, part } scope = unmarked;
        for (const std::string& line : filled_lines(section)) {
            if (line.starts_with("| ")) {
                if (heads_.empty()) heads_ = line;
                const std::string bounds = bounds_in_row(heads_, line);
                if (!bounds.empty()) ranges.last_subtask = bounds;
                continue;
            }
            heads_.clear();
            const auto match = all.find(line);
            const std::string rest = match ? line.substr(match->end) : line;
            const auto own = match ? whole : some.find(line) ? part : scope;
            const bool is_kept =
                own == whole || (own == unmarked && (is_headed || looks_it.find(line)));
            if (is_kept && !rest.empty() && !line.starts_with("> ")) ranges.lines.push_back(rest);
            if (own == part && bound.find(line)) ranges.last_subtask = bounds_alone(line);
            // A line with no bound of its own heads the formulas below it.
            const bool is_head = !has_relation(line) && (rest.size() < 16 || line.ends_with(':'));
            scope = is_head || (scope != unmarked && !match && own == scope && has_relation(line) &&
                                !some.find(line))
                        ? own
                        : unmarked;
        }
    }

    Ranges ranges;

  private:
    static std::string bounds_alone(const std::string& line) {
        static const Pattern formula(R"(\$[^$]*\$)");
        std::vector<std::string> bounds;
        for (const Pattern::Match& match : formula.find_all(line)) {
            if (has_relation(match[0])) bounds.push_back(match[0]);
        }
        return join(bounds, ",");
    }

    std::string heads_;
};

}  // namespace

Ranges ranges_in(const Sections& sections) {
    static const Pattern chinese(R"(\p{Han})");
    RangeReader reader;
    reader.read(sections.constraints, true);
    // English notes only explain the samples.
    for (const std::string& section : {sections.notes, sections.explanations}) {
        if (chinese.find(sections.input + section)) reader.read(section, false);
    }
    return reader.ranges;
}

}  // namespace cpkit::statement::prose
