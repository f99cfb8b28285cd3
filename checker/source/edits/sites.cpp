#include "checker/source/edits/sites.hpp"

#include <numeric>

#include "checker/source/edits/editor.hpp"
#include "checker/source/edits/layout.hpp"

namespace cpkit {
namespace code {
namespace {

using Hole = Site::Hole;

constexpr std::size_t most_pieces = 48;

class SiteFinder {
  public:
    explicit SiteFinder(Editor& editor) : editor_(editor), code_(editor.code) {}

    std::vector<Site> sites;

    void look_at_statement() {
        const Statement& own = editor_.statement();
        if (!own.runs || own.head.empty()) return;
        look_at_gaps();
        if (reads_input(code_, own)) return;
        for (const Part& part : own.parts) {
            const bool is_reference = part.role == Part::Role::value && part.type.empty() &&
                                      code_.word(part.tokens.first - 1) == "=";
            if (part.runs() && part.role != Part::Role::step && !is_reference) look_at(part);
        }
    }

  private:
    std::optional<Hole::Kind> kind_of(const Expression& node) const {
        using enum Expression::Kind;
        const Expression& above = editor_.parent(node);
        const std::string_view sign = editor_.sign(above);
        if ((node.parent == none && editor_.part->role == Part::Role::condition) ||
            above.binding == Binding::either || above.binding == Binding::both)
            return Hole::Kind::truth;
        if (!editor_.is_value(node) || (node.kind == group && node.parent != none) ||
            (editor_.is_first_child(node) && (above.kind == index || above.kind == member)) ||
            above.kind == member || editor_.callee(above) == "swap" ||
            editor_.callee(above) == "sizeof")
            return std::nullopt;
        const bool is_choice = is_one_of(editor_.callee(above), {"chmax", "chmin"});
        if (is_choice && &editor_.child(above, 1) == &node) return std::nullopt;
        const bool is_printed = sign == "<<" && prints(code_, editor_.statement()) &&
                                editor_.sort(above) == Sort::other;
        const bool is_whole = node.parent == none || above.binding == Binding::assignment ||
                              sign == "return" || above.binding == Binding::keyword || is_printed ||
                              is_choice || is_one_of(editor_.callee(above), {"print", "printf"});
        if (editor_.sort(node) == Sort::truth && is_whole) return Hole::Kind::truth;
        if (!editor_.may_be(Sort::number, node) || (node.kind == text && is_printed) ||
            editor_.widths.of(editor_.nodes, node) == Width::real)
            return std::nullopt;
        if (is_whole) return Hole::Kind::result;
        const bool is_operand =
            above.kind == prefix || (above.kind == binary && above.binding != Binding::comparison);
        return is_operand ? Hole::Kind::operand : Hole::Kind::number;
    }

    Hole hole_for(const Expression& node, Hole::Kind kind, std::size_t piece) const {
        const Statement& own = editor_.statement();
        const bool is_whole_bound = node.parent == none ? editor_.part->role == Part::Role::value
                                                        : editor_.parent(node).parent == none &&
                                                              !editor_.is_first_child(node);
        const bool is_size = own.kind == Statement::Kind::declaration && node.parent == none &&
                             code_.word(node.tokens.first - 1) == "(";
        return {
            kind,
            std::uint64_t{1} << piece,
            {{editor_.splice(node.tokens, "{}"), editor_.least_binding(node)}},
            code_.line(node.tokens.first),
            editor_.text(node),
            node.binding,
            node.kind == Expression::Kind::text ||
                (kind != Hole::Kind::truth && node.binding == Binding::atom &&
                 node.kind != Expression::Kind::call &&
                 editor_.widths.of(editor_.nodes, node) == Width::text),
            node.kind == Expression::Kind::number || node.kind == Expression::Kind::text,
            is_size || (own.kind == Statement::Kind::loop && is_whole_bound),
            // What is wrong with a variable that is printed went wrong earlier.
            node.kind == Expression::Kind::name && kind == Hole::Kind::result && prints(code_, own)
                ? 0.15
                : 1};
    }

    /// A slip is often made twice in one statement: all of the pieces that read alike, and any two.
    static void add_repeats(std::vector<Hole>& holes) {
        constexpr std::size_t most_for_pairs = 4;
        std::map<std::string, std::vector<Hole>> alike;
        for (const Hole& hole : holes) {
            if (hole.kind != Hole::Kind::guard) alike[hole.own].push_back(hole);
        }
        const auto with = [](Hole all, const Hole& more) {
            all.pieces |= more.pieces;
            all.places.push_back(more.places.front());
            all.weight = 0.6;
            return all;
        };
        for (const auto& [text, same] : alike) {
            if (same.size() < 2) continue;
            holes.push_back(std::accumulate(same.begin() + 1, same.end(), same.front(), with));
            if (same.size() == 2 || same.size() > most_for_pairs || !same[0].is_literal) continue;
            for (std::size_t i = 0; i < same.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) holes.push_back(with(same[j], same[i]));
            }
        }
    }

    /// The node's text, with each piece marked. Notes their holes.
    std::string marked(const Expression& node, std::vector<Hole>& holes) const {
        const std::optional<Hole::Kind> kind =
            holes.size() < most_pieces ? kind_of(node) : std::nullopt;
        const std::size_t piece = holes.size();
        if (kind) holes.push_back(hole_for(node, *kind, piece));
        std::vector<Splice> inner;
        for (const std::size_t index : node.children) {
            const Expression& child = editor_.nodes[index];
            inner.push_back(editor_.splice(child.tokens, marked(child, holes)));
            inner.back().offset -= code_.offset(node.tokens.first);
        }
        std::string text = spliced(code_.text(node.tokens), inner);
        if (!kind) return text;
        return *kind == Hole::Kind::truth ? fmt::format("cpkit_p({},!!({}))", piece, text)
                                          : fmt::format("cpkit_p({},{})", piece, text);
    }

