#include "checker/explain/search/switched_source.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "checker/base/text.hpp"
#include "checker/run/protocol.hpp"
#include "checker/source/opening.hpp"

namespace cpkit {
namespace {

using Role = code::Part::Role;

// A piece keeps its type, and only a whole number is told of or worked out. Any other term, or an
// element that is not there, is unknown.
constexpr std::string_view native_prelude = R"(
#ifdef __cplusplus
extern "C" {
#endif
signed cpkit_at(signed); extern signed cpkit_edit; extern __UINT64_TYPE__ cpkit_pieces;
long long cpkit_piece(long long, const long long*);
#ifdef __cplusplus
}
#endif
#define cpkit_unknown (-9223372036854775807LL)
#define cpkit_if(check, v) (check ? cpkit_term(v) : cpkit_unknown)
#define cpkit_in_array(a, i) ((unsigned long long)(i) < sizeof(a) / sizeof(a[0]))
#if __cplusplus >= 201103L
template <class T> auto cpkit_term(const T& v, char* = 0) -> decltype(void(v % 1), (long long)v) { return (long long)v; }
template <class... T> long long cpkit_term(const T&...) { return cpkit_unknown; }
template <class T, class I> auto cpkit_in_list(const T& a, const I& i) -> decltype(void(a.begin() + i), true) { return (unsigned long long)i < a.size(); }
template <class... T> bool cpkit_in_list(const T&...) { return false; }
template <class T> auto cpkit_anew(const T& v, const long long* terms, char*) -> decltype(void(v % 1), void(T(1LL) + 0.5), (T*)0) { static T ring[64]; static unsigned at; return &(ring[++at % 64] = (T)cpkit_piece((long long)v, terms)); }
template <class T> T* cpkit_anew(const T& v, const long long*, ...) { return (T*)&v; }
template <class T> T&& cpkit_use(signed bit, const long long* terms, T&& v) { return (T&&)*(cpkit_pieces >> bit & 1 ? cpkit_anew(v, terms, (char*)0) : &v); }
template <class T> auto cpkit_store(const long long* terms, T& v, char*) -> decltype(void(v %= 1)) { v = *cpkit_anew(v, terms, (char*)0); }
template <class T> void cpkit_store(const long long*, const T&, ...) {}
#define cpkit_p(bit, ...) cpkit_use(bit, cpkit_terms, (__VA_ARGS__))
#define cpkit_set(bit, check, v) if (cpkit_pieces >> bit & 1 && check) cpkit_store(cpkit_terms, v, (char*)0)
#else
#define cpkit_term(v) ((long long)(v))
#define cpkit_in_list(a, i) 0
#define cpkit_p(bit, v) ({ __auto_type cpkit_own = (v); cpkit_pieces >> bit & 1 ? (__typeof__(cpkit_own))cpkit_piece((long long)cpkit_own, cpkit_terms) : cpkit_own; })
#define cpkit_set(bit, check, v) if (cpkit_pieces >> bit & 1 && check) v = cpkit_piece(v, cpkit_terms)
#endif)";

/// What a form adds to the text beyond itself.
constexpr std::size_t form_overhead = 30;
/// A whole body is too much to compile for an edit less likely than this.
constexpr double least_weight_for_a_body = 0.05;

/// The statements whose constants the compiler must know, as for an array's size.
std::set<std::size_t> needed_constants(const code::Outline& outline) {
    std::set<std::string_view> names;
    const auto note = [&](code::Range range) {
        for (std::size_t at = range.first; at < range.end; ++at) names.insert(outline.word(at));
    };
    for (std::size_t at = 0; at < outline.tokens.size(); ++at) {
        if (outline.word(at) == "<" && outline.opens(at)) note(outline.inside(at));
        if (outline.word(at) == "case") note({at, at + 2});
    }
    for (const code::Statement& statement : outline.statements) {
        if (statement.kind == code::Statement::Kind::function && statement.children.empty())
            note(statement.whole());
        for (const code::Part& part : statement.parts) {
            if (part.role == Role::fixed) note(part.tokens);
        }
    }
    std::set<std::size_t> needed;
    for (auto one = outline.variables.rbegin(); one != outline.variables.rend(); ++one) {
        const code::Statement& home = outline.statements[one->statement];
        const bool is_member = !home.runs && home.parent != code::none;
        const bool is_constant = outline.mentions(home.head, {"const", "constexpr"});
        if (home.kind == code::Statement::Kind::declaration &&
            (is_member || (is_constant && names.contains(outline.word(one->token))))) {
            needed.insert(one->statement);
            for (const code::Part& part : home.parts) note(part.tokens);
        }
    }
    return needed;
}

std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return text;
}

std::size_t filled_size(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count(text, ' '));
}

