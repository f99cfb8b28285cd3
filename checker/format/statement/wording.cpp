#include "checker/format/statement/wording.hpp"

#include <algorithm>

#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/format/statement/maths.hpp"
#include "checker/format/statement/phrases.hpp"

namespace cpkit::statement {
namespace {

constexpr std::size_t longest_clause = 300;

using Rewordings = std::vector<std::pair<Pattern, std::string_view>>;

/// In `expression`, R is a name with its subscripts.
Pattern with_names(std::string_view expression) {
    return Pattern(replace_all(expression, "R", reference_pattern));
}

/// Many ways of saying a thing, reduced to the one that is read.
const Rewordings& plainer_prose() {
    static const Rewordings table = {
        {Pattern(R"(^(?:- ?)+(?=[A-Z][a-z])|(?<=\S)[.;,。]$| \.$(?<![a-z,] \.))"), ""},
        {Pattern(R"((?i)^(?:(?:here|also|additionally|moreover|note that),? )?(?:it is )"
                 R"((?:also )?(?:guaranteed|assured|ensured)(?: that)?|you (?:may|can) )"
                 R"(assume that),? |^here, )"),
         ""},
        {Pattern(R"( ?\((?:both )?inclusive\)| ?\((?:i\.e\.|that is)(?:[^()]|\([^()]*\))*\)|)"
                 R"(,? (?:\(|where |Here, )\|[^|]+\| (?:is|denotes|represents) the length )"
                 R"(of [^()]*\)?$| holds?$)"),
         ""},
        {Pattern(R"((?i)\b(\d+)-?(?:st|nd|rd|th)\b)"), "#$1"},
        {with_names(R"(^(-?\d[^\s<]*<=?(R(?:, R)*)<=?\S+) (is|are) )"), "$1 and $2 $3 "},
        {Pattern(R"(,? and none of them (?:is|are) )"), " and not "},
        {Pattern(R"((?i)^(?:none of|neither) (.+) (?:is|are) )"), "each of $1 is not "},
        {with_names(R"(^(R) is (?:either )?(-1|0) or (?:an integer )?between (\d) and )"
                    R"((\S*[^\s,])(?:, inclusive)?)"),
         "$1=$2 or $3<=$1<=$4"},
        {with_names(R"(^(?:(R) and (R) (?:have|are of) (?:the same|equal) lengths?|The lengths )"
                    R"(of (R) and (R) are (?:equal|the same))$)"),
         "len($1$3)=len($2$4)"},
        {Pattern(R"((?i)^the sum(?:s of (\S+) and| of (\S+) and the sum of) (\S+) (.*)\bare )"
                 R"((?:each |both )?(.+))"),
         "the sum of $1$2 $4is $5 and the sum of $3 is $5"},
        {Pattern(
             R"(^(\S+) (?:for (?:each|all|every) i (?:such that|with)|if|when) (\w+\[i\]=-?\d+)$)"),
         "if $2, $1"},
        {Pattern(R"( where each (?:character|letter) is (?:either |one of )?)"), " consisting of "},
        {Pattern(R"((?<=^\w is a |^\w\[i\] is a )binary string(.*))"),
         "string$1 consisting of 0 and 1"},
        {Pattern(R"((?i)^for (?:the )?test cases (?:contained )?in )"), "in "},
        {Pattern(R"((?i)^(quer(?:y|ies) of .{1,20}) satisf(?:y|ies) )"), "for $1, "},
        {Pattern(R"( together (?=contain))"), " "},
        {with_names(R"(^(\d<=R<=\S+) or (R=(?:-1|0))\b)"), "$2 or $1"},
        {with_names(R"(^(R)=(-1|0) or (\d)<=\1(<=?\S+))"), "$1=$2 or $3<=$1 and $2<=$1$4"},
    };
    return table;
}

/// Lists with dots become one name with the index *, and "§" marks what spans the whole file.
const Rewordings& plainer_lists() {
    static const Rewordings table = {
        {Pattern(R"(\b(\d), ?(?:\d, ?)*…,? ?([^\s,)}]+))"), "$1…$2"},
        {with_names(R"(\b([A-Za-z]+)\[((?:\w,)?)\d\](?:, ?\1\[[^\]]+\])*,? ?…,? ?)"
                    R"((?:and )?\1\[\2(?:[^\[\],]|\[\w\])+\])"),
         "$1[$2*]"},
        {Pattern(R"(\((\w)\[1\],(\w)\[1\]\), (?:\(\S+\), )*…,? (?:and )?\(\1\[\w\],\2\[\w\]\))"),
         "($1[i],$2[i])"},
        {Pattern(R"(^(\w)\[1\], \1\[2\],(?: \1\[\d\],)* (?:and )?\1\[\d\](?= are))"), "$1[*]"},
        {Pattern(R"(^\((\w)\[1\](?:,\1\[\d\])+\)(?= is a permutation))"), "$1[*]"},
        {Pattern(R"((?<=permutation of )\(1,2,(?:\d,)*(\d)\))"), "1…$1"},
        {Pattern(R"((?:\b\w=)?\((\w+\[(?:\w,)?\*\])\))"), "$1"},
        {Pattern(R"(\b(\w)\[1\]\+(?:\1\[\d\]\+)*… ?\+?\1\[(\w)\])"), "∑[i=1]^$2$1[i]"},
        {Pattern(R"((∑\[[^\]]*\](?:\^(?:\{[^{}]*\}|\w))?) )"), "$1"},
        {Pattern(R"(∑\[1<=([a-z])<=(\w)\])"), "∑[$1=1]^$2"},
        {with_names(R"((R(?:, R)*)∈\{([^{}]*)\})"), "$1 is one of $2"},
        {Pattern(R"((?<=one of \S{1,60}),(?=\S))"), ", "},
        {Pattern(R"((?<=one of )(\d)…(\S+))"), "between $1 and $2"},
        {Pattern(R"(one of (?=between))"), ""},
        {with_names(R"(^(R)=(`[^`]+`|-?\d+),? (?:or )?\1=(`[^`]+`|-?\d+),? or \1=(`[^`]+`|-?\d+))"),
         "$1 is $2, $3 or $4"},
        {with_names(R"(^(R)=(`[^`]+`|-?\d+) or (?:\1=)?(`[^`]+`|-?\d+)(?![\w<>=]))"),
         "$1 is $2 or $3"},
        {Pattern(R"((?i)(?:^|,? )(?:(?:over|across|in|for|of|among) (?:all|the) (?:the |of )"
                 R"(the |\w )?(?:test ?)?cases|(?:in|for|within|per) (?:a single|each|one|an|)"
                 R"(the same) (?:input|file|test(?! ?case))(?: file)?)\b,?(?=.*\b(?:sum|)"
                 R"(total)\b)|(?<=\S),? (?:(?:over|across|in|for|of|among) (?:all|the) )"
                 R"((?:the |of the |\w )?(?:test ?)?cases|(?:in|for|within|per) (?:a single|)"
                 R"(each|one|an|the same) (?:input|file|test(?! ?case))(?: file)?)\b)"),
         " §"},
        {Pattern(R"((?i)^(?:for|in) each test ?case, |,? (?:for|in) each test ?case$)"), ""},
        {Pattern(R"((?i)^the (?:total|sum) (?:number )?of [a-z ]+, (∑\S+), )"), "$1 "},

        {Pattern(R"((?i)^(?:each of )?(?:the (?:character|letter)s? )?(`.`(?:,? )"
                 R"((?:and )?`.`)*) (?:each )?(?:occurs?|appears?) (exactly|at least|at )"
                 R"(most) (\d+) times(?: each)?(?: (?:among|in) ((?:the )?\S+))?$)"),
         "the $4 has $2 $3 $1"},
        {Pattern(R"((?i)^there (?:is|are|exists?) (exactly|at least|at most) (\S+) )"
                 R"((?:\w+ )*?(?:of \w+ )?(?:\S+ |\S+, \S+ )?(?:\(\S+\) )?(?:such that|with|)"
                 R"(satisfying|where) (\w+\[[a-z](?:,[a-z])?\])(?:=| is )(?:`([^`]+)`|)"
                 R"((-?\d+))$)"),
         "$3 has $1 $2 `$4$5`"},
        {Pattern(R"((?i)^there (?:is|are) (exactly|at least|at most) (\S+) (?:(?:cell|)"
                 R"(square)s? (?:with|containing) )?(`.`(?:,? (?:and )?)"
                 R"((?:exactly \d )?`.`)*)(?: each)?(?: (?:among|in) ((?:the )?\S+))?$)"),
         "the $4 has $1 $2 $3"},
        {Pattern(R"( is exactly (\S+)$)"), " is $1"},
        {Pattern(R"(\[([a-z])\](?= ?\((?:\d<=\1|\1=\d)))"), "[$1] "},
        {Pattern(R"( {2,})"), " "},
    };
    return table;
}

/// Kinds of condition, said as others that are read.
const Rewordings& plainer_claims() {
    static const std::string congruent = R"( ?(?:\\equiv|≡) ?([\w\[\]+*-]+))";
    static const std::string modulus = R"( ?(?:\\pmod ?|\((?:%|mod) ?|%)(\w+)\)?$)";
    static const Rewordings table = {
        {Pattern(R"(^([\w\[\]+*-]+))" + congruent + modulus), "($1)%$3=($2)%$3"},
        {Pattern(R"(^([\w\[\]+*-]+))" + congruent + congruent + modulus),
         "($1)%$4=($2)%$4=($3)%$4"},
        {with_names(R"(^(R)=(\d+(?:, \d+)+)(?=$| \())"), "$1 is one of $2"},
        {with_names(R"(^(R) is (.+?),? and so is (R)$)"), "each of $1 and $3 is $2"},
        {Pattern(R"(^[Nn]ot all of (\w(?:, \w)+),? and (\w) are (?:the same|equal)$)"),
         "min($1,$2)<max($1,$2)"},
        {Pattern(R"(^[Tt]here (?:is|exists) (?:an? |some )?(?:integer |index )?([a-z]) ?)"
                 R"((\(\S+\))? ?such that (\w+\[\1\])=(-?\d+)$)"),
         "$3 has at least 1 `$4` $2"},
        {Pattern(R"(^(\w\[\*\]|\w) contains (?:each of )?(?:the integers )?(\d…\S+) )"
                 R"(exactly 1 times(?: each)?$)"),
         "$1 is a permutation of $2"},
        {with_names(R"(^[Ee]ach (?:letter|character) (?:appears|occurs) )"
                    R"((?:at most 1 times in (R)|in (R) at most 1 times)$)"),
         "$1$2 has no repeated letters"},
        {Pattern(R"(^[Tt]he ([a-z])-th (?:character|letter) of (\w+)\[([a-z])\] is )"),
         "$2[$3,$1] is "},
        {Pattern(R"(^[Tt]he (#\d+) and (#\d+) (?:character|letter)s( of \S+)? are (.+))"),
         "the $1 character$3 is $4 and the $2 character$3 is $4"},
        {with_names(R"(^(R) has (\w+) digits(?: in (?:its )?decimal(?: \w+)?)?(?:, none of )"
                    R"(which is| and not) (?:0|zero|`\x{E030}`)$)"),
         "$1 is a string of length $2 consisting of digits from 1 to 9"},
    };
    return table;
}

/// Pasted text has lost its backticks. They go back where nothing but a literal could stand.
std::string with_literals(const std::string& text, const std::vector<Named>& values) {
    static const Pattern bare(
        R"((\b(?:exactly|at least|at most) \w+ |\bcharacter |\]=)([A-Za-z]\w*)(?=)"
        R"((?:'s)?(?:$|[,.]| or | and | in | occurs| appears)))");
    if (contains(text, "`")) return text;
    return bare.replace(text, [&values](const Pattern::Match& match) {
        const bool is_literal = (match[2].size() == 1 || match[1] == "]=") &&
                                std::ranges::count(values, true, &Named::is_word) > 0 &&
                                (match[1] != "]=" || (mentions_of(values, match[2]).empty() &&
                                                      match[2] != "i" && match[2] != "j"));
        return is_literal ? match[1] + plain_maths("`" + match[2] + "`") : match[0];
    });
}

std::string reworded(std::string text) {
    static const Pattern numeral(
        R"((?i)\b(?:(one(?! of| can| test| input| file)|once|first)|(two|twice|)"
        R"(second)|(three|third)|(four(?:th)?)|(five|fifth)|(six(?:th)?))\b)");
    static const Pattern ordinal("(?i)(?:st|nd|rd|th)$");
    text = numeral.replace(text, [](const Pattern::Match& match) {
        const auto number = std::find(match.groups.begin() + 1, match.groups.end(), match[0]) -
                            match.groups.begin();
        return (ordinal.find(match[0]) ? "#" : "") + std::to_string(number) +
               (match[0].ends_with("ce") ? " times" : "");
    });
    for (const Rewordings* table : {&plainer_prose(), &plainer_lists(), &plainer_claims()}) {
        for (const auto& [pattern, with] : *table)
            text = std::string(trim(pattern.replace(text, with)));
    }
    return text;
}

/// Queries of some forms, as in "each query of the first or second kind". The constants or places
/// are in the only group that is not empty.
std::string some_queries() {
    const std::string query = "(?:quer(?:y|ies)|operations?|events?|commands?)";
    const std::string kind = "(?:type|kind|form|format)s?";
    const std::string keys =
        R"(((?:#?\d|`[^`]+`)(?:(?:,? or |,? and |, )(?:the |type[- ])?(?:#?\d|`[^`]+`))*))";
    return "(?:(?:an?|the|each|all|every|any) )?(?:(?:\\w-th )?" + query +
           " (?:is )?(?:of|in|with) (?:the )?(?:" + kind + "[- ])?" + keys + "(?: " + kind + ")?|" +
           kind + "[- ]" + keys + "(?: " + query + ")?|" + query + " " + keys + "|" + keys +
           "(?:[- ]" + kind + ")?(?: of)? " + query + "(?: " + kind + ")?)";
}

/// Whether a comma parts names, as in "1<=a, b<=9", rather than formulas, as in "a<=9, b<=9".
bool is_in_list(const std::string& before, const std::string& after) {
    static const Pattern name(R"(\|?[A-Za-z][^\s<>=]*)");
    const Chain left = chain_of(before);
    const Chain right = chain_of(after);
    if (left.signs.empty() || right.signs.empty())
        return !contains(right.terms[0], " ") || contains(right.terms[0], ", ");
    const std::vector<std::string> members = members_of(left.terms.back() + "," + right.terms[0]);
    return left.signs.back()[0] == right.signs[0][0] &&
           contains("<>", right.signs[0].substr(0, 1)) &&
           (left.signs.size() == 1 || right.signs.size() == 1) &&
           std::ranges::all_of(members,
                               [](const std::string& one) { return name.whole(one).has_value(); });
}

class ConditionReader {
  public:
    explicit ConditionReader(Outlined& layout) : layout_(layout), forms_(forms_of(layout.text)) {}

