#include "checker/grade/group_names.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "checker/base/hash.hpp"
#include "checker/base/pattern.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/base/yaml_file.hpp"

namespace cpkit {
namespace {

std::string with_group_seal(const std::string& body) {
    return fmt::format("# Give a group a name and a hint, and run the same command again. ({})\n{}",
                       content_hash(body).substr(0, 8), body);
}

/// A teacher writes prose, in which YAML would take # for a comment and a colon for a key. Only
/// a # that is set well apart starts one.
std::string with_prose_quoted(const std::string& yaml) {
    static const Pattern field(R"((?m)^( +(?:name|hint))[:：]\h*(\S.*?)(?:  +# .*| *)$)");
    static const Pattern proper(R"re([|>][-+]?|"([^"\\]|\\["\\])*"|'([^']|'')*')re");
    static const Pattern special(R"(^[\p{Punct}&&\p{ASCII}]|^[`|>~]| #|:( |$))");
    return field.replace(yaml, [&](const Pattern::Match& line) {
        const bool is_misread = special.find(line[2]) && !proper.whole(line[2]);
        return line[1] + ": " +
               (is_misread ? "'" + replace_all(line[2], "'", "''") + "'" : line[2]);
    });
}

}  // namespace

std::vector<GroupName> read_group_names(const fs::path& file) {
    std::vector<GroupName> names;
    if (std::error_code ignored; !fs::exists(file, ignored)) return names;
    for (const auto& [id, entry] :
         YamlValue::parse(with_prose_quoted(read_text(file, mebibyte)), file).entries()) {
        entry.allow_only({"name", "hint", "programs"});
        names.push_back({id, std::string(trim(entry.text_at("name"))),
                         std::string(trim(entry.text_at("hint"))), entry.texts_at("programs")});
    }
    return names;
}

void write_group_names(const fs::path& file, const std::vector<GroupName>& groups) {
    std::error_code ignored;
    const std::string old = fs::exists(file, ignored) ? read_text(file) : with_group_seal("");
    const bool is_untouched = old == with_group_seal(old.substr(old.find('\n') + 1));
    const std::vector<GroupName> known =
        is_untouched ? std::vector<GroupName>{} : read_group_names(file);
    std::string added;
    for (const GroupName& group : groups) {
        if (std::ranges::count(known, group.id, &GroupName::id) > 0) continue;
        added +=
            fmt::format("\n# {}\n{}:\n  name:\n  hint:\n  programs: [{}]\n", printable(group.about),
                        trim(to_yaml(group.id)), join(group.programs, ", "));
    }
    if (added.empty() && (!is_untouched || !fs::exists(file, ignored))) return;
    write_files({{file, is_untouched ? with_group_seal(added) : old + added}}, Existing::replace);
}

}  // namespace cpkit
