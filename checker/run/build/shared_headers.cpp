#include "checker/run/build/shared_headers.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace cpkit {
namespace {

/// Precompiling a set costs about what this many uses of it save.
constexpr int price_in_uses = 4;
/// Each takes about 30 MiB of the cache.
constexpr int most_header_sets = 4;

/// The first header brings in much that the others need too.
int worth_of(const Headers& headers) {
    return headers.empty() ? 0 : 2 + static_cast<int>(headers.size());
}

bool covers(const Headers& whole, const Headers& part) {
    return std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

}  // namespace

Headers opening_headers(const Language& language, std::string_view source) {
    const std::vector<std::string>& known = language.opening_headers;
    std::set<std::string> found;
    const std::vector<Token> tokens = code_tokens(source, language.syntax);
    for (std::size_t i = 2;
         i < tokens.size() && tokens[i].kind == Token::Kind::header && tokens[i].text[0] == '<';
         i += 3) {
        const std::string name(tokens[i].text.substr(1, tokens[i].text.size() - 2));
        if (std::count(known.begin(), known.end(), name) > 0) found.insert(name);
    }
    return {found.begin(), found.end()};
}

std::vector<Headers> share_headers(const std::vector<Headers>& openings) {
    struct Kind {
        int sources = 0;
        Headers chosen;
    };
    std::map<Headers, Kind> kinds;
    for (const Headers& opening : openings) ++kinds[opening].sources;
    std::set<Headers> candidates;
    for (const auto& one : kinds) {
        for (const auto& other : kinds) {
            Headers common;
            std::set_intersection(one.first.begin(), one.first.end(), other.first.begin(),
                                  other.first.end(), std::back_inserter(common));
            candidates.insert(std::move(common));
        }
    }
    const auto gain = [](const Headers& candidate, const std::pair<const Headers, Kind>& kind) {
        return covers(kind.first, candidate)
                   ? std::max(0, worth_of(candidate) - worth_of(kind.second.chosen))
                   : 0;
    };
    for (int turn = 0; turn < most_header_sets; ++turn) {
        std::pair<int, Headers> best;
        for (const Headers& candidate : candidates) {
            int saving = -price_in_uses * worth_of(candidate);
            for (const auto& kind : kinds) saving += kind.second.sources * gain(candidate, kind);
            if (saving > best.first) best = {saving, candidate};
        }
        for (auto& kind : kinds) {
            if (gain(best.second, kind) > 0) kind.second.chosen = best.second;
        }
    }
    std::vector<Headers> shares;
    shares.reserve(openings.size());
    for (const Headers& opening : openings) shares.push_back(kinds[opening].chosen);
    return shares;
}

}  // namespace cpkit