    Meaning read(const std::string& condition) {
        static const Pattern end(R"((?<=[^\s.]\.)(?<!i\.e\.) (?=[A-Z])|; )");
        static const Pattern that_is(
            R"((?i)(?<=\S)[.,;] (?:(?:that is|in other words)[,:]|i\.e\.,?);? )");
        static const Pattern restated("(.+?)⇔(.+)");
        // The other side may restate only a part of these, or hold only in some cases.
        static const Pattern compound(
            R"((?i)\b(?:and|or|but|if|when|whenever|unless|for|where|some)\b|, )");
        static const Pattern wordy("[a-z]{4}");
        Meaning meaning;
        for (const std::string& sentence :
             end.split(that_is.replace(plain_maths(replace_all(condition, "- - ", "; ")), "⇔"))) {
            std::vector<std::string> scope;
            const auto sides = restated.whole(sentence);
            const std::size_t before = meaning.rules.size();
            bool is_whole = read_sentence(sides ? (*sides)[1] : sentence, scope, meaning);
            if (sides) {
                const std::size_t between = meaning.rules.size();
                const bool is_formula = is_whole && between > before && !wordy.find((*sides)[1]) &&
                                        !compound.find((*sides)[2]);
                const bool is_read = read_sentence((*sides)[2], scope, meaning);
                const bool stands_in =
                    meaning.rules.size() > between && !compound.find((*sides)[1]);
                is_whole = is_formula || (is_read && (is_whole || stands_in));
            }
            meaning.is_whole &= is_whole;
        }
        return meaning;
    }

