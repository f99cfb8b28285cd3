#pragma once

#include "checker/format/statement/sections.hpp"
#include "checker/problem/programs.hpp"

namespace cpkit {

inline constexpr const char* folder_settings_name = "cpkit.yaml";

/// What a problem from a judge's site needs besides its samples. `listen` writes it beside the
/// solution, and commands there read it in place of flags.
struct FolderSettings {
    std::string name{};
    std::string url{};
    statement::Judging judging{};
    std::string input_file{};
    std::string output_file{};
    // The user may add these.
    fs::path checker{};
    fs::path interactor{};

    /// Nothing if the folder has none. Throws UsageError for a mistake in it.
    static std::optional<FolderSettings> in(const fs::path& folder);
    std::string text() const;
};

}  // namespace cpkit
