// The values of one input, gathered as it is read or made, and the expressions over them.
#pragma once

#include <functional>
#include <map>

#include "checker/standalone/spec/rules.hpp"

namespace standalone {

// A loop's turns are numbered through the whole file, and a name has a value for each turn.
struct Turns {
    std::size_t first;
    std::size_t end;
    std::size_t size() const { return end - first; }
};

class Values {
  public:
    // Only a reader needs to know where each value stands.
    Values(const Rules& tables, bool keeps_places)
        : rules(tables),
          bound(tables.variables.size(), absent),
          uses_(tables.loops.size()),
          turns_(tables.loops.size()),
          values_(tables.names.size()),
          places_(keeps_places ? tables.names.size() : 0),
          summaries_(tables.loops.size()) {
        turns_[0] = 1;
        for (Id name = 0; name < rules.names.size(); ++name) {
            around_.push_back(rules.loops_around(name));
            if (rules.names[name].over != no_id) summaries_[rules.names[name].over].push_back(name);
        }
    }

    const Rules& rules;
    std::vector<Number> bound;  // Each variable's value.
    // Works out a count, while the rules are being checked.
    std::function<Number(Id)> counter;

    // A loop with no count is entered with 0, and grows with each turn.
    void enter(Id loop, std::size_t count) {
        uses_[loop].resize(turn(rules.loops[loop].parent), {turns_[loop], turns_[loop]});
        uses_[loop].push_back({turns_[loop], turns_[loop] + count});
    }
    void begin_turn(Id loop) {
        Turns& use = uses_[loop].back();
        use.end = std::max(use.end, ++turns_[loop]);
        bound[rules.loops[loop].variable] = turns_[loop] - use.first;
    }
    void leave(Id loop, Where where) {
        for (const Id name : summaries_[loop]) set(name, summary(name), where);
        bound[rules.loops[loop].variable] = absent;
    }
    // Forgets the turns from `first` on, with all that is in them.
    void undo(Id loop, std::size_t first) {
        turns_[loop] = first;
        for (Id name = 0; name < values_.size(); ++name) {
            if (rules.names[name].loop == loop && values_[name].size() > first)
                values_[name].resize(first);
        }
        for (Id inner = loop + 1; inner < uses_.size(); ++inner) {
            if (rules.loops[inner].parent == loop) undo_use(inner, first);
        }
    }
    void undo_use(Id loop, std::size_t outer_turn) {
        if (uses_[loop].size() <= outer_turn) return;
        undo(loop, uses_[loop][outer_turn].first);
        uses_[loop].resize(outer_turn);
    }
    void set(Id name, Number value, Where where) {
        const std::size_t now = turn(rules.names[name].loop);
        if (values_[name].size() != now) values_[name].resize(now, absent);
        values_[name].push_back(value);
        if (places_.empty()) return;
        places_[name].resize(now, where);
        places_[name].push_back(where);
    }
    void reserve(Id name, std::size_t count) {
        if (values_[name].empty()) values_[name].reserve(count);
    }

    std::size_t turn(Id loop) const { return turns_[loop] - 1; }
    std::size_t turns_begun(Id loop) const { return turns_[loop]; }
    const Turns& use_in_hand(Id loop) const { return uses_[loop].back(); }
    // Null if the loop has not been entered in that turn of its parent.
    const Turns* use(Id loop, std::size_t outer_turn) const {
        return outer_turn < uses_[loop].size() ? &uses_[loop][outer_turn] : nullptr;
    }
    const std::vector<Id>& around(Id name) const { return around_[name]; }
    Number at(Id name, std::size_t turn) const {
        return turn < values_[name].size() ? values_[name][turn] : absent;
    }
    Where place(Id name, std::size_t turn) const {
        return !places_.empty() && turn < places_[name].size() ? places_[name][turn] : Where{0, 0};
    }