const char* chosen_form(const code::Outline& outline) {
    return outline.syntax == Syntax::java ? "cpkit.Edits.edit" : "cpkit_edit";
}

bool is_primitive(std::string_view type) {
    return code::is_one_of(type, {"int", "long", "short", "byte", "char", "double", "float"});
}

/// javac refuses a variable that one edit leaves unset, and says so where it is used.
std::map<std::size_t, std::string> java_first_values(const code::Outline& outline) {
    std::map<std::size_t, std::string> values;
    for (const code::Variable& variable : outline.variables) {
        const code::Statement& home = outline.statements[variable.statement];
        if (outline.syntax != Syntax::java || variable.has_value || !home.runs ||
            home.kind != code::Statement::Kind::declaration ||
            outline.word(home.head.first) == "final" || outline.word(variable.token + 1) == "[")
            continue;
        const std::string_view type = outline.text(variable.type);
        values[outline.end_offset(variable.token)] = is_primitive(type)  ? " = 0"
                                                     : type == "boolean" ? " = false"
                                                                         : " = null";
    }
    return values;
}

}  // namespace

SwitchedSource::SwitchedSource(const code::Outline& outline, bool is_cpp)
    : outline_(outline), source_(outline.source) {
    for (const Token& token : tokenize(outline.source, outline.syntax)) {
        if (token.kind != Token::Kind::comment) continue;
        const auto at = static_cast<std::size_t>(token.text.data() - outline.source.data());
        source_.replace(at, token.text.size(), token.text.size(), ' ');
    }
    const std::set<std::size_t> needed = needed_constants(outline);
    for (std::size_t index = 0; index < outline.statements.size(); ++index)
        add_slots(outline.statements[index], is_cpp && !needed.contains(index));
    if (slots_.size() > protocol::most_slots) slots_.resize(protocol::most_slots);
}

void SwitchedSource::add_slots(const code::Statement& statement, bool with_constants) {
    using Kind = code::Statement::Kind;
    const auto add_slot = [&](code::Range range, Role role, const std::string& type) -> Slot& {
        return slots_.emplace_back(Slot{outline_.offset(range.first), outline_.text(range).size(),
                                        role, type, outline_.line(range.first)});
    };
    for (const code::Part& part : statement.parts) {
        const code::Range range = part.role == Role::statement ? statement.head : part.tokens;
        if (range.empty() || (!part.runs() && !(with_constants && part.role == Role::constant)))
            continue;
        add_slot(range, part.runs() ? part.role : Role::value, part.type);
        if (const std::size_t word = outline_.find(statement.head, {"constexpr"});
            !part.runs() && word < statement.head.end)
            source_.replace(outline_.offset(word), outline_.word(word).size(), "const    ");
    }
    if (outline_.syntax != Syntax::c || !statement.has_room || statement.children.empty() ||
        statement.kind == Kind::type || outline_.word(statement.head.first) == "switch")
        return;
    const std::size_t open = statement.head.end;
    const code::Range body = outline_.inside(open);
    if (body.empty() || outline_.mentions(body, {"#", "goto"})) return;
    Slot& slot = add_slot(body, Role::statement, "");
    slot.is_body = true;
    slot.offset = outline_.end_offset(open);
    slot.length = outline_.offset(body.end) - slot.offset;
}

/// Cuts the splice down to the slot, where all that lies outside is white space.
std::size_t SwitchedSource::slot_for(Splice& splice, int line) {
    const std::string_view old =
        trim(std::string_view(source_).substr(splice.offset, splice.length));
    if (!old.empty())
        splice = {static_cast<std::size_t>(old.data() - source_.data()), old.size(), splice.text};
    const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
        return !slot.is_body && splice.is_new_statement == (slot.length == 0) &&
               slot.offset <= splice.offset &&
               splice.offset + splice.length <= slot.offset + slot.length;
    });
    const auto index = static_cast<std::size_t>(found - slots_.begin());
    if (found != slots_.end()) return found->is_sound ? index : code::none;
    if (!splice.is_new_statement || index == protocol::most_slots) return code::none;
    slots_.push_back({splice.offset, 0, Role::statement, "", line});
    return index;
}

