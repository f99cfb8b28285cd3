#include "checker/spec/generate/generate.hpp"

#include "checker/base/text.hpp"
#include "checker/spec/generate/random_walk.hpp"
#include "checker/spec/language/spec.hpp"

namespace cpkit::format {
namespace {

Number budget_for(const InputRequest& request) {
    if (!request.size) return usual_budget;
    const Number size = *request.size;
    return std::min(usual_budget,
                    100 * (size * size + 8) * request.cases.value_or(request.up_to_size ? 4 : 1));
}

/// Some sizes have no valid input, and a rule that is met by luck is met less often in large ones.
InputRequest after_failures(InputRequest request, int failures) {
    constexpr int small = 30;
    request.seed = derive_seed(request.seed, static_cast<std::uint64_t>(failures));
    // Trying the same again costs little where it is small.
    failures -= request.size.value_or(small + 1) <= small ? 16 : 0;
    if (failures < 3) return request;
    if (failures % 2 == 1) {
        request.shape = failures % 4 == 1 ? Shape::random : Shape::small;
        request.styles = {};
    }
    const int size = request.size.value_or(1 << 20);
    request.up_to_size = request.up_to_size || size <= small;
    request.size = size > small
                       ? std::max(size >> std::min((failures - 2) / 2, 30), 2 + failures % 7)
                       : size + failures % 16 / 2;
    return request;
}

std::vector<Id> most_blamed(const std::map<Id, int>& blame) {
    int worst = 0;
    for (const auto& one : blame) worst = std::max(worst, one.second);
    std::vector<Id> rules;
    for (const auto& [rule, count] : blame) {
        if (4 * count >= worst) rules.push_back(rule);
    }
    return rules;
}

bool crosses_cases(const Steering& steering, Id loop) {
    const Tables& tables = steering.tables;
    bool crosses =
        std::ranges::any_of(tables.names, [&](const Name& name) { return name.over == loop; });
    for (Id id = 0; id < steering.stated_rules; ++id) {
        for (const Id operand : tables.rules[id].operands) {
            const Expression& test = tables.expressions[operand];
            tables.walk_deep(operand, [&](Id part) {
                const Expression& one = tables.expressions[part];
                if (one.op == Op::count &&
                    std::ranges::any_of(tables.counted[one.of].over,
                                        [&](const auto& each) { return each.level == 0; }))
                    crosses = true;
                if (one.op == Op::sum &&
                    (test.operands[0] != part || (test.op != Op::less && test.op != Op::at_most)))
                    crosses = true;
                if (one.op != Op::element || tables.names[one.of].loop == 0) return;
                crosses = crosses || one.operands.empty() ||
                          tables.expressions[one.operands[0]].of != tables.loops[loop].variable ||
                          tables.expressions[one.operands[0]].op != Op::variable;
            });
        }
    }
    return crosses;
}

/// Tries again with the largest budget, and keeps that input if it comes nearer to the limits.
void lift_cap(const Format& format, const InputRequest& request, std::string& input,
              std::set<Id>& capped) {
    const Id cases = name_of_cases(format);
    const bool is_case_capped = capped != std::set{cases};
    RandomWalk walk(format, request);
    walk.give_up_if_capped(is_case_capped ? cases : no_id);
    std::optional<std::string> larger = walk.run(largest_budget);
    if (!larger || (!is_case_capped && !walk.capped().empty())) return;
    input = std::move(*larger);
    capped = walk.capped();
}

Message too_large_for(const Tables& tables, const std::set<Id>& capped) {
    std::vector<std::string> names;
    names.reserve(capped.size());
    for (const Id name : capped) names.push_back(tables.names[name].text);
    return tr(
        "{} stayed below what was asked for, since the input would be too large to make and check",
        join(names, ", "));
}

}  // namespace

const Repetition* block_of_cases(const Format& format) {
    if (format.nodes.size() > 2) return nullptr;
    const Steering& steering = *format.steering;
    const Repetition* block = std::get_if<Repetition>(&format.nodes.front());
    if (block != nullptr) {
        if (steering.tables.loops[block->loop].count != no_id) return nullptr;
    } else {
        const std::vector<Form>& head = std::get<Line>(format.nodes[0]).forms;
        block = std::get_if<Repetition>(&format.nodes.back());
        if (block == nullptr || head.size() > 1 || head[0].size() != 1 || head[0][0].name == no_id)
            return nullptr;
        // Only its name tells "t times { a b }" from a list of n pairs.
        const Id count = head[0][0].name;
        const Steering::OfName& own = steering.names[count];
        const auto only_bounds_it = [&](const Mention& one) {
            return one.is_steady || one.rule >= steering.stated_rules;
        };
        if (!contains(" t tc tt tests cases ",
                      " " + to_lower(steering.tables.names[count].text) + " ") ||
            steering.tables.loops[block->loop].count != own.here ||
            !steering.ranges[count].has(1) || !std::ranges::all_of(own.mentions, only_bounds_it))
            return nullptr;
    }
    return crosses_cases(steering, block->loop) ? nullptr : block;
}

Id name_of_cases(const Format& format) {
    const Line* head =
        block_of_cases(format) != nullptr ? std::get_if<Line>(&format.nodes.front()) : nullptr;
    return head != nullptr ? head->forms[0][0].name : no_id;
}

bool has_graph(const Format& format) {
    return std::ranges::count(format.rules->rules, Rule::graph, &Rule::kind) > 0;
}

std::string generate(const Format& format, const InputRequest& request, Message* shortfall) {
    constexpr int most_failures = 3000;
    constexpr std::int64_t most_steps = 3'000'000;
    const Steering& steering = *format.steering;
    if (steering.least_budget > 2 * usual_budget)
        throw SpecError({}, tr("even the smallest input is too large to make"));
    std::map<Id, int> blame;
    std::int64_t steps = 0;
    for (int failures = 0; failures < most_failures && (steps < most_steps || failures < 64);
         ++failures) {
        const InputRequest next = after_failures(request, failures);
        RandomWalk walk(format, next);
        const Number budget = std::max(budget_for(next), 2 * steering.least_budget);
        if (std::optional<std::string> input = walk.run(budget)) {
            std::set<Id> capped = walk.capped();
            if (!capped.empty() && budget >= usual_budget && budget < largest_budget)
                lift_cap(format, next, *input, capped);
            if (shortfall == nullptr || request.up_to_size) return std::move(*input);
            if (next.size && (!request.size || *next.size < *request.size) &&
                !walk.is_at_limits()) {
                *shortfall = tr(
                    "an input stayed below the limits, since no larger one was found that meets {}",
                    list_rules(steering.tables, most_blamed(blame)));
            } else if (!capped.empty()) {
                *shortfall = too_large_for(steering.tables, capped);
            }
            return std::move(*input);
        }
        steps += walk.steps();
        for (const Id rule : walk.culprits()) ++blame[rule];
    }
    const std::vector<Id> rules = most_blamed(blame);
    standalone::Where last{1, 1};
    for (const Id rule : rules) last = std::max(last, steering.tables.rules[rule].where);
    throw SpecError({last.line, last.column},
                    tr("many tries gave no input that meets {}. If there is one, narrow the ranges",
                       list_rules(steering.tables, rules)));
}

}  // namespace cpkit::format