  private:
    /// `scope` stays as it is unless the sentence names forms of its own.
    bool read_sentence(const std::string& sentence, std::vector<std::string>& scope,
                       Meaning& meaning) {
        rules_.clear();
        std::string text = reworded(with_literals(sentence, layout_.values));
        indices_ = {};
        const bool has_ranges = take_ranges(text);
        if (std::vector<std::string> own = take_scope(text); !own.empty()) {
            scope = std::move(own);
            // A clause alone heads a list.
            heading_ = text.empty() || text.ends_with(" and") ? scope : std::vector<std::string>{};
        }
        if (text.ends_with(", and")) text.resize(text.size() - 5);
        steps_ = 0;
        const bool is_whole = text.empty() ? !has_ranges : add_sentence(text);
        for (const std::string& rule : rules_)
            meaning.rules.push_back({rule, scope.empty() ? heading_ : scope});
        return is_whole;
    }

    bool is_index(const std::string& name) const {
        return name.size() <= 2 && name != "*" && is_running(layout_.values, name) &&
               std::ranges::none_of(layout_.values, [&name](const Named& value) {
                   return value.name == name && value.subscripts == 0;
               });
    }

    /// Notes "1<=i<j<=N", "i!=j" or "i=1…N", if it speaks of indices alone.
    bool note_range(const std::string& text, bool is_subscript, Indices& indices) const {
        const Chain chain = chain_of(text);
        const auto all_indices = [&](const std::string& term) {
            return std::ranges::all_of(members_of(term), [&](const std::string& name) {
                return is_index(name) || (is_subscript && is_running(layout_.values, name));
            });
        };
        if (chain.terms.size() == 2 && all_indices(chain.terms[0])) {
            const std::size_t dots = chain.terms[1].find("…");
            if (dots != std::string::npos)
                indices.ranges[chain.terms[0]] = {chain.terms[1].substr(0, dots),
                                                  chain.terms[1].substr(dots + 3)};
            if (dots == std::string::npos)
                indices.exception = chain.terms[0] +
                                    (chain.signs[0] == "!="  ? "="
                                     : chain.signs[0] == "<" ? ">="
                                                             : "?") +
                                    chain.terms[1];
            return dots != std::string::npos || all_indices(chain.terms[1]);
        }
        if (chain.terms.size() < 3 || chain.terms.size() > 4) return false;
        const std::string low = plus(chain.terms[0], chain.signs[0] == "<" ? 1 : 0);
        const std::string high = plus(chain.terms.back(), chain.signs.back() == "<" ? -1 : 0);
        for (std::size_t at = 1; at + 1 < chain.terms.size(); ++at) {
            if (!all_indices(chain.terms[at])) return false;
            for (const std::string& name : members_of(chain.terms[at]))
                indices.ranges[name] = {low, high};
        }
        if (chain.terms.size() == 4)
            indices.exception =
                chain.terms[1] + (chain.signs[1] == "<" ? ">=" : ">") + chain.terms[2];
        return true;
    }

