#include "checker/grade/entry.hpp"

#include <set>

#include "checker/base/hash.hpp"

namespace cpkit {
namespace {

bool is_included(const SourceFile& file, const std::vector<SourceFile>& files) {
    const std::string mention = file.name.filename().string() + '"';
    return std::any_of(files.begin(), files.end(),
                       [&](const SourceFile& other) { return contains(other.text, mention); });
}

/// Headers outside the program's own folder, as a project from an IDE has them.
std::vector<std::string> header_flags(const Submission& submission, const fs::path& root) {
    std::set<std::string> flags;
    for (const SourceFile& file : submission.files) {
        const fs::path folder = file.name.parent_path();
        if (is_header(file.name) && folder != submission.files.front().name.parent_path()) {
            flags.insert("-I" + (root / folder).string());
        }
    }
    return {flags.begin(), flags.end()};
}

}  // namespace

Entry::Entry(const Builder& builder, Runner& runner, const Submission& submission,
             BuildOptions options)
    : folder_(builder.temporary_folder()) {
    const fs::path& root = folder_->folder;
    const std::vector<SourceFile>& files = submission.files;
    std::vector<FileToWrite> copies;
    std::vector<std::string> other_sources;
    std::string hashes;
    for (const SourceFile& file : files) {
        copies.push_back({root / file.name, file.text});
        if (&file == &files.front()) continue;
        hashes += content_hash(file.name.string() + file.text);
        if (!is_header(file.name) && !is_included(file, files))
            other_sources.push_back(root / file.name);
    }
    write_files(copies, Existing::replace);
    options.other_sources_hash = content_hash(hashes);

    Program unbuilt;
    unbuilt.label = files.front().name;
    unbuilt.file = root / files.front().name;
    unbuilt.language = *submission.language;
    unbuilt.source = files.front().text;
    const std::string compile = join(unbuilt.language.compile, " ");
    const bool links = contains(compile, "{flags}");
    if (!links && files.size() > 1) options.variant = Variant::helper;
    if (contains(compile, "{folder}")) {
        for (const std::string& flag : header_flags(submission, root))
            options.flags.push_back(flag);
    }
    program_ = builder.compile(runner, unbuilt, options);
    // Alone first, since the other sources may be abandoned drafts.
    if (program_.compile_error && links && !other_sources.empty()) {
        options.flags.insert(options.flags.end(), other_sources.begin(), other_sources.end());
        program_ = builder.compile(runner, unbuilt, options);
    }
}

std::string Entry::portable(std::string_view message) const {
    return replace_all(message, folder_->folder.string() + "/", "");
}

}  // namespace cpkit