/// The smallest that holds them all.
std::size_t SwitchedSource::body_for(const std::vector<Splice>& splices) const {
    std::size_t found = code::none;
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        const Slot& slot = slots_[index];
        if (slot.is_body && slot.is_sound && slot.offset <= splices.front().offset &&
            splices.back().offset + splices.back().length <= slot.offset + slot.length)
            found = index;
    }
    return found;
}

bool SwitchedSource::add(std::size_t number, const Edit& edit) {
    std::map<std::size_t, std::vector<Splice>> by_slot;
    for (Splice splice : edit.stand_in.empty() ? edit.splices : edit.stand_in) {
        const std::size_t slot = slot_for(splice, edit.line);
        by_slot[slot].push_back(std::move(splice));
    }
    if (by_slot.contains(code::none)) {
        const std::size_t body = body_for(edit.splices);
        if (body == code::none || edit.weight < least_weight_for_a_body) return false;
        by_slot = {{body, edit.splices}};
    }
    for (auto& [index, splices] : by_slot) {
        Slot& slot = slots_[index];
        for (Splice& splice : splices) splice.offset -= slot.offset;
        const auto [known, is_new] = slot.numbers.try_emplace(
            on_one_line(spliced(source_.substr(slot.offset, slot.length), splices)),
            slot.forms.size());
        if (is_new) {
            slot.forms.push_back({known->first});
            size_ += filled_size(known->first) + form_overhead;
        }
        choices_[number].emplace_back(index, known->second);
    }
    return true;
}

bool SwitchedSource::join(std::size_t number, std::size_t first, std::size_t second) {
    std::optional<Choices> both = choices_for(first);
    const std::optional<Choices> more = choices_for(second);
    if (!both || !more) return false;
    both->insert(both->end(), more->begin(), more->end());
    std::set<std::size_t> slots;
    for (const auto& choice : *both) {
        if (slots_[choice.first].is_body || !slots.insert(choice.first).second) return false;
    }
    choices_[number] = std::move(*both);
    return true;
}

std::optional<SwitchedSource::Choices> SwitchedSource::choices_for(std::size_t number) const {
    const auto found = choices_.find(number);
    if (found == choices_.end()) return std::nullopt;
    for (const auto& [slot, form] : found->second) {
        if (!slots_[slot].is_sound || !slots_[slot].forms[form].is_sound) return std::nullopt;
    }
    return found->second;
}

bool SwitchedSource::is_at_fault(std::size_t number) const {
    const auto found = choices_.find(number);
    return found != choices_.end() && std::ranges::any_of(found->second, [&](const auto& choice) {
               const Slot& slot = slots_[choice.first];
               return slot.is_sound && !slot.forms[choice.second].is_sound;
           });
}

void SwitchedSource::write(std::string_view piece, Owner owner) {
    text_.append(piece).append("\n");
    owners_.insert(owners_.end(), 1 + static_cast<std::size_t>(std::ranges::count(piece, '\n')),
                   owner);
}

/// A search by halves among the forms, since GCC takes quadratic time over a chain of choices.
void SwitchedSource::write_choice(std::size_t index, std::span<const std::size_t> forms,
                                  const std::string& before, const std::string& after) {
    if (forms.size() == 1)
        return write(before + slots_[index].forms[forms[0]].text + after, {index, forms[0]});
    const std::size_t half = forms.size() / 2;
    write(fmt::format("({} < {} ?", chosen_form(outline_), forms[half]), {index});
    write_choice(index, forms.first(half), before, after);
    write(":", {index});
    write_choice(index, forms.subspan(half), before, after);
    write(")", {index});
}

