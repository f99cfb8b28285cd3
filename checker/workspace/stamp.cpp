#include "checker/workspace/stamp.hpp"

#include <fmt/format.h>

#include "checker/base/hash.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {

Stamp Stamp::make(const fs::path& solution, const fs::path& source) {
    const fs::path whole = fs::absolute((source.empty() ? "-" : source) / "").lexically_normal();
    return {printable(solution.filename().string()),
            printable(whole.parent_path().filename().string())};
}

std::string Stamp::hash_of(std::string_view text) { return content_hash(trim(text)).substr(0, 8); }

std::optional<Stamp> Stamp::in(const fs::path& file) {
    static const Pattern line(R"(\n# Written for (.*) from (.*) \((\w+)\)\.)");
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored) || fs::file_size(file, ignored) > mebibyte)
        return std::nullopt;
    const std::string text = read_text(file);
    const std::optional<Pattern::Match> found = line.find(text);
    if (!found) return std::nullopt;
    return Stamp{(*found)[1], (*found)[2], (*found)[3],
                 hash_of(text.substr(0, found->start) + text.substr(found->end)) != (*found)[3]};
}

std::string Stamp::put_on(const std::string& text) const {
    return fmt::format("{}# Written for {} from {} ({}).\n", text, solution, source, hash_of(text));
}

bool Stamp::write(const fs::path& file, const std::string& text) const {
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(file, ignored);
    if (fs::exists(status)) {
        const std::optional<Stamp> there = fs::is_regular_file(status) ? in(file) : std::nullopt;
        if (!there || there->is_edited) return false;
    }
    write_files({{file, put_on(text)}}, Existing::replace);
    return true;
}

}  // namespace cpkit
