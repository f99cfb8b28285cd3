#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checker/base/message.hpp"
#include "checker/standalone/spec/number.hpp"

namespace cpkit {

/// What one name stands for in a case.
struct CasePart {
    enum class Kind {
        number,
        word,    ///< Spelt from `alphabet`.
        choice,  ///< One of the words in `choices`.
        form,    ///< Which of a line's forms it has. `choices` has a constant of each, or "".
    };
    Kind kind = Kind::number;
    std::string name{};  ///< In a rule.
    Message noun{};      ///< In a sentence.
    /// How long each list around it is, outermost first, as a rule would say. "" if that is not
    /// stated.
    std::vector<std::string> counts{};
    std::size_t row = 0;       ///< Parts that go element by element have the same.
    bool is_optional = false;  ///< Some forms of its line lack it.

    bool is_size = false;  ///< It decides how much follows.
    int digits = 0;        ///< After the point. Values are multiplied by 10^digits.
    standalone::Number most = 0;

    std::string alphabet{};
    bool has_stated_length = false;
    std::map<char, Message> letter_names{};  ///< Such as "guard".
    std::vector<std::string> choices{};
};

/// Three parts, by position, that make a graph.
struct GraphParts {
    std::size_t vertices;
    std::size_t from;
    std::size_t to;
    int options;  ///< Those of standalone::Rule that it is known to have.
};

struct CaseParts {
    std::vector<CasePart> named{};
    std::vector<GraphParts> graphs{};
    /// What a rule calls the number of cases. Empty if an input has only one.
    std::string cases{};
};

/// All that one part holds in one case, in order.
struct Holding {
    std::vector<standalone::Number> numbers{};
    std::vector<std::string> words{};
};

/// For each of CaseParts::named.
using Dissection = std::vector<Holding>;

/// Gives a changed form of one case for each seed. It may be invalid, or unchanged.
using Mutator = std::function<std::string(std::uint64_t seed)>;

/// How far a mutation may go.
enum class Reach {
    one_step,  ///< One value or letter changes, or one element comes or goes.
    any,
};

/// The ability to take a one-case input apart by name, and to change it.
class Anatomy {
  public:
    virtual ~Anatomy() = default;
    virtual const CaseParts& parts() const = 0;
    /// Nothing if the text is not a valid case. A validator may still refuse one that is.
    virtual std::optional<Dissection> dissect(std::string_view text) const = 0;
    virtual Mutator mutator(std::string_view one_case, Reach reach) const = 0;
    /// The case with some number made `value`, or one beside that. It may be invalid.
    virtual std::string plant(std::string_view /*one_case*/, std::int64_t /*value*/,
                              std::uint64_t /*seed*/) const {
        return "";
    }
    /// Those of the cases that the problem's spec would allow with this rule added. Nothing if it
    /// has no spec.
    virtual std::optional<std::vector<bool>> allowed_with(
        const std::string& /*rule*/, const std::vector<std::string>& /*cases*/) const {
        return std::nullopt;
    }
};

}  // namespace cpkit
