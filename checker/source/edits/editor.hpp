#pragma once

#include <fmt/format.h>

#include <map>

#include "checker/base/text.hpp"
#include "checker/source/edits/pitfalls.hpp"
#include "checker/source/outline/expression.hpp"
#include "checker/source/outline/values.hpp"

namespace cpkit::code {

/// Collects edits, and knows the statement and the part of it that are being edited.
class Editor {
  public:
    Editor(const Outline& outline, const EditHints& edit_hints);

    const Outline& code;
    const EditHints& hints;
    const Values values;
    const Widths& widths;
    const std::vector<Pitfall> pitfalls;
    std::vector<Edit> edits;
    std::size_t index = none;  ///< Of the statement.
    const Part* part = nullptr;
    std::vector<Expression> nodes;
    /// The program's own whole numbers, then the spec's.
    std::vector<std::int64_t> constants;
    /// How the program writes each modulus that it has, or else the usual ones if they may matter.
    std::vector<std::string> moduli;

    void enter(std::size_t statement_index) { index = statement_index; }
    void enter(const Part& next);
    const Statement& statement() const { return code.statements[index]; }
    /// The innermost that holds it; `none` if there is none.
    std::size_t statement_at(std::size_t token) const { return owners_[token]; }
    bool is_python() const { return code.is_python(); }
    /// Whether expressions are built from the values in scope as the program runs, so that there is
    /// no need to guess at them.
    bool has_sites() const { return code.syntax == Syntax::c; }
    bool is_java() const { return code.syntax == Syntax::java; }

    std::string text(const Expression& node) const { return std::string(code.text(node.tokens)); }
    /// In brackets, if it binds looser than `least`.
    std::string text(const Expression& node, Binding least) const;
    const Expression& child(const Expression& node, std::size_t i) const {
        return nodes[node.children[i]];
    }
    const Expression& last_child(const Expression& node) const {
        return nodes[node.children.back()];
    }
    /// One of the kind `other` stands above the root.
    const Expression& parent(const Expression& node) const;
    std::string_view sign(const Expression& node) const { return code.word(node.sign); }
    /// The last name of what a call calls; empty for any other node.
    std::string_view callee(const Expression& node) const;
    bool is_first_child(const Expression& node) const;
    /// Whether it is assigned to.
    bool is_target(const Expression& node) const;
    /// Whether any other expression could stand in its place.
    bool is_value(const Expression& node) const;
    Sort sort(const Expression& node) const { return values.sort_of(nodes, node); }
    bool may_be(Sort wanted, const Expression& node) const;
    /// The variables known at a token that may be of that sort, the nearest first.
    std::vector<std::string> variables_near(std::size_t token, Sort wanted, std::size_t most) const;
    /// Whether the token is in the variable's own first value.
    bool is_being_declared(const Variable& variable, std::size_t token) const;
    /// The statement that leaves a function with no result, or the program; else empty.
    std::string way_out() const;
    /// How the language calls max, min or abs; empty if it cannot.
    std::string math(std::string_view function) const;
    /// A call of max or min. C++ takes two values only if they have one type.
    std::string choice(std::string_view function, std::string first,
                       const Expression& second) const;

    /// What binds looser needs brackets to stand in the node's place.
    Binding least_binding(const Expression& node) const;
    Splice splice(Range range, std::string text) const;
    /// `subject` is one of `subjects`, here and below.
    Edit& add(std::vector<Splice> splices, std::size_t token, double weight,
              const Message& subject);
    Edit& replace(Range range, std::string text, double weight, const Message& subject);
    /// The new text binds as `binding` says, and gets brackets where its place needs them.
    Edit& replace(const Expression& node, const std::string& text, Binding binding, double weight,
                  const Message& subject);
    /// Leaves only a piece of the node.
    void reduce(const Expression& node, const Expression& piece, double weight,
                const Message& subject) {
        replace(node, text(piece), piece.binding, weight, subject);
    }
    /// `pattern` has {} for the node, and binds as tightly as a call.
    Edit& wrap(const Expression& node, std::string_view pattern, double weight,
               const Message& subject);
    void exchange(const Expression& first, const Expression& second, double weight,
                  const Message& subject);

  private:
    void find_constants();

    std::vector<std::size_t> owners_;
};

// The families of edits.
void edit_token(Editor& editor, std::size_t token);
void edit_number(Editor& editor, const Expression& node);
void edit_arithmetic(Editor& editor, const Expression& node);
void edit_condition(Editor& editor, const Expression& node);
void edit_variable(Editor& editor, const Expression& node);
void edit_text(Editor& editor, const Expression& node);
void edit_python_idiom(Editor& editor, const Expression& node);
void edit_cast(Editor& editor, const Expression& node);
void edit_container_call(Editor& editor, const Expression& node);
void edit_size(Editor& editor, const Variable& variable);
void edit_declarations(Editor& editor);
void edit_statement(Editor& editor);
void add_guards(Editor& editor);
void add_missing_steps(Editor& editor);
void edit_loop(Editor& editor);
void edit_output(Editor& editor);
void edit_whole_program(Editor& editor);

/// Removes the start that the two share, then the end. Returns the length of that start.
std::size_t drop_shared_ends(std::string_view& a, std::string_view& b);

/// How many digits follow the first decimal point in `text`.
std::size_t decimals_in(std::string_view text);

}  // namespace cpkit::code
