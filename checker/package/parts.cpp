#include "checker/package/parts.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>

#include "checker/base/places.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"

namespace cpkit {
namespace {

/// The header that a line includes, if it is beside the source or one of the kit's own.
fs::path quoted_header(std::string_view line, const fs::path& folder) {
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    if (close == std::string_view::npos ||
        replace_all(trim(line.substr(0, open)), " ", "") != "#include") {
        return {};
    }
    const std::string_view name = line.substr(open + 1, close - open - 1);
    const fs::path header = name.starts_with("checker/standalone/")
                                ? data_folder() / name.substr(name.find('/') + 1)
                                : folder / name;
    return fs::is_regular_file(header) ? fs::canonical(header) : fs::path();
}

void append_source(const fs::path& file, std::set<fs::path>& included, std::string& source) {
    const std::string text = portable_text(file);
    for (const std::string_view line : split_lines(text)) {
        const fs::path header = quoted_header(line, file.parent_path());
        if (header.empty() && trim(line) != "#pragma once") source.append(line).push_back('\n');
        if (!header.empty() && included.insert(header).second)
            append_source(header, included, source);
    }
}

}  // namespace

std::string portable_text(const fs::path& file) {
    std::string text = read_text(file);
    if (!text.empty() && text.back() != '\n') text += '\n';
    return text;
}

std::string self_contained_source(const fs::path& file) {
    std::set<fs::path> included;
    std::string source;
    append_source(file, included, source);
    return source;
}

std::string short_name(const Manifest& manifest) {
    std::string name = to_lower(manifest.id);
    std::erase_if(name, [](unsigned char c) { return std::isalnum(c) == 0; });
    return name.empty() ? "problem" : name;
}

std::string portable_name(std::string_view name) {
    std::string portable(name);
    std::replace_if(
        portable.begin(), portable.end(),
        [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '-'; }, '_');
    return std::isalnum(static_cast<unsigned char>(portable[0])) != 0 ? portable : "x" + portable;
}

bool is_sample(const Manifest& manifest, const Test& test) {
    const std::vector<fs::path> samples = manifest.samples();
    return std::any_of(samples.begin(), samples.end(),
                       [&](const fs::path& file) { return portable_text(file) == test.input; });
}

std::int64_t limit_in_ms(const Limits& limits) { return std::llround(limits.seconds * 1000); }

}  // namespace cpkit
