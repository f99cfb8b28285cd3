#include "checker/spec/generate/random_walk.hpp"

#include "checker/spec/generate/plans.hpp"

namespace cpkit::format {
namespace {

std::uint64_t with_value(std::uint64_t key, Number value) {
    return scramble(scramble(key + static_cast<std::uint64_t>(value >> 64)) +
                    static_cast<std::uint64_t>(value));
}

}  // namespace

RandomWalk::RandomWalk(const Format& format, const InputRequest& request)
    : Walk(format),
      request_(request),
      cases_(name_of_cases(format)),
      random_(request.seed),
      states_(steering_.names.size()),
      goals_(steering_.counts.size()) {}

void RandomWalk::begin(Id loop) {
    const Steering::OfLoop& own = steering_.loops[loop];
    if (loop != 0 && !request_.up_to_size) {
        note_caps(own.fits_budget, loop);
        for (const Id test : steering_.work_limits) note_caps(test, loop);
    }
    if (has_given_up_) return;
    for (const Id id : own.names) {
        const Name& name = tables_.names[id];
        // The rows of a grid mostly share a distribution.
        if (name.kind == Name::letter && (!random_.chance(20) || states_[id].keeps_distribution))
            continue;
        const Id drawn = name.kind == Name::word && name.source != no_id ? name.source : id;
        const Number unit = standalone::power(10, name.digits);
        states_[drawn].distribution = request_.shape == Shape::styled
                                          ? Distribution::of(style_of(drawn), unit, random_)
                                          : Distribution::of(request_, unit, random_);
    }
    for (const Id rule : own.rules) plan_for(rule, loop);
    for (const Id count : own.counts) goals_[count].is_set = false;
    for (const Id count : own.counts) plan_count(count, loop);
    for (const Id tally : own.tallies) {
        const Id source = tables_.names[tally].source;
        State& state = states_[source];
        const auto known = std::ranges::find(state.quotas, tally, &Quota::tally);
        (known != state.quotas.end() ? *known : state.quotas.emplace_back()) = {
            tally, values_.at(tally, values_.turn(tables_.loops[loop].parent))};
        const Number cells = least_turns(loop_of(source), loop);
        state.quotas_end = values_.turns_begun(loop_of(source)) + static_cast<std::size_t>(cells);
    }
}

/// How many turns `inner` is sure to have, as `loop` starts.
Number RandomWalk::least_turns(Id inner, Id loop) {
    Number turns = values_.use_in_hand(loop).size();
    for (; tables_.loops[inner].parent != tables_.loops[loop].parent && inner != 0;
         inner = tables_.loops[inner].parent)
        turns = standalone::times(turns, narrowing_.count_of(inner).lo);
    return turns;
}

void RandomWalk::end(Id loop) {
    const std::vector<Id>& names = steering_.loops[loop].names;
    if (names.size() == 1)
        finished_.at(tables_.names[names[0]].kind == Name::letter ? 1 : 0) = {
            names[0], values_.use_in_hand(loop)};
}

void RandomWalk::start_plan(Id name, std::vector<Number> values, bool may_swap) {
    states_[name].plan = {values_.turns_begun(loop_of(name)), std::move(values), may_swap};
}

void RandomWalk::plan_graph(const Rule& rule, std::size_t count) {
    const Id from = name_of(rule.operands[1]);
    const Id to = name_of(rule.operands[2]);
    const std::vector<Id>& beside = steering_.loops[loop_of(from)].names;
    const auto cost = std::ranges::find_if(beside, [&](Id one) {
        return one != from && one != to && tables_.names[one].kind == Name::number;
    });
    const Number vertices = values_.evaluate(rule.operands[0]);
    const GraphNeeds needs = needs_of(steering_, rule);
    PlannedEdges edges =
        request_.styles.graph == GraphStyle::any
            ? graph_edges(vertices, count, needs, request_.shape, random_)
            : styled_edges(vertices, count, needs, request_.styles.graph,
                           cost != beside.end() ? narrowing_.ranges[*cost] : Interval{1, 1},
                           random_);
    start_plan(from, std::move(edges.from), false);
    start_plan(to, std::move(edges.to), false);
    if (cost != beside.end() && !edges.costs.empty())
        start_plan(*cost, std::move(edges.costs), false);
}

void RandomWalk::plan_whole(const Rule& rule, std::size_t count) {
    const auto name_at = [&](std::size_t operand) { return name_of(rule.operands[operand]); };
    if (rule.kind == Rule::graph) {
        plan_graph(rule, count);
    } else if (rule.kind == Rule::balanced) {
        start_plan(name_at(0),
                   balanced_letters(tables_.names[name_at(0)].alphabet, count,
                                    style_of(name_at(0)) == Style::rising    ? Shape::rising
                                    : style_of(name_at(0)) == Style::falling ? Shape::falling
                                                                             : request_.shape,
                                    random_),
                   false);
    } else if (rule.kind == Rule::distinct && rule.operands.size() == 1) {
        plan_distinct(name_at(0), tables_.expressions[rule.operands[0]].operands.size());
    }
}

void RandomWalk::plan_for(Id id, Id loop) {
    const Rule& rule = tables_.rules[id];
    const auto name_at = [&](std::size_t operand) { return name_of(rule.operands[operand]); };
    const std::size_t count = values_.use_in_hand(loop).size();
    if (rule.kind == Rule::distinct || rule.kind == Rule::disjoint) {
        auto& seen = seen_[id] = {};
        const standalone::Turns taken =
            rule.kind == Rule::disjoint ? values_.span(rule.operands[0]) : standalone::Turns{0, 0};
        for (std::size_t turn = taken.first; turn < taken.end; ++turn)
            seen.insert(with_value(0, values_.at(name_at(0), turn)));
        for (std::size_t at = 0; at < rule.operands.size(); ++at) {
            if (rule.operands.size() > 1 || tables_.names[name_at(at)].kind == Name::word)
                make_room(name_at(at), count);
        }
        if (rule.kind == Rule::distinct && rule.operands.size() == 2 &&
            loop_of(name_at(0)) == loop && loop_of(name_at(1)) == loop)
            plan_pairs(name_at(0), name_at(1), count);
    }
    plan_whole(rule, count);
}

/// Many tuples or words that must differ would keep colliding under a narrow distribution.
void RandomWalk::make_room(Id name, std::size_t values) {
    constexpr std::size_t few = 20;
    const Id letter = tables_.names[name].kind == Name::word ? tables_.names[name].source : no_id;
    if (values <= few) return;
    Distribution& distribution = states_[letter != no_id ? letter : name].distribution;
    states_[letter != no_id ? letter : name].keeps_distribution = true;
    const bool spreads = distribution.kind == Distribution::Kind::even ||
                         distribution.kind == Distribution::Kind::limits;
    distribution = {.reach = spreads ? std::max<Number>(distribution.reach, values) : endless};
}

/// For rules such as p[n] == 1, whose value an earlier place would otherwise take.
void RandomWalk::place_fixed_values(Id name, std::vector<Number>& values) {
    for (const Mention& mention : steering_.names[name].mentions) {
        const Expression& test = tables_.expressions[mention.test];
        if (test.op != Op::equal || mention.is_general ||
            std::ranges::count(test.operands, mention.element) != 1)
            continue;
        const Number index = values_.evaluate(tables_.expressions[mention.element].operands.back());
        const Interval fixed =
            narrowing_.range_of(test.operands[test.operands[0] == mention.element ? 1 : 0]);
        if (!fixed.is_point() || index < 1 || index > static_cast<Number>(values.size())) continue;
        Number& place = values[static_cast<std::size_t>(index - 1)];
        if (const auto holder = std::ranges::find(values, fixed.lo); holder != values.end())
            *holder = place;
        place = fixed.lo;
    }
}

/// Where most of the possible pairs are wanted, drawing and refusing would take long.
void RandomWalk::plan_pairs(Id first, Id second, std::size_t count) {
    const Interval left = narrowing_.ranges[first], right = narrowing_.ranges[second];
    const auto is_simple = [&](Id name) {
        return tables_.names[name].kind == Name::number && steering_.names[name].choices.empty() &&
               states_[name].plan.values.size() + states_[name].plan.first_turn <=
                   values_.turns_begun(loop_of(name));
    };
    if (!is_simple(first) || !is_simple(second) ||
        standalone::times(left.width(), right.width()) > 6 * static_cast<Number>(count))
        return;
    const Order order = order_between(steering_, first, second);
    std::vector<std::pair<Number, Number>> pairs;
    for (Number a = left.lo; a <= left.hi; ++a) {
        for (Number b = right.lo; b <= right.hi; ++b) {
            if (a == b ? !order.differ : a < b ? !order.falls : !order.rises)
                pairs.emplace_back(a, b);
        }
    }
    random_.shuffle(pairs);
    std::array<std::vector<Number>, 2> columns;
    for (std::size_t at = 0; at < std::min(count, pairs.size()); ++at) {
        columns[0].push_back(pairs[at].first);
        columns[1].push_back(pairs[at].second);
    }
    start_plan(first, std::move(columns[0]), false);
    start_plan(second, std::move(columns[1]), false);
}

/// Fewer, if the name cannot have so many.
std::vector<Number> RandomWalk::distinct_values_for(Id name, Number wanted) {
    const std::vector<Number>& choices = steering_.names[name].choices;
    const Distribution& distribution = states_[name].distribution;
    Interval range = choices.empty() ? distribution.window(narrowing_.ranges[name], wanted)
                                     : Interval{0, static_cast<Number>(choices.size()) - 1};
    if (range.is_empty()) return {};
    if (distribution.kind == Distribution::Kind::highest)
        range.lo = std::max(range.lo, range.hi - wanted + 1);
    if (distribution.kind == Distribution::Kind::lowest)
        range.hi = std::min(range.hi, range.lo + wanted - 1);
    std::vector<Number> values = distinct_values(range, static_cast<std::size_t>(wanted), random_);
    if (distribution.drift != 0) std::ranges::sort(values);
    if (distribution.drift < 0) std::ranges::reverse(values);
    for (std::size_t at = 0; at < values.size() && !choices.empty(); ++at)
        values[at] = choices[static_cast<std::size_t>(values[at])];
    return values;
}

void RandomWalk::plan_distinct(Id name, std::size_t level) {
    const Steering::OfName& own = steering_.names[name];
    if (tables_.names[name].source != no_id && tables_.names[name].kind == Name::word) return;
    const std::vector<Id>& around = values_.around(name);
    Number wanted = values_.use_in_hand(around[level]).size();
    for (std::size_t inner = level + 1; inner < around.size(); ++inner)
        wanted = standalone::times(wanted, narrowing_.count_of(around[inner]).hi);
    if (own.drift != 0 || wanted > values_.at(steering_.budget, 0))
        return start_plan(name, {}, false);
    std::vector<Number> values = distinct_values_for(name, wanted);
    if (values.empty() && wanted > 0) return start_plan(name, {}, false);
    place_fixed_values(name, values);
    const bool is_whole = static_cast<Number>(values.size()) == wanted;
    start_plan(name, std::move(values), true);
    states_[name].plan.is_sure = is_whole && level + 1 == around.size() && own.unique.size() == 1 &&
                                 own.choices.empty() && own.sums.empty() && own.counted.empty() &&
                                 steering_.loops[around.back()].names.size() == 1 &&
                                 steering_.loops[around.back()].tallies.empty() &&
                                 std::ranges::all_of(own.mentions, &Mention::is_steady);
}

std::optional<Number> RandomWalk::planned(Id name) {
    Plan& plan = states_[name].plan;
    const std::size_t at = values_.turn(loop_of(name)) - plan.first_turn;
    if (at >= plan.values.size() || (failures_ > 2 && !plan.may_swap)) return std::nullopt;
    if (plan.is_sure) return plan.values[at];
    for (std::size_t tries = 0; tries < (plan.may_swap ? 12 : 1); ++tries) {
        if (plan.may_swap && tries + failures_ > 0)
            std::swap(plan.values[at],
                      plan.values[at + random_.bits() % (plan.values.size() - at)]);
        if (fits(name, plan.values[at])) return plan.values[at];
    }
    return std::nullopt;
}

/// Each place left is as likely as any other to get a value that is still owed.
std::optional<Number> RandomWalk::from_quota(Id name) {
    const State& state = states_[name];
    const std::size_t turn = values_.turn(loop_of(name));
    if (const int drift = steering_.names[name].drift; drift != 0) {
        // In a sorted list, what is owed comes when its turn does.
        const Interval allowed = narrowing_.allowed(name, {});
        const Number next = allowed.is_empty() ? 0 : preferred_value(name, allowed);
        for (const Quota& quota : state.quotas) {
            const Number value = tables_.names[quota.tally].counted;
            const bool is_due =
                (next - value) * drift >= 0 ||
                static_cast<Number>(state.quotas_end) - static_cast<Number>(turn) <= quota.left;
            if (quota.left > 0 && is_due && fits(name, value)) return value;
        }
        return std::nullopt;
    }
    Number ticket =
        draw_within(random_, {0, state.quotas_end > turn ? state.quotas_end - turn - 1 : 0});
    for (const Quota& quota : state.quotas) {
        const Number value = tables_.names[quota.tally].counted;
        if ((ticket -= std::max<Number>(quota.left, 0)) < 0 && quota.left > 0 && fits(name, value))
            return value;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> RandomWalk::key_of(Id id, Id name, Number value) {
    const Rule& rule = tables_.rules[id];
    if (rule.kind == Rule::disjoint) return with_value(0, value);
    std::uint64_t key = 0;
    for (const Id group : rule.operands) {
        const Id member = name_of(group);
        const Number one = member == name ? value : values_.evaluate(steering_.names[member].here);
        if (one == absent) return std::nullopt;
        key = with_value(key, one);
    }
    return key;
}

bool RandomWalk::is_new(Id name, Number value) {
    return std::ranges::none_of(steering_.names[name].unique, [&](Id rule) {
        const std::optional<std::uint64_t> key = key_of(rule, name, value);
        return key && seen_[rule].contains(*key);
    });
}

bool RandomWalk::fits(Id name, Number value) {
    ++steps_;
    return is_new(name, value) && !narrowing_.allowed(name, Interval::of(value)).is_empty();
}

bool RandomWalk::take(Id name, Number value) {
    if (states_[name].plan.is_sure) return true;
    if (!is_new(name, value)) {
        narrowing_.culprits = steering_.names[name].unique;
        return false;
    }
    for (const Id rule : steering_.names[name].unique) {
        const std::optional<std::uint64_t> key = key_of(rule, name, value);
        if (!key || tables_.rules[rule].kind == Rule::disjoint) continue;
        seen_[rule].insert(*key);
        notes_.push_back({rule, *key, false});
    }
    std::vector<Quota>& quotas = states_[name].quotas;
    for (std::size_t at = 0; at < quotas.size(); ++at) {
        if (tables_.names[quotas[at].tally].counted != value) continue;
        --quotas[at].left;
        notes_.push_back({name, at, true});
    }
    return true;
}

bool RandomWalk::retry(Id loop, std::size_t failures, std::size_t mark) {
    for (; notes_.size() > mark; notes_.pop_back()) {
        const Note& note = notes_.back();
        if (note.is_quota) {
            ++states_[note.owner].quotas[note.key].left;
        } else {
            seen_[note.owner].erase(note.key);
        }
    }
    // The last of many tuples that must differ takes about as many tries as there are of them.
    const std::size_t turns = values_.use_in_hand(loop).size();
    const bool collects = std::ranges::any_of(steering_.loops[loop].rules, [&](Id rule) {
        return tables_.rules[rule].kind == Rule::distinct &&
               states_[name_of(tables_.rules[rule].operands[0])].plan.values.empty();
    });
    furthest_ = std::max(furthest_, static_cast<std::int64_t>(values_.turns_begun(loop)));
    failures_ = failures;
    const std::size_t usual = steering_.loops[loop].checks.empty() ? 12 : 60;
    return !has_given_up_ && failures < usual + (collects ? 8 * turns : 0) &&
           ++retries_ < 300 + 20 * furthest_;
}

std::optional<Number> RandomWalk::nearest_fit(Id name, Number wanted, Interval allowed) {
    constexpr int most_tries = 48;
    const auto is_owed = [&](Number value) {
        return std::ranges::any_of(states_[name].quotas, [&](const Quota& one) {
            return tables_.names[one.tally].counted == value;
        });
    };
    if (!is_owed(wanted) && fits(name, wanted)) return wanted;
    // A size that must move goes up only if it has to.
    bool upward = !steering_.names[name].is_size && random_.chance(50);
    std::optional<Number> last_resort;
    for (int side = 0; side < 2; ++side, upward = !upward) {
        Interval rest = upward ? Interval{wanted, allowed.hi} : Interval{allowed.lo, wanted};
        for (int tries = 0;
             tries < most_tries && !(rest = narrowing_.allowed(name, rest)).is_empty(); ++tries) {
            const Number next = upward ? rest.lo++ : rest.hi--;
            if (!fits(name, next)) continue;
            if (!is_owed(next)) return next;
            last_resort = next;
        }
    }
    if (!last_resort && !is_new(name, wanted)) narrowing_.culprits = steering_.names[name].unique;
    return last_resort;
}

std::optional<Number> RandomWalk::choose(Id name) {
    const Steering::OfName& own = steering_.names[name];
    ++steps_;
    if (has_given_up_) return std::nullopt;
    if (own.is_plain) {
        const Interval allowed = narrowing_.ranges[name];
        return allowed.is_empty() ? std::nullopt : std::optional(preferred_value(name, allowed));
    }
    return own.counted.empty() && own.sought.empty() ? choose_by_rules(name)
                                                     : choose_by_goals(name);
}

std::optional<Number> RandomWalk::choose_by_rules(Id name) {
    const Steering::OfName& own = steering_.names[name];
    narrowing_.culprits.clear();
    std::optional<Number> value = states_[name].plan.values.empty() ? std::nullopt : planned(name);
    if (!value && !states_[name].quotas.empty()) value = from_quota(name);
    if (!value) {
        const Interval allowed = narrowing_.allowed(name, {});
        if (!allowed.is_empty()) value = nearest_fit(name, preferred_value(name, allowed), allowed);
        // There are few of these, and a dead end after one wastes much.
        const bool is_tied = std::ranges::any_of(own.mentions, [&](const Mention& one) {
            return !one.is_steady && one.rule < steering_.stated_rules;
        });
        if (value && is_tied && (loop_of(name) == 0 || tables_.names[name].kind == Name::tally))
            value = narrowing_.value_with_a_future(name, *value, allowed).value_or(*value);
    }
    if (value && name == steering_.loops[loop_of(name)].names.back()) failures_ = 0;
    return value;
}

}  // namespace cpkit::format
