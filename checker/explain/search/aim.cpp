#include "checker/explain/search/aim.hpp"

#include <fmt/format.h>

#include "checker/base/text.hpp"
#include "checker/explain/search/hole_trials.hpp"

namespace cpkit {
namespace aiming {
namespace {

using code::Binding;
using protocol::Formula;
using Sign = Formula::Sign;
using Kind = Site::Hole::Kind;

/// A formula, with how likely a student is to have meant it.
struct Candidate {
    Formula formula;
    double weight = 1;
    bool is_near = false;
    bool is_character = false;

    bool is_constant() const {
        return formula.size == 1 && formula.steps[0].sign == Sign::constant;
    }
    std::int64_t number() const { return formula.steps[0].number; }
};

Candidate constant(std::int64_t number, double weight, bool is_character = false) {
    return {{{{{Sign::constant, number}}}, 1}, weight, false, is_character};
}

Candidate combined(Candidate a, Sign sign, const Candidate& b, double weight) {
    Formula& all = a.formula;
    std::ranges::copy(std::span(b.formula.steps).first(b.formula.size), &all.steps[all.size]);
    all.size += b.formula.size;
    all.steps[all.size++] = {sign, 0};
    return {all, a.weight * b.weight * weight, a.is_near || b.is_near,
            a.is_character || b.is_character};
}

struct Operation {
    Sign sign;
    std::string_view text;
    Binding binding;
    double weight;
    bool commutes = false;
};
constexpr std::array<Operation, 15> operations{{{Sign::plus, "+", Binding::sum, 0.6, true},
                                                {Sign::minus, "-", Binding::sum, 0.6},
                                                {Sign::times, "*", Binding::product, 0.45, true},
                                                {Sign::over, "/", Binding::product, 0.35},
                                                {Sign::remainder, "%", Binding::product, 0.3},
                                                {Sign::least, "min", Binding::atom, 0.4, true},
                                                {Sign::most, "max", Binding::atom, 0.4, true},
                                                {Sign::equal, "==", Binding::comparison, 1},
                                                {Sign::unequal, "!=", Binding::comparison, 1},
                                                {Sign::less, "<", Binding::comparison, 0.95},
                                                {Sign::greater, ">", Binding::comparison, 0.95},
                                                {Sign::at_most, "<=", Binding::comparison, 0.9},
                                                {Sign::at_least, ">=", Binding::comparison, 0.9},
                                                {Sign::either, "||", Binding::either, 1},
                                                {Sign::both, "&&", Binding::both, 1}}};
constexpr auto four_rules = std::span(operations).first(4);
constexpr auto comparisons = std::span(operations).subspan(7, 6);

struct Written {
    std::string text;
    Binding binding = Binding::atom;

    std::string within(Binding least) const { return binding < least ? "(" + text + ")" : text; }
};

Written written(const Candidate& candidate, const Site& site, const Site::Hole& hole) {
    std::vector<Written> stack;
    const Formula& formula = candidate.formula;
    for (const auto& [sign, number] : std::span(formula.steps).first(formula.size)) {
        if (sign == Sign::value) {
            stack.push_back(number == 0
                                ? Written{hole.own, hole.binding}
                                : Written{site.terms[static_cast<std::size_t>(number - 1)].text});
        } else if (sign == Sign::constant) {
            const bool is_letter = candidate.is_character && number > ' ';
            stack.push_back({is_letter ? fmt::format("'{}'", static_cast<char>(number))
                                       : std::to_string(number),
                             number < 0 ? Binding::sum : Binding::atom});
        } else {
            const Operation& operation = *std::ranges::find(operations, sign, &Operation::sign);
            const Written b = std::move(stack.back());
            stack.pop_back();
            const Written& a = stack.back();
            const Binding binding = operation.binding;
            const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
            stack.back() = {
                binding == Binding::atom
                    ? fmt::format("std::{}<long long>({}, {})", operation.text, a.text, b.text)
                    : fmt::format("{} {} {}", a.within(binding), operation.text, b.within(tighter)),
                binding};
        }
    }
    return stack.back();
}

class Aim {
  public:
    Aim(const Site& site, const Site::Hole& hole, const Target& target)
        : site_(site),
          hole_(hole),
          target_(target),
          trials_(site, hole, target),
          own_{{{{{Sign::value, 0}}}, 1}, 1.3, true, hole.is_character},
          arithmetic_(std::span(operations).first(target.is_cpp ? 7 : 5)) {
        for (std::size_t i = 1; i <= site.terms.size(); ++i) {
            const Site::Term& term = site.terms[i - 1];
            const auto is_told = [&](HoleTrials::Row row) {
                return row[i] > protocol::unknown_value;
            };
            if (term.text != hole.own && std::ranges::any_of(trials_.first_rows(), is_told))
                terms_.push_back({{{{{Sign::value, static_cast<std::int64_t>(i)}}}, 1},
                                  term.is_near ? 1 : 0.6,
                                  term.is_near,
                                  term.is_character});
        }
    }

