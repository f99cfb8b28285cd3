#include "checker/spec/generate/plans.hpp"
#include "checker/spec/generate/random_walk.hpp"

namespace cpkit::format {

std::size_t RandomWalk::choose_turns(Id loop) {
    constexpr int at_limits = 100;
    const int most = std::min(request_.size.value_or(at_limits), at_limits);
    if (request_.cases || request_.size)
        return static_cast<std::size_t>(request_.cases        ? *request_.cases
                                        : request_.up_to_size ? random_.between(1, most)
                                                              : most);
    const bool are_tiny = request_.shape == Shape::many_cases;
    if (are_tiny && tables_.loops[loop].parent != 0) return 1;
    // Where nothing bounds the cases, a judge's file still has not millions of them.
    Number turns = !are_tiny ? at_limits : steering_.sum_limits.empty() ? 10'000 : 1'000'000;
    for (const auto& [sum, limit] : steering_.sum_limits) {
        if (!tables_.is_within(loop_of(steering_.last_in_sum.at(sum)), loop)) continue;
        // One term should still reach its own limit.
        const Interval term = steering_.terms.at(sum);
        const Number least = std::max<Number>(term.lo, 1);
        if (term.lo >= 0 && (are_tiny || steering_.names[steering_.last_in_sum.at(sum)].is_size))
            turns = std::min(
                turns, are_tiny ? limit / least : 1 + (limit - std::min(term.hi, limit)) / least);
    }
    for (Id inner = loop + 1;
         inner < tables_.loops.size() && !are_tiny && steering_.sum_limits.empty(); ++inner) {
        const Number bytes =
            narrowing_.range_of(tables_.expressions[steering_.loops[inner].fits_budget].operands[0])
                .hi;
        if (tables_.is_within(inner, loop))
            turns =
                std::min(turns, largest_budget /
                                    std::clamp<Number>(bytes, 1, values_.at(steering_.budget, 0)));
    }
    return static_cast<std::size_t>(std::max<Number>(turns, 1));
}

/// As a loop starts: finds each size for which one more would not have passed a test of the budget.
void RandomWalk::note_caps(Id test, Id loop) {
    const Id volume = tables_.expressions[test].operands[0];
    const Number used = values_.evaluate(volume);
    if (used == absent || 2 * used < values_.at(steering_.budget, 0)) return;
    tables_.walk(volume, [&](Id id) {
        const Expression& one = tables_.expressions[id];
        const Number value = one.op == Op::element ? values_.evaluate(id) : absent;
        if (value == absent || narrowing_.can_hold(test, id, value + 1)) return;
        const std::optional<int> asked =
            one.of == cases_ && request_.cases ? request_.cases : request_.size;
        if (value >= steering_.ranges[one.of].hi || (asked && value >= *asked)) return;
        // The budget reckons as if each turn were as large as this one, which a sum may rule out.
        const Id count = tables_.loops[loop].count, own = loop_of(one.of);
        const bool may_be_filled = !steering_.sum_limits.empty() &&
                                   (own == 0 ? count == no_id || !tables_.mentions(count, id)
                                             : values_.use_in_hand(own).size() > 1 &&
                                                   !steering_.names[one.of].sums.empty());
        (may_be_filled ? capped_turns_ : capped_).insert(one.of);
        has_given_up_ = has_given_up_ || (tolerated_ && *tolerated_ != one.of && !may_be_filled);
    });
}

bool RandomWalk::is_at_limits() const {
    return std::ranges::all_of(steering_.order, [&](Id name) {
        return !steering_.names[name].is_size || values_.at(name, 0) == steering_.ranges[name].hi;
    });
}

std::set<Id> RandomWalk::capped() {
    std::set<Id> all = capped_;
    const bool fills_a_sum = std::ranges::any_of(steering_.sum_limits, [&](const auto& one) {
        return narrowing_.totals[one.first] >= one.second - one.second / 100;
    });
    if (!fills_a_sum) all.insert(capped_turns_.begin(), capped_turns_.end());
    return all;
}

/// The largest value that leaves the later sizes their due, found by trying values out.
Number RandomWalk::size_at_limits(Id name, Interval allowed) {
    const Steering::OfName& own = steering_.names[name];
    const bool is_first = !std::exchange(has_drawn_size_, true);
    // Words that must differ cannot all be of the least length.
    const bool must_differ =
        tables_.names[name].kind == Name::length && !steering_.names[name - 1].unique.empty();
    if ((must_differ || (request_.shape == Shape::tall && !is_first)) && !own.sums.empty())
        return allowed.lo +
               (allowed.hi - allowed.lo) / std::max<Number>(narrowing_.values_left(name).lo, 1);
    if (request_.shape == Shape::tall || allowed.is_point() || values_.turn(loop_of(name)) > 0)
        return allowed.hi;

    const auto later_sizes = [&](Number value) {
        const std::vector<Interval> before = narrowing_.ranges;
        values_.set(name, value, {});
        std::vector<Number> highest;
        const bool is_alive = narrowing_.look_ahead(own.order + 1);
        for (std::size_t at = own.order + 1; at < steering_.order.size(); ++at) {
            if (steering_.names[steering_.order[at]].is_size)
                highest.push_back(is_alive ? narrowing_.ranges[steering_.order[at]].hi : 0);
        }
        values_.set(name, absent, {});
        narrowing_.ranges = before;
        return highest;
    };
    const std::vector<Number> at_least = later_sizes(allowed.lo), at_most = later_sizes(allowed.hi);
    const bool yields = request_.shape == Shape::wide || name == cases_;
    // A dense graph has the fewest vertices that hold all its edges.
    const bool is_packed = request_.shape == Shape::dense && at_least < at_most && name != cases_;
    const auto is_small_enough = [&](Number value) {
        const std::vector<Number> now = later_sizes(value);
        if (is_packed) return later_sizes(value - 1) < at_most;
        return std::ranges::equal(now, at_least, [&](Number left, Number due) {
            return left >= (yields ? due : std::min(due, value));
        });
    };
    if (is_small_enough(allowed.hi)) return allowed.hi;
    for (--allowed.hi; !allowed.is_point();) {
        const Number middle = allowed.hi - (allowed.hi - allowed.lo) / 2;
        allowed = is_small_enough(middle) ? Interval{middle, allowed.hi}
                                          : Interval{allowed.lo, middle - 1};
    }
    return allowed.lo;
}

Number RandomWalk::size_for(Id name, Interval allowed) {
    if (name == cases_ && request_.cases) return allowed.nearest(*request_.cases);
    const Number most = size_by_shape(name, allowed);
    return request_.shape == Shape::styled && name != cases_ ? styled_size(name, allowed, most)
                                                             : most;
}

Number RandomWalk::size_by_shape(Id name, Interval allowed) {
    const auto graph = std::ranges::find_if(tables_.rules, [&](const Rule& rule) {
        return rule.kind == Rule::graph && rule.operands[0] != steering_.names[name].here &&
               tables_.loops[tables_.names[name_of(rule.operands[1])].loop].count ==
                   steering_.names[name].here;
    });
    const bool counts_edges = graph != tables_.rules.end();
    if (request_.shape == Shape::lowest && request_.size == 1) return allowed.lo;
    if (request_.shape == Shape::many_cases && loop_of(name) != 0)
        return allowed.nearest(1 + failures_ / 2);
    if (request_.shape == Shape::many_cases && !request_.size) return allowed.hi;
    if (counts_edges && request_.shape == Shape::sparse) return allowed.lo;
    if (counts_edges && request_.shape == Shape::chain) {
        const Number vertices = narrowing_.range_of(graph->operands[0]).hi;
        return allowed.nearest(std::min<Number>(vertices, request_.size.value_or(INT32_MAX)) - 1);
    }
    if (counts_edges && request_.styles.graph != GraphStyle::any) {
        const Number vertices = std::min<Number>(narrowing_.range_of(graph->operands[0]).hi,
                                                 request_.size.value_or(INT32_MAX));
        const Number most = request_.size ? 3 * Number{*request_.size} : allowed.hi;
        return allowed.nearest(std::min(most, edges_for(request_.styles.graph, vertices)));
    }
    if (!request_.size) return size_at_limits(name, allowed);
    Number most = *request_.size;
    if (counts_edges)
        most *= request_.shape == Shape::dense ? most
                : request_.up_to_size          ? random_.between(1, 3)
                                               : 1;
    if (!request_.up_to_size) return allowed.nearest(most);
    const Interval sizes =
        allowed & Interval{allowed.lo, std::max(most, allowed.lo + most / 2 +
                                                          static_cast<Number>(failures_ / 3))};
    if (sizes.hi == steering_.ranges[name].hi && random_.chance(25)) return sizes.hi;
    const Number first = draw_within(random_, sizes);
    return request_.shape == Shape::dense && counts_edges
               ? sizes.hi
               : std::max(first, draw_within(random_, sizes));
}

/// A step that, on average, spreads what room there is over the values still to come.
Number RandomWalk::along_drift(Id name, Interval allowed, int drift) {
    using enum Distribution::Kind;
    const Steering::OfName& own = steering_.names[name];
    const Distribution& distribution = states_[name].distribution;
    const Id loop = loop_of(name);
    const Number count = values_.use_in_hand(loop).size(), left = count - narrowing_.index_in(loop);
    const bool by_one = distribution.is_consecutive && own.drift == 0;
    Interval room = allowed & distribution.window(narrowing_.ranges[name],
                                                  (by_one ? 1 : own.strict_steps) * count + 1);
    if (own.drift == 0 && narrowing_.index_in(loop) > 1) {
        const Number last = values_.at(name, values_.turn(loop) - 1);
        if (last != absent)
            room = room & (drift > 0 ? Interval{last, endless} : Interval{-endless, last});
    }
    const Number start = drift > 0 ? allowed.nearest(room.lo) : allowed.nearest(room.hi);
    const Number spare = std::max<Number>(room.hi - room.lo - own.strict_steps * left, 0),
                 steps = (left + 1) * std::max(own.drifting, 1);
    Number step = draw_within(random_, {0, 2 * spare}) / (steps + 1);
    if (step == 0 && draw_within(random_, {0, steps}) < spare / 2 + 1 && random_.chance(50))
        step = 1;
    if (distribution.kind == ends || distribution.echo == Distribution::Echo::few)
        step = draw_within(random_, {0, steps}) == 0 ? spare : 0;
    if (distribution.kind == lowest || distribution.kind == highest)
        step = (distribution.kind == highest) == (drift > 0) ? spare : 0;
    if (by_one) step = left + 1 < count ? 1 : 0;
    return start + drift * std::min(step, spare);
}

/// An earlier value, or `absent`.
Number RandomWalk::echo_for(Id name) {
    const Distribution& distribution = states_[name].distribution;
    const Id loop = loop_of(name);
    if (loop == 0 || !random_.chance(distribution.echo_percent)) return absent;
    const standalone::Turns turns = values_.use_in_hand(loop);
    const std::size_t at = values_.turn(loop) - turns.first,
                      stride = static_cast<std::size_t>(distribution.stride);
    if (distribution.echo == Distribution::Echo::mirror)
        return values_.at(name, turns.end - 1 - at);
    if (distribution.echo == Distribution::Echo::other) {
        const auto& [other, earlier] =
            finished_.at(tables_.names[name].kind == Name::letter ? 1 : 0);
        if (other == no_id || earlier.size() == 0) return absent;
        return values_.at(other,
                          earlier.first + (at + (stride < 3 ? 0 : salt_ % 8)) % earlier.size());
    }
    if (at < stride) return absent;
    return values_.at(name, turns.first + (distribution.echo == Distribution::Echo::period
                                               ? at - stride
                                               : random_.bits() % stride));
}

/// Where a sum is what bounds it, so that the first values do not take it all.
Number RandomWalk::fair_share(Id name, Interval allowed) {
    const Number left = std::max<Number>(narrowing_.values_left(name).lo, 1);
    return draw_within(
        random_,
        {allowed.lo, std::min(allowed.hi, allowed.lo + 2 * (allowed.hi - allowed.lo) / left + 1)});
}

Number RandomWalk::choice_within(const std::vector<Number>& choices, Interval allowed,
                                 const Distribution& distribution) {
    const auto first = std::ranges::lower_bound(choices, allowed.lo),
               end = std::ranges::upper_bound(choices, allowed.hi);
    if (first == end) return choices.front();
    return first[static_cast<std::ptrdiff_t>(
        distribution.choice(static_cast<std::size_t>(end - first), salt_, random_))];
}

Number RandomWalk::preferred_value(Id name, Interval allowed) {
    using enum Distribution::Kind;
    const Steering::OfName& own = steering_.names[name];
    const Name& declared = tables_.names[name];
    const Distribution& distribution = states_[name].distribution;
    if (own.is_size) return size_for(name, allowed);
    if (declared.kind == Name::tally) return draw_within(random_, allowed);
    // A distribution may be what has kept a turn from succeeding.
    if (failures_ > 4 && !own.choices.empty())
        return choice_within(own.choices, allowed, Distribution{});
    if (failures_ > 4)
        return draw_within(random_,
                           failures_ < 12 ? distribution.window(allowed, failures_) : allowed);
    if (own.drift != 0) return along_drift(name, allowed, own.drift);
    if (request_.shape == Shape::styled) {
        if (const Number value = styled_value(name, allowed); value != absent) return value;
    }
    if (distribution.echo != Distribution::Echo::none) {
        const Number echo = echo_for(name);
        if (allowed.has(echo) &&
            (own.choices.empty() || std::ranges::binary_search(own.choices, echo)))
            return echo;
    }
    if (!own.choices.empty()) return choice_within(own.choices, allowed, distribution);
    if (distribution.kind == limits && own.is_plain) {
        const Number index = declared.loop == 0 ? 1 : narrowing_.index_in(declared.loop);
        return index > 2 ? draw_within(random_, allowed) : index == 1 ? allowed.hi : allowed.lo;
    }
    if (distribution.kind == limits && declared.loop == 0) return allowed.hi;
    if (distribution.drift != 0 && declared.loop != 0)
        return along_drift(name, allowed, distribution.drift);
    if (!own.sums.empty() && allowed.hi < narrowing_.ranges[name].hi && random_.chance(80))
        return std::min(fair_share(name, allowed), distribution.window(allowed).hi);

    // Bugs like values that equal another, or miss it by one.
    Number value = absent;
    const bool is_free = distribution.kind != lowest && distribution.kind != highest &&
                         distribution.kind != limits && request_.shape != Shape::styled;
    if (is_free && recent_count_ > 0 && random_.chance(request_.shape == Shape::equal ? 50 : 10)) {
        value = recent_.at(random_.bits() % std::min(recent_count_, recent_.size()));
        value += random_.pick(std::array{0, 0, 0, 1, -1});
    }
    if (!allowed.has(value)) value = distribution.number(allowed, random_);
    return recent_.at(recent_count_++ % recent_.size()) = value;
}

}  // namespace cpkit::format
