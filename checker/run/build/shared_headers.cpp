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

/// Removes white space and comments from the front.
void skip_remarks(std::string_view& text) {
    for (text = trim(text); text.starts_with("//") || text.starts_with("/*"); text = trim(text)) {
        const std::string_view ending = text[1] == '/' ? "\n" : "*/";
        const std::size_t at = text.find(ending, 2);
        const std::string_view remark = text.substr(0, at);
        // A backslash may carry a comment on, and a lone carriage return may end one.
        const bool unclear =
            contains(remark, "\\") || (text[1] == '/' && contains(trim(remark), "\r"));
        text.remove_prefix(at == std::string_view::npos || unclear ? text.size()
                                                                   : at + ending.size());
    }
}

bool take_mark(std::string_view& text, std::string_view mark) {
    text = trim(text);
    if (!text.starts_with(mark)) return false;
    text.remove_prefix(mark.size());
    return true;
}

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
    for (skip_remarks(source);
         take_mark(source, "#") && take_mark(source, "include") && take_mark(source, "<");
         skip_remarks(source)) {
        const std::string name(source.substr(0, source.find('>')));
        source.remove_prefix(std::min(name.size() + 1, source.size()));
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