    // The turn that an element's first `levels` indices lead to; no_id if there is none.
    std::size_t locate(const Expression& element, std::size_t levels) {
        std::size_t found = 0;
        for (std::size_t level = 0; level < levels; ++level) {
            const Turns* turns = use(around_[element.of][level], found);
            const Number index = evaluate(element.operands[level]);
            if (turns == nullptr || index < 1 || index > Number(turns->size())) return no_id;
            found = turns->first + static_cast<std::size_t>(index) - 1;
        }
        return found;
    }
    // All the turns that an element with too few indices stands for.
    Turns span(Id id) {
        const Expression& element = rules.expressions[id];
        const std::size_t outer = locate(element, element.operands.size());
        return outer == no_id ? Turns{0, 0} : within(element.of, element.operands.size(), outer);
    }

    // Absent if it needs an element that is.
    Number evaluate(Id id) {
        const Expression& one = rules.expressions[id];
        if (one.op == Op::constant) return one.value;
        if (one.op == Op::variable) return bound[one.of];
        if (one.op == Op::element) return at(one.of, locate(one, one.operands.size()));
        if (one.op == Op::sum) return total(id);
        if (one.op == Op::count) return counter ? counter(id) : absent;
        const Number a = evaluate(one.operands[0]);
        if (a == absent) return absent;
        if (one.op == Op::among) return is_among(a, one) ? 1 : 0;
        const Number b = one.operands.size() > 1 ? evaluate(one.operands[1]) : 0;
        return b == absent ? absent : apply(one.op, a, b);
    }

    // Calls `visit` with each binding of the variables from `next` on, until it returns false.
    template <typename Visit>
    bool for_all(const std::vector<Quantifier>& variables, std::size_t next, Visit&& visit) {
        if (next == variables.size()) return visit();
        const Quantifier& variable = variables[next];
        const Expression& element = rules.expressions[variable.element];
        const Id loop = around_[element.of][variable.level];
        const Turns* turns = use(loop, locate(element, variable.level));
        // A count may promise more turns than a broken input has.
        const std::size_t count = turns ? std::min(turns->end, turns_[loop]) - turns->first : 0;
        for (std::size_t index = 1; index <= count; ++index) {
            bound[variable.variable] = Number(index) - variable.offset;
            if (!for_all(variables, next + 1, visit)) return false;
        }
        return true;
    }

  private:
    Turns within(Id name, std::size_t level, std::size_t outer) const {
        Turns turns{outer, outer + 1};
        for (; level < around_[name].size(); ++level) {
            const Id loop = around_[name][level];
            const auto start = [&](std::size_t at) {
                return at < uses_[loop].size() ? uses_[loop][at].first : turns_[loop];
            };
            turns = {start(turns.first), start(turns.end)};
        }
        return turns;
    }

    Number summary(Id id) const {
        const Name& name = rules.names[id];
        const Turns turns = within(name.source, around_[id].size(), turn(name.loop));
        Number result = name.kind == Name::tally ? 0 : absent;
        for (std::size_t one = turns.first; one < turns.end; ++one) {
            const Number value = at(name.source, one);
            if (name.kind == Name::tally) {
                result += value == name.counted ? 1 : 0;
            } else if (value != absent &&
                       (result == absent || (value > result) == (name.kind == Name::greatest))) {
                result = value;
            }
        }
        return result;
    }

    bool is_among(Number value, const Expression& list) const {
        const auto found =
            std::partition_point(list.operands.begin() + 1, list.operands.end(),
                                 [&](Id one) { return rules.expressions[one].value < value; });
        return found != list.operands.end() && rules.expressions[*found].value == value;
    }

    // It is over the whole file, so it is worked out once, when that is complete.
    Number total(Id id) {
        if (totals_.count(id) != 0) return totals_[id];
        const Expression& one = rules.expressions[id];
        const std::vector<Number> outside = bound;
        Number sum = 0;
        for_all(one.over, 0, [&] {
            const Number term = evaluate(one.operands[0]);
            if (term != absent) sum = plus(sum, term);
            return true;
        });
        bound = outside;
        return totals_[id] = sum;
    }

    std::vector<std::vector<Turns>> uses_;  // By loop, and by its parent's turn.
    std::vector<std::size_t> turns_;        // How many each loop has begun.
    std::vector<std::vector<Number>> values_;
    std::vector<std::vector<Where>> places_;
    std::vector<std::vector<Id>> summaries_;  // By loop.
    std::vector<std::vector<Id>> around_;
    std::map<Id, Number> totals_;
};

}  // namespace standalone