    bool take_ranges(std::string& text) {
        static const std::string top = R"((?:[^\s(),<>=⇒\[]|\([^()]*\)|\[[^\]]*\])++)";
        static const std::string range = R"((?:\d<=?[a-z](?:(?:, ?|<=?)[a-z](?=[<,]))*<=?)" + top +
                                         R"(|[a-z](?:!=|<)[a-z]'?(?![\w\[])|[a-z]=\d…)" + top + ")";
        static const std::string ranges = "(" + range + "(?:(?:,? and |, ?)" + range + ")*)";
        static const std::string every =
            R"([Ff]or (?:(?:all|each|every|any) )?(?:(?:integers?|pairs?|of|indices|)"
            R"(index) )*(?:\(?[a-z](?:(?:, ?| and )[a-z])?\)? ?(?:such that |with |)"
            R"(satisfying |where )?)?)";
        static const Pattern clause(",? ?(?:(?:" + every + "|if )?\\(" + ranges + "\\)|(?:" +
                                    every + "|\\b[Ii]f |\\b[Ww]hen(?:ever)? |\\bwhere )" + ranges +
                                    "|^" + ranges + "⇒)(?:,? then |^, )?");
        static const Pattern single(range);
        static const Pattern ends(
            R"(^[, ]+|[, ]+$|(?<=\S)\.$|,? for (?:all|each|every) [a-z]$|^[Ff]or (?:all|)"
            R"(each|every) [a-z], )");
        bool has_any = false;
        const std::string whole = text;
        text = clause.replace(whole, [&](const Pattern::Match& match) {
            Indices more = indices_;
            const std::string rest = whole.substr(0, match.start) + whole.substr(match.end);
            for (const Pattern::Match& one : single.find_all(match[1] + match[2] + match[3])) {
                if (!note_range(one[0], contains(rest, "["), more)) return match[0];
            }
            indices_ = more;
            has_any = true;
            return std::string(match[0].ends_with(' ') ? " " : "");
        });
        text = ends.replace(text, "");
        return has_any;
    }