    void run(Length length) {
        if (trials_.first_rows().empty()) return;
        const bool is_truth = hole_.kind == Kind::truth || hole_.kind == Kind::guard;
        if (length == Length::short_ones) {
            is_truth ? build_conditions() : hole_.is_character ? build_letters() : build_short();
        } else if (hole_.kind == Kind::guard) {
            build_double_guards();
        } else if (!is_truth && !hole_.is_character && hole_.kind != Kind::operand) {
            build_long();
        }
    }

    void give(std::vector<AimedEdit>& edits) {
        constexpr std::size_t most_edits = 12;
        constexpr std::size_t most_alike = 2;
        std::ranges::stable_sort(right_, std::greater(),
                                 [](const auto& one) { return one.first.weight; });
        std::multiset<std::uint64_t> effects;
        for (const auto& [candidate, effect] : right_) {
            if (effects.size() == most_edits || effects.count(effect) == most_alike) continue;
            effects.insert(effect);
            edits.push_back(edit_for(candidate));
        }
        if (right_.empty() && nearest_) edits.push_back(edit_for(*nearest_));
    }

  private:
    AimedEdit edit_for(const Candidate& candidate) const {
        const Written expression = written(candidate, site_, hole_);
        Edit edit{
            {}, hole_.line, site_.probe.statement, weight_of(candidate), &subject_of(candidate)};
        for (const auto& [place, least] : hole_.places) {
            Splice& splice = edit.splices.emplace_back(place);
            splice.text.replace(splice.text.find("{}"), 2, expression.within(least));
        }
        return {std::move(edit), {hole_.pieces, candidate.formula}};
    }

    double weight_of(const Candidate& candidate) const {
        const double of_kind = hole_.kind == Kind::operand   ? 0.015
                               : hole_.kind == Kind::setting ? 0.012
                                                             : 0.04;
        return of_kind * hole_.weight * candidate.weight;
    }

    const Message& subject_of(const Candidate& candidate) const {
        if (hole_.kind == Kind::guard || hole_.kind == Kind::setting) return subjects::missing_step;
        if (hole_.kind == Kind::truth)
            return candidate.formula.steps[0].number == 0 ? subjects::missed_by_condition
                                                          : subjects::condition;
        if (hole_.is_bound) return subjects::bound;
        return candidate.formula.size == 1 ? subjects::value : subjects::calculation;
    }

    void consider(const Candidate& candidate) {
        constexpr std::size_t least_to_tell = 5;
        const auto [passed, effect] = trials_.judge(candidate.formula);
        if (passed == target_.examples.size()) {
            right_.emplace_back(candidate, effect);
        } else if (passed >= least_to_tell &&
                   (!nearest_ || std::pair(passed, candidate.weight) >
                                     std::pair(nearest_passed_, nearest_->weight))) {
            nearest_ = candidate;
            nearest_passed_ = passed;
        }
    }

    /// There may not be runs for all.
    void consider_likeliest_first(std::vector<Candidate> all) {
        std::ranges::stable_sort(all, std::greater(), &Candidate::weight);
        for (const Candidate& candidate : all) consider(candidate);
    }

