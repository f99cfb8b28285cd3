#include "checker/grade/group_names.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"
#include "checker/base/unicode.hpp"
#include "checker/base/yaml_file.hpp"

namespace cpkit {
namespace {

std::string with_group_seal(const std::string& body) {
    return fmt::format("# Give a group a name and a hint, and run the same command again. ({})\n{}",
                       content_hash(body).substr(0, 8), body);
}

}  // namespace

std::vector<GroupName> read_group_names(const fs::path& file) {
    std::vector<GroupName> names;
    if (std::error_code ignored; !fs::exists(file, ignored)) return names;
    for (const auto& [id, entry] : YamlValue::load(file).entries()) {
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
