// The values in scope from which a site's expressions are built.

#include "checker/base/pattern.hpp"
#include "checker/source/edits/editor.hpp"
#include "checker/source/edits/sites.hpp"

namespace cpkit::code {
namespace {

/// Such as a[i][j - 1] or p.first.
struct Element {
    std::string base;
    std::vector<std::string> indexes{};
    std::string member{};

    std::string text(std::size_t depth = none) const {
        std::string all = base;
        for (std::size_t i = 0; i < std::min(depth, indexes.size()); ++i)
            all += "[" + indexes[i] + "]";
        return depth == none ? all + member : all;
    }
};

/// An index, one place on or back.
std::string moved(const std::string& index, int step) {
    static const Pattern with_offset(R"((.*?) ?([-+]) ?(\d{1,3}))");
    if (const auto fixed = parse_integer(index); fixed && *fixed < 1000)
        return std::to_string(std::max<std::int64_t>(*fixed + step, 0));
    const auto match = with_offset.whole(index);
    const int offset = step + (match ? std::stoi((*match)[2] + (*match)[3]) : 0);
    const std::string base = match ? (*match)[1] : index;
    return offset == 0 ? base
                       : fmt::format("{} {} {}", base, offset < 0 ? '-' : '+', std::abs(offset));
}

class TermFinder {
  public:
    TermFinder(const Editor& editor, std::size_t token, std::size_t most)
        : editor_(editor), code_(editor.code), token_(token), most_(most) {}

    std::vector<Site::Term> run() {
        add_variables();
        for (const Sort sort : {Sort::text, Sort::list}) {
            for (const std::string& name : surely_of(sort, 1)) add_ends(name);
        }
        for (const Element& element : elements_near(token_)) {
            std::vector<std::string> checks;
            for (std::size_t i = 0; i < element.indexes.size(); ++i)
                checks.push_back(fmt::format("cpkit_in_{}({},{})",
                                             is_array(element, i, token_) ? "array" : "list",
                                             element.text(i), element.indexes[i]));
            add(element.base, element.text(), join(checks, "&&"));
        }
        return std::move(terms_);
    }

  private:
    void add(const std::string& name, const std::string& text, std::string check = "") {
        const Variable* variable = code_.variable(name, token_);
        if (variable == nullptr || terms_.size() == most_ ||
            std::ranges::count(terms_, text, &Site::Term::text) > 0)
            return;
        const Range own = editor_.statement().head;
        const Statement& home = code_.statements[variable->statement];
        terms_.push_back(
            {text, std::move(check),
             editor_.widths.of(*variable) == Width::text && !text.ends_with("size()"),
             code_.mentions(own, {name}) ||
                 (text.ends_with(']') && contains(code_.text(own), text.substr(name.size()))),
             !text.ends_with(')') && home.kind != Statement::Kind::loop &&
                 !code_.mentions(home.head, {"const", "constexpr", "define"}),
             is_changed(*variable)});
    }

    bool is_changed(const Variable& variable) const {
        const Statement& home = code_.statements[variable.statement];
        for (std::size_t at = home.head.end; at < code_.tokens.size(); ++at) {
            if (code_.word(at) != code_.word(variable.token)) continue;
            std::size_t next = at + 1;
            while (code_.word(next) == "[") next = code_.after(next);
            if (is_one_of(code_.word(next),
                          {"=", "+=", "-=", "*=", "/=", "|=", "^=", "++", "--"}) ||
                is_one_of(code_.word(at - 1), {"++", "--"}) ||
                is_one_of(code_.word(at - 2), {"chmax", "chmin"}))
                return true;
        }
        return false;
    }

    /// The nearest variables that are known to be of that sort.
    std::vector<std::string> surely_of(Sort sort, std::size_t most) const {
        std::vector<std::string> names = editor_.variables_near(token_, sort, none);
        std::erase_if(names, [&](const std::string& name) {
            const Variable* variable = code_.variable(name, token_);
            return variable == nullptr || editor_.values.sort_of(*variable) != sort;
        });
        names.resize(std::min(names.size(), most));
        return names;
    }

    void add_variables() {
        const Range own = editor_.statement().head;
        for (std::size_t at = own.first; at < own.end; ++at) {
            const Variable* one = code_.variable(code_.word(at), token_);
            if (one != nullptr && editor_.values.sort_of(*one) == Sort::number &&
                one->token < token_ && !editor_.is_being_declared(*one, token_))
                add(std::string(code_.word(at)), std::string(code_.word(at)));
        }
        for (const auto& [sort, most] :
             {std::pair{Sort::number, most_ / 2}, {Sort::truth, std::size_t{2}}}) {
            for (const std::string& name : sort == Sort::truth
                                               ? surely_of(sort, most)
                                               : editor_.variables_near(token_, sort, most))
                add(name, name);
        }
    }

