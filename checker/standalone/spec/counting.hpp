// Works out count(...) and any(...), over values that no longer change.
#pragma once

#include "checker/standalone/spec/values.hpp"

namespace standalone {

// Of a counted comparison, the only side that varies as it is counted; no_id if there is none.
inline Id varying_side(const Rules& rules, const Rule& counted) {
    const Expression& test = rules.expressions[counted.operands[0]];
    if (counted.kind != Rule::holds || test.op < Op::less || test.op > Op::unequal) return no_id;
    const bool left = rules.varies_over(test.operands[0], counted.over);
    if (left == rules.varies_over(test.operands[1], counted.over)) return no_id;
    return test.operands[left ? 0 : 1];
}

class Counter {
  public:
    explicit Counter(Values& values) : values_(values), rules_(values.rules) {}

    // `truth` gives 1, 0 or absent for a rule, with the variables as they are bound.
    template <typename Truth>
    Number count(Id id, const Truth& truth) {
        const Expression& one = rules_.expressions[id];
        std::vector<Number> outside;
        outside.reserve(one.operands.size());
        for (const Id operand : one.operands) outside.push_back(values_.evaluate(operand));
        if (std::count(outside.begin(), outside.end(), absent) > 0) return absent;
        Memory& memory = memories_[id];
        if (memory.outside == outside) return memory.count;

        const Rule& counted = rules_.counted[one.of];
        const std::vector<Number> bound = values_.bound;
        const Id side = varying_side(rules_, counted);
        const bool may_look_up = side != no_id && is_sorted_for(side, counted, memory);
        memory.count = may_look_up ? look_up(side, counted, memory.sorted) : go_through(one, truth);
        // A list that the line's form lacks.
        if (outside[0] > 0 && outside[0] < endless &&
            values_.for_all(counted.over, 0, [] { return false; }))
            memory.count = absent;
        values_.bound = bound;
        memory.outside = std::move(outside);
        return memory.count;
    }

  private:
    struct Memory {
        std::vector<Number> outside;  // The operands' values when it was last asked.
        Number count = 0;
        std::vector<Number> context;  // Those of the variables that choose the list.
        bool is_sorted = false;
        std::vector<Number> sorted;
    };

    template <typename Truth>
    Number go_through(const Expression& one, const Truth& truth) {
        const Rule& counted = rules_.counted[one.of];
        if (counted.over.empty()) return truth(counted);
        Number count = 0;
        values_.for_all(counted.over, 0, [&] {
            count += truth(counted) == 1 ? 1 : 0;
            return one.value == 0 || count == 0;
        });
        return count;
    }

    void add_context(Id id, const Rule& counted, std::vector<Number>& context) const {
        const Expression& one = rules_.expressions[id];
        if (one.op == Op::variable && !rules_.varies_over(id, counted.over))
            context.push_back(values_.bound[one.of]);
        for (const Id operand : one.operands) add_context(operand, counted, context);
    }

    // A list that is asked about again is sorted, so that count(a[j] == a[i]) is not quadratic.
    bool is_sorted_for(Id side, const Rule& counted, Memory& memory) {
        std::vector<Number> context;
        add_context(side, counted, context);
        if (memory.outside.empty() || context != memory.context) {
            memory.context = std::move(context);
            return memory.is_sorted = false;
        }
        if (memory.is_sorted) return true;
        memory.sorted.clear();
        values_.for_all(counted.over, 0, [&] {
            const Number value = values_.evaluate(side);
            if (value != absent) memory.sorted.push_back(value);
            return true;
        });
        std::sort(memory.sorted.begin(), memory.sorted.end());
        return memory.is_sorted = true;
    }

    Number look_up(Id side, const Rule& counted, const std::vector<Number>& sorted) {
        const Expression& test = rules_.expressions[counted.operands[0]];
        const bool is_left = test.operands[0] == side;
        const Number other = values_.evaluate(test.operands[is_left ? 1 : 0]);
        if (other == absent) return 0;
        const auto same = std::equal_range(sorted.begin(), sorted.end(), other);
        const Number below = same.first - sorted.begin(), above = sorted.end() - same.second;
        return apply(test.op, 0, 0) * (same.second - same.first) +
               apply(test.op, 0, 1) * (is_left ? below : above) +
               apply(test.op, 1, 0) * (is_left ? above : below);
    }

    Values& values_;
    const Rules& rules_;
    std::map<Id, Memory> memories_;
};

}  // namespace standalone