    void look_at(const Part& part) {
        constexpr std::size_t most_terms = 18;
        editor_.enter(part);
        if (editor_.nodes.empty()) return;
        const Statement& own = editor_.statement();
        Site site{.terms = terms_at(editor_, part.tokens.first, most_terms)};
        const std::string text = marked(editor_.nodes.front(), site.holes);
        const std::size_t guard = site.holes.size();
        add_repeats(site.holes);
        if (part.role != Part::Role::statement) {
            return add(site,
                       editor_.splice(part.tokens, fmt::format("({{{}{};}})", told(site), text)),
                       part.tokens.first);
        }
        const Splice whole =
            editor_.splice(own.head, fmt::format("if ({{}}) {}", code_.text(own.head)));
        if (!prints(code_, own))
            site.holes.push_back({.kind = Hole::Kind::guard,
                                  .pieces = std::uint64_t{1} << guard,
                                  .places = {{whole}},
                                  .line = code_.line(own.head.first),
                                  .weight = 0.5});
        add(site,
            editor_.splice(own.head,
                           fmt::format("{}if(cpkit_p({},1)){};", told(site), guard, text)),
            own.head.first);
    }

    /// Before a statement, unless it goes straight on from a like one, and at the end of a body.
    void look_at_gaps() {
        using enum Statement::Kind;
        const Statement& own = editor_.statement();
        const std::vector<std::size_t>& siblings = code_.siblings(editor_.index);
        const auto place = std::ranges::find(siblings, editor_.index);
        const Statement* before =
            place == siblings.begin() ? nullptr : &code_.statements[*(place - 1)];
        if (!has_room_around(code_, own) || reads_input(code_, own)) return;
        const bool follows_plainly =
            before != nullptr && before->kind == simple && !reads_input(code_, *before);
        const bool follows_loop = before != nullptr && before->kind == loop;
        if (!continues_branch(code_, own.head.first) && (own.kind != declaration || follows_loop) &&
            (!follows_plainly || own.kind == branch || prints(code_, own)))
            look_at_gap(own.head.first, false);
        if (place + 1 == siblings.end() && own.parent != none &&
            code_.statements[own.parent].kind != function &&
            !is_one_of(code_.word(own.head.first), {"return", "break", "continue"}))
            look_at_gap(own.end, true);
    }

    void look_at_gap(std::size_t token, bool is_after) {
        constexpr std::size_t most_terms = 12;
        constexpr std::size_t most_settings = 6;
        const Statement& own = editor_.statement();
        const auto put = [&](const std::string& text) {
            return is_after ? put_after(code_, own, text) : put_before(code_, own, text);
        };
        const std::size_t beside = is_after ? token - 1 : token;
        Site site{.terms = terms_at(editor_, token, most_terms)};
        std::string text = told(site);
        const auto add_hole = [&](Hole::Kind kind, const std::string& pattern) -> Hole& {
            return site.holes.emplace_back(Hole{
                kind, std::uint64_t{1} << site.holes.size(), {{put(pattern)}}, code_.line(beside)});
        };
        for (const Site::Term& term : site.terms) {
            if (!term.can_be_set || site.holes.size() == most_settings) continue;
            text += fmt::format("cpkit_set({},{},{});", site.holes.size(),
                                term.check.empty() ? "1" : term.check, term.text);
            Hole& hole = add_hole(Hole::Kind::setting, term.text + " = {};");
            hole.own = term.text;
            hole.is_character = term.is_character;
        }
        const auto may_leave = [&](std::string_view jump, double weight) {
            text += fmt::format("if(cpkit_p({},0)){}", site.holes.size(), jump);
            add_hole(Hole::Kind::guard, fmt::format("if ({{}}) {}", jump)).weight = weight;
        };
        const std::size_t loop = code_.around(editor_.index, Statement::Kind::loop);
        const std::size_t function = code_.around(editor_.index, Statement::Kind::function);
        if (loop != none && loop + 1 > function + 1) {
            if (!is_after) may_leave("continue;", 1);
            may_leave("break;", 0.5);
        }
        if (editor_.way_out() == "return;" && !is_after) may_leave("return;", 0.5);
        add(site, put(text), beside);
    }

    static std::string told(const Site& site) {
        std::string text = fmt::format("long long cpkit_terms[]={{{}", site.terms.size());
        for (const Site::Term& term : site.terms)
            text += term.check.empty() ? fmt::format(",cpkit_term({})", term.text)
                                       : fmt::format(",cpkit_if({},{})", term.check, term.text);
        return text + "};";
    }

    void add(Site site, Splice probe, std::size_t token) {
        if (site.holes.empty()) return;
        site.probe = {{std::move(probe)}, code_.line(token), editor_.index};
        sites.push_back(std::move(site));
    }

    Editor& editor_;
    const Outline& code_;
};

}  // namespace
}  // namespace code

std::vector<Site> sites_of(const code::Outline& outline, const EditHints& hints,
                           const std::function<bool(std::size_t)>& wanted) {
    constexpr std::size_t most_sites = 400;
    code::Editor editor(outline, hints);
    code::SiteFinder finder(editor);
    for (std::size_t index = 0; index < outline.statements.size(); ++index) {
        editor.enter(index);
        if (outline.syntax == Syntax::c && finder.sites.size() < most_sites && wanted(index))
            finder.look_at_statement();
    }
    return std::move(finder.sites);
}

}  // namespace cpkit