/// Each form has a line to itself, so that an error's line says which is at fault. Of a body, it
/// writes only what comes before its own statements.
void SwitchedSource::write_slot(std::size_t index) {
    const Slot& slot = slots_[index];
    const bool is_java = outline_.syntax == Syntax::java;
    const std::string at = fmt::format("{}at({})", is_java ? "cpkit.Edits." : "cpkit_", index);
    const std::string own = on_one_line(source_.substr(slot.offset, slot.length));
    std::vector<std::size_t> forms;
    for (std::size_t form = 0; form < slot.forms.size(); ++form) {
        if (slot.forms[form].is_sound) forms.push_back(form);
    }
    if (slot.role == Role::statement) {
        write(fmt::format("{{ if ({}) {{", at), {index});
        for (const std::size_t form : forms)
            write(fmt::format("if ({} == {}) {{ {} }} else", chosen_form(outline_), form,
                              slot.forms[form].text),
                  {index, form});
        write(slot.is_body ? "{} } else {" : fmt::format("{{ {0} }} }} else {{ {0} }} }}", own),
              {index});
        return;
    }
    // Without a cast, one edit's type would become that of them all.
    std::string cast;
    if (slot.role == Role::condition && !is_java) cast = "!!";
    if (slot.role == Role::step) cast = is_java ? "(Object)" : "(void)";
    if (slot.role == Role::value && (is_java ? is_primitive(slot.type) : !slot.type.empty()))
        cast =
            slot.type == "auto" ? "(__typeof__(" + own + "))" : "(" + on_one_line(slot.type) + ")";
    write(fmt::format("{}({} ? (", is_java && slot.role == Role::step ? "cpkit.Edits.use" : "", at),
          {index});
    if (forms.empty()) {
        write(fmt::format("{}({})", cast, own), {index});
    } else if (cast.empty()) {
        // A form whose type does not go with the slot's own is then refused on its own line.
        write_choice(index, forms, fmt::format("({} >= 0 ? (", chosen_form(outline_)),
                     fmt::format(") : ({}))", own));
    } else {
        write_choice(index, forms, cast + "(", ")");
    }
    write(fmt::format(") : {}({}))", cast, own), {index});
}

std::string SwitchedSource::text() {
    text_.clear();
    owners_ = {{}};  // Lines count from 1.
    std::size_t done = 0;
    if (outline_.syntax == Syntax::c) {
        // A precompiled header serves only where no code comes before it.
        done = opening_of(source_).end;
        write(source_.substr(0, done), {});
        write(native_prelude, {});
    }
    std::vector<std::size_t> order(slots_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) {
        return std::tuple(slots_[i].offset, !slots_[i].is_body, slots_[i].length);
    });

    const std::map<std::size_t, std::string> first_values = java_first_values(outline_);
    const auto copy_up_to = [&](std::size_t end) {
        std::vector<Splice> additions;
        for (auto at = first_values.lower_bound(done); at != first_values.lower_bound(end); ++at)
            additions.push_back({at->first - done, 0, at->second});
        write(spliced(source_.substr(done, end - done), additions), {});
    };
    std::vector<std::size_t> body_ends;
    const auto end_bodies_before = [&](std::size_t offset) {
        for (; !body_ends.empty() && body_ends.back() < offset; body_ends.pop_back()) {
            copy_up_to(std::max(done, body_ends.back()));
            done = std::max(done, body_ends.back());
            write("} }", {});
        }
    };
    for (const std::size_t index : order) {
        const Slot& slot = slots_[index];
        if (!slot.is_sound || slot.offset < done ||
            ((slot.length == 0 || slot.is_body) && slot.forms.empty()))
            continue;
        end_bodies_before(slot.offset);
        copy_up_to(slot.offset);
        write_slot(index);
        done = slot.offset + (slot.is_body ? 0 : slot.length);
        if (slot.is_body) body_ends.push_back(slot.offset + slot.length);
    }
    end_bodies_before(code::none);
    copy_up_to(source_.size());
    return outline_.syntax == Syntax::java ? replace_all(text_, "System.exit(", "cpkit.Edits.exit(")
                                           : without_tuning(text_);
}

bool SwitchedSource::give_up_line(std::size_t line) {
    const Owner owner = line < owners_.size() ? owners_[line] : Owner{};
    if (owner.slot == code::none) return false;
    Slot& slot = slots_[owner.slot];
    (owner.form != code::none ? slot.forms[owner.form].is_sound : slot.is_sound) = false;
    return true;
}

/// First the edits that change what a statement sets or where it leads. Then the first values,
/// which the compiler may have to know.
bool SwitchedSource::give_up_more() {
    ++times_given_up_;
    const bool is_last_resort = times_given_up_ > 1 || choices_.empty();
    for (Slot& slot : slots_) {
        if (slot.length == 0 || slot.is_body || (slot.role == Role::value && is_last_resort))
            slot.is_sound = false;
        if (slot.role != Role::statement) continue;
        const std::string own = source_.substr(slot.offset, slot.length);
        const std::string opening = own.substr(0, own.find_first_of(" =(;") + 1);
        for (Form& form : slot.forms)
            form.is_sound = form.is_sound && form.text.starts_with(opening);
    }
    return times_given_up_ <= 2;
}

}  // namespace cpkit