    std::vector<Candidate> tests() const {
        // No other number is compared with, so that no fix tests for a particular input.
        std::vector<Candidate> constants{constant(0, 1), constant(1, 0.7), constant(-1, 0.5)};
        for (const char letter : target_.characters)
            constants.push_back(constant(letter, 1.3, true));
        std::vector<Candidate> all;
        const auto compare = [&](const Candidate& a, const Candidate& b) {
            for (const Operation& comparison : comparisons) {
                const bool orders = comparison.weight < 1;
                if (a.is_character == b.is_character)
                    all.push_back(
                        combined(a, comparison.sign, b,
                                 comparison.weight * (orders && a.is_character ? 0.3 : 1)));
            }
        };
        for (const Candidate& a : terms_) {
            compare(combined(a, Sign::remainder, constant(2, 1), 0.8), constants.front());
            for (const Candidate& b : constants) compare(a, b);
            for (const Candidate& b : terms_) {
                if (a.number() < b.number()) compare(a, b);
            }
        }
        return all;
    }

    void build_conditions() {
        std::vector<Candidate> all;
        for (const Candidate& test : tests()) {
            if (hole_.kind == Kind::guard || test.is_near) all.push_back(test);
            if (hole_.kind == Kind::guard) continue;
            for (const Sign sign : {Sign::either, Sign::both})
                all.push_back(combined(own_, sign, test, 0.8));
        }
        consider_likeliest_first(std::move(all));
    }

    /// The same test of two values, such as l > 0 && r > 0.
    void build_double_guards() {
        std::vector<Candidate> all;
        const auto test = [](const Candidate& term, Sign sign) {
            return combined(term, sign, constant(0, 1), 1);
        };
        for (const Candidate& a : terms_) {
            for (const Candidate& b : terms_) {
                if (a.number() >= b.number() || a.is_character || b.is_character) continue;
                all.push_back(
                    combined(test(a, Sign::greater), Sign::both, test(b, Sign::greater), 0.5));
                for (const Sign sign : {Sign::equal, Sign::less})
                    all.push_back(combined(test(a, sign), Sign::either, test(b, sign), 0.5));
            }
        }
        consider_likeliest_first(std::move(all));
    }

    void build_letters() {
        std::vector<Candidate> all;
        std::ranges::copy_if(terms_, std::back_inserter(all), &Candidate::is_character);
        for (const char letter : target_.characters)
            all.push_back(constant(letter, hole_.is_literal ? 3 : 0.5, true));
        consider_likeliest_first(std::move(all));
    }

    /// The terms that are numbers, and the constants that any program may need.
    std::vector<Candidate> operands() const {
        std::vector<Candidate> all;
        std::ranges::remove_copy_if(terms_, std::back_inserter(all), &Candidate::is_character);
        all.insert(all.end(), {constant(1, 0.9), constant(2, 0.6)});
        return all;
    }

    void add_constants(std::vector<Candidate>& all) {
        all.insert(all.end(), {constant(0, 0.8), constant(-1, 0.3)});
        if (hole_.kind == Kind::setting || !(hole_.is_literal || hole_.is_bound)) return;
        for (const std::int64_t number : {10, 26}) all.push_back(constant(number, 0.4));
        for (const std::int64_t number : target_.constants) all.push_back(constant(number, 0.4));
        // From one failure alone, it would be fitted to that.
        const auto failures = std::ranges::count(target_.examples, false, &Observed::is_right);
        if (const auto solved = hole_.is_literal && failures > 2 ? trials_.solve() : std::nullopt)
            all.push_back(constant(*solved, 2));
    }

    void build_short() {
        std::vector<Candidate> all = operands();
        for (const Candidate& other : hole_.is_literal ? std::vector<Candidate>{} : operands()) {
            for (const Operation& operation : arithmetic_) {
                all.push_back(combined(own_, operation.sign, other, operation.weight));
                if (!operation.commutes)
                    all.push_back(combined(other, operation.sign, own_, operation.weight / 3));
            }
        }
        if (!hole_.is_literal && hole_.kind != Kind::operand) {
            all.push_back(combined(constant(0, 1), Sign::minus, own_, 0.3));
            all.push_back(combined(own_, Sign::unequal, constant(0, 1), 0.2));
            for (const std::int64_t modulus : {10, 24, 26, 360})
                all.push_back(combined(own_, Sign::remainder, constant(modulus, 1), 0.15));
            if (target_.is_cpp) all.push_back(combined(own_, Sign::most, constant(0, 1), 0.4));
        }
        add_constants(all);
        consider_likeliest_first(std::move(all));
    }