    /// The constants of the forms that `some_queries` matched. Nothing if one is unknown.
    std::vector<std::string> constants_in(const Pattern::Match& match) const {
        static const Pattern key(R"(#(\d)|(\d)|`[^`]+`)");
        std::vector<std::string> constants;
        for (const Pattern::Match& one :
             key.find_all(join({match.groups.begin() + 1, match.groups.end()}, ""))) {
            const std::string written = revealed(one[0]);
            const std::string first = written.substr(0, written.find(' '));
            std::size_t at = 0;
            while (at < forms_.size() &&
                   (one[1].empty() ? replace_all(forms_[at].constant, "\"", "") != first
                                   : std::to_string(at + 1) != one[1]))
                ++at;
            if (at == forms_.size()) return {};
            constants.push_back(forms_[at].constant);
        }
        return constants;
    }

    std::vector<std::string> take_scope(std::string& text) const {
        static const Pattern some("(?i)^(?:for|in|if) " + some_queries() +
                                  "(?:[,:] ?|$)|(?<!query|is|operation|event),? \\(?(?:for|in) " +
                                  some_queries() + "\\)?$");
        static const Pattern any(
            R"((?i)^(?:for|in) (?:each|all|every|any) (?:quer(?:y|ies)|operations?|)"
            R"(events?)[,:] ?|,? (?:for|in) (?:each|all|every|any) (?:quer(?:y|ies)|)"
            R"(operations?|events?)$)");
        text = any.replace(text, "");
        const auto match = some.find(text);
        std::vector<std::string> scope = match ? constants_in(*match) : std::vector<std::string>{};
        if (match && !scope.empty()) text.erase(match->start, match->end - match->start);
        return scope;
    }

