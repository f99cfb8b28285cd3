#pragma once

#include <string>
#include <vector>
#include "checker/base/files.hpp"

namespace cpkit {

inline constexpr const char* group_names_file = "groups.yaml";

/// One entry of the file in which a teacher names the groups of a class.
struct GroupName {
    std::string id;
    std::string name{};
    std::string hint{};
    /// Short hashes of its members' sources, by which it is known again after the tests have
    /// changed.
    std::vector<std::string> programs{};
    std::string about{};  ///< Only written, as a comment.

    bool is_filled_in() const { return !name.empty() || !hint.empty(); }
};

/// None if there is no such file. Throws UsageError for a mistake in it.
std::vector<GroupName> read_group_names(const fs::path& file);

/// Offers the groups for naming. A file that the teacher has changed is only ever added to.
void write_group_names(const fs::path& file, const std::vector<GroupName>& groups);

}  // namespace cpkit