    void add_ends(const std::string& name) {
        const Variable* variable = code_.variable(name, token_);
        if (variable == nullptr || code_.word(variable->token + 1) == "[" ||
            !is_one_of(editor_.values.family_of(*variable), {"string", "vector", "deque"}))
            return;
        add(name, "(int)" + name + ".size()");
        if (editor_.values.dimensions(*variable) < 2) add(name, name + ".back()", name + ".size()");
    }

    /// Nothing if it is no element, or may mean something else at `token`, or changes a value.
    std::optional<Element> element_at(std::size_t start, std::size_t token) const {
        const Variable* base =
            code_.is_name(start) ? code_.variable(code_.word(start), token) : nullptr;
        if (base == nullptr || is_one_of(code_.word(start - 1), {".", "->", "::"}) ||
            base->token == start || editor_.is_being_declared(*base, token))
            return std::nullopt;
        Element element{std::string(code_.word(start))};
        std::size_t at = start + 1;
        for (; code_.word(at) == "["; at = code_.after(at)) {
            const Range index = code_.inside(at);
            for (std::size_t in = index.first; in < index.end; ++in) {
                const Variable* one = code_.variable(code_.word(in), token);
                const bool is_plain = (one != nullptr && !editor_.is_being_declared(*one, token)) ||
                                      code_.is_number(in) || is_one_of(code_.word(in), {"+", "-"});
                if (!is_plain) return std::nullopt;
            }
            element.indexes.emplace_back(code_.text(index));
        }
        if (code_.word(at) == "." && code_.word(at + 2) != "(")
            element.member = code_.text({at, at + 2});
        const bool is_whole = element.indexes.size() >= editor_.values.dimensions(*base);
        if (!is_whole || element.text() == element.base) return std::nullopt;
        return element;
    }

    /// Those that the statement has, their neighbours, and those that the code around it has.
    std::vector<Element> elements_near(std::size_t token) const {
        constexpr std::size_t reach = 120;
        const Range own = editor_.statement().head;
        std::vector<Element> all;
        for (std::size_t at = own.first; at < own.end; ++at) {
            if (std::optional<Element> one = element_at(at, token)) all.push_back(std::move(*one));
        }
        for (const Element& one : std::vector(all)) {
            if (one.indexes.empty()) continue;
            for (const std::string& list : surely_of(Sort::list, 6)) {
                const Variable* other = code_.variable(list, token);
                const bool has_text = other != nullptr && holds_strings(*other);
                if (other != nullptr &&
                    !is_one_of(editor_.values.family_of(*other),
                               {"priority_queue", "queue", "stack"}) &&
                    editor_.values.dimensions(*other) + (has_text ? 1 : 0) == one.indexes.size())
                    for (const std::string& member : members_of(*other))
                        all.push_back({list, one.indexes, member});
            }
            for (const int step : {1, -1}) {
                all.push_back(one);
                all.back().indexes.back() = moved(one.indexes.back(), step);
            }
        }
        for (std::size_t distance = 1; distance < reach; ++distance) {
            for (const std::size_t at : {own.first - distance, own.end + distance}) {
                if (std::optional<Element> one = element_at(at, token))
                    all.push_back(std::move(*one));
            }
        }
        return all;
    }

    bool is_array(const Element& element, std::size_t depth, std::size_t token) const {
        const Variable* variable = code_.variable(element.base, token);
        std::size_t at = variable != nullptr ? variable->token + 1 : none;
        for (; depth > 0 && code_.word(at) == "["; --depth) at = code_.after(at);
        return code_.word(at) == "[";
    }

    /// Such as ".first", of a list's elements; one that is empty, if they have none.
    std::vector<std::string> members_of(const Variable& list) const {
        const std::vector<std::string_view> words = editor_.widths.words_of(list.type);
        if (std::ranges::count(words, "pair") == 1 && editor_.values.family_of(list) == "vector")
            return {".first", ".second"};
        std::vector<std::string> members;
        for (const Variable& one : code_.variables) {
            const Statement* type = one.scope == none ? nullptr : &code_.statements[one.scope];
            if (type != nullptr && !words.empty() && code_.word(type->head.first) == "struct" &&
                code_.word(type->head.first + 1) == words.back())
                members.push_back(fmt::format(".{}", code_.word(one.token)));
        }
        members.resize(std::clamp<std::size_t>(members.size(), 1, 3));
        return members;
    }

    bool holds_strings(const Variable& variable) const {
        return std::ranges::count(editor_.widths.words_of(variable.type), "string") > 0;
    }

    const Editor& editor_;
    const Outline& code_;
    std::size_t token_;
    std::size_t most_;
    std::vector<Site::Term> terms_;
};

}  // namespace

std::vector<Site::Term> terms_at(const Editor& editor, std::size_t token, std::size_t most) {
    return TermFinder(editor, token, most).run();
}

}  // namespace cpkit::code