    bool add_sentence(const std::string& marked) {
        static const Pattern idle(
            R"((?i)(?:all|every|each|the)(?: of)?(?: the)?(?: (?:given|input|other))* )"
            R"((?:values?|numbers?|inputs?)(?: (?:given|provided))?(?: (?:in|from|of|)"
            R"(as)(?: the)? inputs?)?)"
            R"((?:,? (?:other than|except(?: for)?) .{1,30}?)? (?:are|is)(?: all| an)? )"
            R"(integers?(?:,? except .{1,30})?|)"
            R"((?:the )?inputs?(?: values| numbers)? (?:are|is|consists?(?: only)? of))"
            R"((?: all)? integers?|)"
            R"((?:each|every) query is (?:in |of )?(?:the |one of (?:the )?)?(?:\d )?)"
            R"((?:format|form|type|kind)s?(?:,? (?:or |and )?(?:`[^`]+`|\d)| (?:given|)"
            R"(described|shown|listed) (?:above|in the (?:problem )?statement))*|)"
            R"(the following(?: conditions)? (?:are satisfied|holds?):?|)"
            // What follows from the constraints adds none.
            R"((?:\w+, )?(?:the constraints(?: of this problem)? guarantee|under the )"
            R"(constraints\b).*|.*\bunder the constraints?(?: of th\w+ problem)?)");
        static const Pattern used(
            "(?i)(?:there (?:is|are|exists?|will be)|the input (?:contains|has)) (?:at least 1 |1 "
            "or more )?" +
            some_queries() + "|at least 1 " + some_queries() + "(?: is given| exists| appears)?");
        static const Pattern unordered(R"(\{\w\[i\],\w\[i\]\}!=\{\w\[j\],\w\[j\]\})");
        static const Pattern summed(R"((?i)\b(?:sum|total) (?:of|length))");
        const std::string text(trim(replace_all(replace_all(marked, " §", ""), "§", "")));
        if (idle.whole(text)) return true;
        if (unordered.whole(text)) return add_graph("the graph is simple");
        if (const auto match = used.whole(text)) {
            const std::vector<std::string> constants = constants_in(*match);
            if (constants.empty()) return add_typed_line(text);
            rules_.push_back("uses(" + constants[0] + ")");
            return constants.size() == 1;
        }
        const bool is_whole = add_clauses(text);
        // A sum within each case is not one over the file.
        if (contains(marked, "§") || !summed.find(text)) return is_whole;
        return is_whole && std::ranges::none_of(layout_.values, [this](const Named& value) {
                   return !rules_.empty() &&
                          Pattern("sum\\((?:len\\()?" + value.name + "\\b").find(rules_.back()) &&
                          value.axes.size() > 1;
               });
    }

