// Edits that add a statement which a C or C++ program has left out.

#include "checker/base/pattern.hpp"
#include "checker/source/edits/editor.hpp"
#include "checker/source/edits/layout.hpp"

namespace cpkit::code {
namespace {

/// It goes after a statement that names the variable, {0}.
struct UsualStep {
    std::string_view families;  ///< Of the variable's type.
    std::string_view text;
    double weight;
    std::string_view after{};  ///< A word that the statement must have too.
};

// clang-format off
constexpr std::array<UsualStep, 11> usual_steps{{
    {" vector string deque ", "sort({0}.begin(), {0}.end());", 0.12},
    {" vector ", "sort({0}.rbegin(), {0}.rend());", 0.04},
    {" vector string deque ", "reverse({0}.begin(), {0}.end());", 0.05},
    {" vector ", "{0}.erase(unique({0}.begin(), {0}.end()), {0}.end());", 0.1, "sort"},
    {" vector string deque ", "{0}.pop_back();", 0.03},
    {" vector string deque ", "{0}.pop_back();", 0.15, "back"},
    {" deque ", "{0}.pop_front();", 0.15},
    {" queue stack priority_queue ", "{0}.pop();", 0.15},
    {" vector string deque set multiset map unordered_map unordered_set ", "{0}.clear();", 0.02},
    {" number ", "{0}--;", 0.2, "cin"},
    {" number ", "{0}--;", 0.2, "scanf"}}};
// clang-format on

/// The variables that a range names, and that are still known after it.
std::vector<const Variable*> variables_in(const Editor& editor, Range range) {
    constexpr std::size_t most = 8;
    const Outline& code = editor.code;
    std::vector<const Variable*> found;
    for (std::size_t at = range.first; at < range.end && found.size() < most; ++at) {
        const Variable* one = code.is_name(at) ? code.variable(code.word(at), range.end) : nullptr;
        if (one != nullptr && !one->type.empty() && std::ranges::count(found, one) == 0 &&
            !code.mentions(code.statements[one->statement].head, {"const", "constexpr"}))
            found.push_back(one);
    }
    return found;
}

class StepAdder {
  public:
    explicit StepAdder(Editor& editor)
        : editor_(editor),
          code_(editor.code),
          own_(editor.statement()),
          named_(variables_in(editor, own_.whole())) {}

    void run() {
        add_usual_steps();
        if (own_.kind == Statement::Kind::declaration) add_reading();
        if (reads_input(code_, own_)) order_what_is_read();
        if (own_.kind == Statement::Kind::simple) add_mirror();
        add_unused_merge();
        add_copies();
        restore_comments();
    }

  private:
    void add(std::string_view text, double weight) {
        editor_.add({put_next(code_, own_, text)}, own_.end - 1, weight, subjects::missing_step);
    }

    bool is_number(const Variable* variable) const {
        return editor_.values.sort_of(*variable) == Sort::number;
    }

    /// Unless it holds a type of the program's own that has no order.
    bool can_be_sorted(const Variable& variable) const {
        const std::vector<std::string_view> words = editor_.widths.words_of(variable.type);
        return std::ranges::none_of(words, [&](std::string_view word) {
            return word.starts_with("modint") ||
                   (contains(code_.source, fmt::format("struct {} ", word)) &&
                    !contains(code_.source, fmt::format("operator<(const {}", word)));
        });
    }

    void add_usual_steps() {
        for (const Variable* variable : named_) {
            const std::string family = fmt::format(
                " {} ", is_number(variable) ? "number" : editor_.values.family_of(*variable));
            for (const UsualStep& step : usual_steps) {
                const bool compares =
                    contains(step.text, "sort(") || contains(step.text, "unique(");
                if (compares && !can_be_sorted(*variable)) continue;
                if (contains(step.families, family) &&
                    (is_number(variable) || editor_.hints.is_cpp) &&
                    (step.after.empty() || code_.mentions(own_.head, {step.after})))
                    add(fmt::format(fmt::runtime(step.text), code_.word(variable->token)),
                        step.weight);
            }
        }
    }

    void add_reading() {
        for (const Variable* variable : named_) {
            const std::string_view name = code_.word(variable->token);
            bool is_read = false;
            bool is_set = false;
            for (std::size_t at = variable->token; at < code_.tokens.size(); ++at) {
                if (code_.word(at) != name) continue;
                is_read = is_read || code_.word(at - 1) == ">>";
                is_set = is_set || code_.word(at - 1) == "&" ||
                         is_one_of(code_.word(at + 1), {"=", "+=", "++"});
            }
            if (variable->statement == editor_.index && !variable->has_value && !is_read &&
                contains(code_.source, "cin") && editor_.values.dimensions(*variable) == 0)
                add(fmt::format("cin >> {};", name), is_set || !is_number(variable) ? 0.3 : 4);
        }
    }