    /// Of two operands, neither of them the hole's own value.
    std::vector<Candidate> pairs() const {
        const std::vector<Candidate> all = operands();
        std::vector<Candidate> found;
        for (const Candidate& a : all) {
            for (const Candidate& b : all) {
                for (const Operation& operation : arithmetic_) {
                    if ((a.is_constant() && b.is_constant()) || (operation.commutes && &a > &b) ||
                        (&a == &b && operation.sign != Sign::times))
                        continue;
                    found.push_back(combined(a, operation.sign, b, operation.weight / 2));
                }
            }
        }
        std::ranges::stable_sort(found, std::greater(), &Candidate::weight);
        return found;
    }

    void build_long() {
        constexpr std::size_t most_to_extend = 400;
        std::vector<Candidate> all = pairs();
        for (const Candidate& pair : all) {
            if (pair.is_near && hole_.kind != Kind::setting) consider(pair);
        }
        if (hole_.kind == Kind::number) return;
        // There are too many of three operands to run, unless the output says what is wanted, or
        // they have few values.
        const bool runs_once = trials_.first_rows().size() == 1;
        const auto try_long = [&](Candidate candidate) {
            const bool is_aimed = trials_.is_aimed(candidate.formula);
            candidate.weight *= is_aimed ? 3 : 1;
            if (is_aimed || runs_once) consider(candidate);
        };
        for (const Candidate& pair : all) {
            for (const Operation& operation : arithmetic_) {
                const Candidate whole = combined(own_, operation.sign, pair, operation.weight);
                operation.binding == Binding::atom ? consider(whole) : try_long(whole);
            }
        }
        if (!runs_once || hole_.kind == Kind::setting) return;
        all.resize(std::min(all.size(), most_to_extend));
        const std::vector<Candidate> thirds = operands();
        for (const Candidate& pair : all) {
            for (const Candidate& third : thirds) {
                for (const Operation& operation : four_rules)
                    try_long(combined(pair, operation.sign, third, operation.weight));
                try_long(combined(third, Sign::minus, pair, four_rules[1].weight));
            }
        }
    }

    const Site& site_;
    const Site::Hole& hole_;
    const Target& target_;
    HoleTrials trials_;
    Candidate own_;
    std::span<const Operation> arithmetic_;
    std::vector<Candidate> terms_;
    std::vector<std::pair<Candidate, std::uint64_t>> right_;  ///< Each with its effect.
    std::optional<Candidate> nearest_;
    std::size_t nearest_passed_ = 0;
};

}  // namespace
}  // namespace aiming

std::vector<AimedEdit> aim_at(const Site& site, Length length, const Target& target) {
    std::vector<AimedEdit> edits;
    for (const Site::Hole& hole : site.holes) {
        aiming::Aim aim(site, hole, target);
        aim.run(length);
        aim.give(edits);
    }
    return edits;
}

std::string characters_of(const code::Outline& outline,
                          const std::vector<const Observed*>& examples) {
    constexpr std::size_t most = 10;
    constexpr std::size_t longest_read = 200;
    std::string all;
    const auto note = [&](char c) {
        if (all.size() < most && c > ' ' && c != '\'' && c != '\\' && all.find(c) == code::none)
            all += c;
    };
    for (const Token& token : outline.tokens) {
        if (token.text.size() == 3 && token.text[0] == '\'') note(token.text[1]);
    }
    note('0');
    // A capital is most often a mark, and a small letter one of many.
    for (const Observed* one : examples) {
        for (const char c : std::string_view(one->example.input).substr(0, longest_read)) {
            if (std::islower(static_cast<unsigned char>(c)) == 0 && (c < '0' || c > '9')) note(c);
        }
    }
    return all;
}

}  // namespace cpkit