    /// Asks for a line such as `2 x` where the layout has it as "t x", not as a form.
    bool add_typed_line(const std::string& text) {
        static const Pattern quoted("[^`]*(`[^`]+`)[^`]*");
        static const Pattern typed(R"((\d)((?: \w+)+))");
        const auto literal = quoted.whole(text);
        const auto line = literal ? typed.whole(revealed((*literal)[1])) : std::nullopt;
        if (!line || !forms_.empty()) return false;
        const auto blocks = Pattern(R"(\{ (\w+))" + (*line)[2] + R"( \})").find_all(layout_.text);
        if (blocks.size() != 1) return false;
        rules_.push_back("count(" + blocks[0][1] + ", " + (*line)[1] + ") >= 1");
        return true;
    }

    /// Takes the text as one clause, or else as two. If neither works, keeps what the most was made
    /// of.
    bool add_clauses(const std::string& text) {
        static const Pattern joint(R"(,? and |, |: | (?=\()|(?<=\d) (?=\d\S*<))");
        static const Pattern hedged(
            R"((?i)\b(?:if|when|or|unless|there|such|no|not|some|for|either|where)\b)");
        // Of those words, these also reach back to the clause before them.
        static const Pattern reaching(R"((?i)\b(?:if|when|or|unless|some|for|either|where)\b)");
        static const Pattern bound(R"(-?\d\S*<.*)");
        if (++steps_ > 40) return false;
        const std::size_t before = rules_.size();
        if (add_clause(text)) return true;
        std::vector<std::string> best(rules_.begin() + static_cast<std::ptrdiff_t>(before),
                                      rules_.end());
        for (const Pattern::Match& match : joint.find_all(text)) {
            rules_.resize(before);
            const std::string rest = text.substr(match.end);
            if (match[0] == ", " && is_in_list(text.substr(0, match.start), rest)) continue;
            if (++steps_ > 40) continue;
            const std::string head = text.substr(0, match.start);
            const bool is_read = add_clause(head);
            if (!is_read && !(contains(match[0], "and") && bound.whole(rest))) continue;
            if (add_clauses(rest) && is_read) return true;
            if (rules_.size() - before > best.size() && !hedged.find(head) && !reaching.find(rest))
                best.assign(rules_.begin() + static_cast<std::ptrdiff_t>(before), rules_.end());
        }
        rules_.resize(before);
        rules_.insert(rules_.end(), best.begin(), best.end());
        return false;
    }

    bool add_clause(const std::string& text) {
        if (text.size() > longest_clause) return false;
        static const Pattern words(R"(\b(?!or\b)[A-Za-z]{2,} |[^\s,] (?!or\b)[a-z]{2,}\b(?!\())");
        static const Pattern implied(
            R"((?i)(?:if|when) ([^\s<>=!]+)([<>!]?=|[<>])([^\s<>=,]+),? (?:then )?(\S+)|)"
            R"(([^\s<>=!]+)([<>!]?=|[<>])([^\s<>=]+)⇒(\S+))");
        static const std::map<std::string, std::string> opposites = {
            {"=", "!="}, {"!=", "="}, {"<", ">="}, {"<=", ">"}, {">", "<="}, {">=", "<"}};
        if (const auto match = implied.whole(text)) {
            const std::size_t at = (*match)[1].empty() ? 5 : 1;
            Indices guarded = indices_;
            guarded.exception += (guarded.exception.empty() ? "" : " or ") + (*match)[at] +
                                 opposites.at((*match)[at + 1]) + (*match)[at + 2];
            return indices_.exception.empty() && !contains((*match)[at + 3], "[j]") &&
                   add_formula(layout_.values, guarded, (*match)[at + 3], rules_);
        }
        if (words.find(text))
            return add_graph(text) || add_description(layout_.values, indices_, text, rules_);
        for (std::size_t at = text.find(", "); at != std::string::npos;
             at = text.find(", ", at + 1)) {
            if (!is_in_list(text.substr(0, at), text.substr(at + 2))) return false;
        }
        return add_either(text);
    }

    bool add_either(const std::string& text) {
        static const Pattern differing(R"((\w+\[\w\])!=(\w+\[\w\]) or (\w+\[\w\])!=(\w+\[\w\]))");
        const bool is_pairwise = !indices_.exception.empty() && differing.whole(text);
        return add_formula(layout_.values, indices_,
                           is_pairwise ? differing.replace(text, "($1,$3)!=($2,$4)") : text,
                           rules_);
    }