    void order_what_is_read() {
        std::vector<std::string_view> names;
        for (const Variable* variable : named_) {
            if (is_number(variable)) names.push_back(code_.word(variable->token));
        }
        for (std::size_t i = 0; i + 1 < names.size() && editor_.hints.is_cpp; ++i) {
            add(fmt::format("if ({0} > {1}) swap({0}, {1});", names[i], names[i + 1]), 0.06);
            add(fmt::format("{}--, {}--;", names[i], names[i + 1]), 0.1);
        }
    }

    /// The same with two variables exchanged, as the way back along an edge is.
    void add_mirror() {
        if (!code_.mentions(own_.head, {"["}) || prints(code_, own_) || reads_input(code_, own_))
            return;
        for (const Variable* first : named_) {
            for (const Variable* second : named_) {
                if (first >= second || first->statement != second->statement ||
                    editor_.values.sort_of(*first) != editor_.values.sort_of(*second))
                    continue;
                std::vector<Splice> swaps;
                const std::string_view a = code_.word(first->token);
                const std::string_view b = code_.word(second->token);
                for (std::size_t at = own_.head.first; at < own_.head.end; ++at) {
                    if (code_.word(at) == a || code_.word(at) == b)
                        swaps.push_back({code_.offset(at) - code_.offset(own_.head.first),
                                         code_.word(at).size(),
                                         std::string(code_.word(at) == a ? b : a)});
                }
                add(spliced(code_.text(own_.head), swaps), 0.2);
            }
        }
    }

    /// Two ends are asked whether they are joined, and are never joined.
    void add_unused_merge() {
        const std::size_t end = own_.head.end;
        for (std::size_t at = own_.head.first; at < end; ++at) {
            if (code_.word(at) != "same" || code_.word(at - 1) != "." || code_.word(at + 1) != "(")
                continue;
            for (const char* name : {"merge", "unite"})
                add(fmt::format("{}.{}{};", code_.word(at - 2), name,
                                code_.text({at + 1, code_.after(at + 1)})),
                    0.2);
        }
    }

    /// What one branch does, another often has to do too.
    void add_copies() {
        constexpr std::size_t reach = 150;
        constexpr std::size_t longest = 24;
        // What a loop does when a run of values ends, it often leaves undone for the last.
        const bool is_loop = own_.kind == Statement::Kind::loop;
        if (code_.word(own_.end) != "}" && !is_loop) return;
        for (const Statement& other : code_.statements) {
            const Range head = other.head;
            if (other.kind != Statement::Kind::simple || !other.runs ||
                other.parent == own_.parent || head.size() > longest ||
                head.first + reach < own_.end || head.first > own_.end + reach ||
                reads_input(code_, other) || code_.mentions(head, {"return", "break", "continue"}))
                continue;
            bool is_known = code_.word(own_.end) == "}" || own_.whole().holds(head.first);
            for (std::size_t at = head.first; at < head.end; ++at)
                is_known = is_known && (code_.variable(code_.word(at), at) == nullptr ||
                                        code_.variable(code_.word(at), own_.end) != nullptr);
            if (!is_known) continue;
            add(code_.text(head), is_loop && own_.whole().holds(head.first) ? 0.08 : 0.02);
            // Or it has to undo it.
            if (head.size() == 3 && code_.mentions(head, {"++"}))
                add(replace_all(code_.text(head), "++", "--"), 0.06);
        }
    }

    /// A statement that was put out of action, just below this one.
    void restore_comments() {
        static const Pattern statement(R"(\s*//\s*([A-Za-z_][ -~]*;)\s*)");
        if (own_.end >= code_.tokens.size() || !has_room_around(code_, own_)) return;
        const std::size_t start = code_.end_offset(own_.end - 1);
        for (const std::string_view line :
             split_lines(code_.source.substr(start, code_.offset(own_.end) - start))) {
            const auto match = statement.whole(line);
            if (match && !contains(line, "cout") && !contains(line, "cerr") &&
                !contains(line, "print"))
                add((*match)[1], 0.15);
        }
    }

    Editor& editor_;
    const Outline& code_;
    const Statement& own_;
    std::vector<const Variable*> named_;
};

}  // namespace

void add_missing_steps(Editor& editor) {
    const Outline& code = editor.code;
    const Statement& own = editor.statement();
    const bool may_be_followed = has_room_around(code, own) ? !continues_branch(code, own.end)
                                                            : own.kind == Statement::Kind::simple;
    if (own.runs && !own.head.empty() && may_be_followed &&
        !is_one_of(code.word(own.head.first), {"return", "break", "continue"}))
        StepAdder(editor).run();
}

}  // namespace cpkit::code