    /// The graph's size and ends are left to the caller, who knows the other rules.
    bool add_graph(const std::string& text) {
        static const Pattern subject(
            R"((?i)(?:the )?(?:(?:given|input|resulting|undirected|directed) )*(?:graph)"
            R"((?: G)?|G|edges)(?: (?:given )?in (?:the )?input| given)? (?=is|has|)"
            R"(forms?|contains|does)(.+)|(there (?:is|are) no .+))");
        static const Pattern reach(
            R"((?i)(?:it is possible to|1 can|one can|you can) (?:travel|get|go|move) )"
            R"((?:between (?:any|every) (?:2|pair of) \w+|from (?:any|every) \w+ to )"
            R"((?:any|every) (?:other )?\w+|from \w+ i to \w+ j)(?:,? (?:by )?(?:using|)"
            R"(via|along|by|through|traversing|following) (?:some |the |a |number |of |)"
            R"(1 or more )*\w+)?)");
        static const Pattern reached(
            R"((?i)(?:any|all|every) (?:2 |pair of )?\w+ (?:is|are|can be) (?:mutually )"
            R"(reachable|(?:reachable|reached) from (?:each other|(?:any|every) )"
            R"(other \w+|\w+ 1))(?: (?:by |using |via |along |through |some |the )+\w+)?)");
        static const Pattern trait(
            R"((?i)(simple|(?:no|not contain|not have|neither)(?: any)? (?:)"
            R"((?:self[- ])?loops?,? (?:and|n?or) (?:no )?(?:multi-?|multiple |)"
            R"(parallel )edges?|(?:multi-?|multiple |parallel )edges?,? (?:and|n?or) )"
            R"((?:no )?(?:self[- ])?loops?|(?:multi-?|multiple |parallel )edges?))|)"
            R"((connected)|(tree)|(acyclic|no cycles?)|(directed)|((?:no|not contain|)"
            R"(not have)(?: any)? (?:self[- ])?loops?)|\b(?:is|are|there|it|has|forms?|)"
            R"(contains|does|an?|and|undirected|graph)\b|[ ,:]|(.))");
        static const Pattern sized(R"((.+) with (\w) vertices and (\S+) edges)");
        const auto size = sized.whole(text);
        // Sizes that the layout has add nothing.
        const bool is_laid_out =
            size && !mentions_of(layout_.values, (*size)[2]).empty() &&
            contains(layout_.text,
                     "\n" + count_of(layout_.values, (*size)[3]).value_or("?") + " times {");
        const auto match = subject.whole(is_laid_out ? (*size)[1] : text);
        if (!match && !reach.whole(text) && !reached.whole(text)) return false;
        std::vector<std::string> found;
        for (const Pattern::Match& one :
             trait.find_all(match ? (*match)[1] + (*match)[2] : "connected")) {
            if (!one[7].empty()) return false;
            const char* const names[] = {"",        "simple",   "connected", "tree",
                                         "acyclic", "directed", "loopless"};
            for (std::size_t at = 1; at < 7; ++at) {
                if (!one[at].empty()) found.push_back(std::string("graph(?, ") + names[at] + ")");
            }
        }
        rules_.insert(rules_.end(), found.begin(), found.end());
        return !found.empty();
    }

    Outlined& layout_;
    std::vector<Form> forms_;
    std::vector<std::string> heading_;
    std::vector<std::string> rules_;
    Indices indices_;
    int steps_ = 0;
};

}  // namespace

std::vector<Form> forms_of(std::string_view layout) {
    static const Pattern form(
        R"re((?<=\{ |\| )(\d+|"[^"]+")((?: (?!times)[^\s|{};]+)*)(?= \|| \}))re");
    static const Pattern name(R"(\[[^\]]*\]|([A-Za-z_]\w*))");
    std::vector<Form> forms;
    for (const Pattern::Match& match : form.find_all(layout)) {
        Form& one = forms.emplace_back(Form{match[1], {}, match[0]});
        for (const Pattern::Match& word : name.find_all(match[2])) {
            if (!word[1].empty()) one.names.push_back(word[1]);
        }
    }
    return forms;
}

std::vector<Meaning> meanings_of(const std::vector<std::string>& conditions, Outlined& layout) {
    std::vector<Meaning> meanings;
    // |S| is a length only if S is a word, which a later condition may be the first to say.
    for (auto words = std::ptrdiff_t{-1};
         words != std::ranges::count(layout.values, true, &Named::is_word);) {
        words = std::ranges::count(layout.values, true, &Named::is_word);
        meanings.clear();
        ConditionReader reader(layout);
        for (const std::string& condition : conditions) meanings.push_back(reader.read(condition));
    }
    return meanings;
}

}  // namespace cpkit::statement
