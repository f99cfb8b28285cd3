#include "checker/build/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>

#include "checker/base/errors.hpp"
#include "checker/base/hash.hpp"
#include "checker/base/text.hpp"

namespace cpkit {
namespace {

constexpr std::string_view staging_prefix = "staging-";
constexpr const char* checksum_file = ".checksum";
constexpr const char* headers_file = ".headers";

Descriptor lock_folder(const fs::path& folder, int how) {
    Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return lock && flock(lock.get(), how) == 0 ? std::move(lock) : Descriptor();
}

void remove_tree(const fs::path& folder) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
}

std::string checksum(const fs::path& folder);

/// Reading a precompiled header would cost much of what it saves, so a file that large is known by
/// its size and the time of its last change.
std::string fingerprint(const fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) return checksum(path);
    const std::uintmax_t size = fs::file_size(path, ignored);
    if (size < 32 * mebibyte) return content_hash(try_read_file(path).value_or(""));
    return fmt::format("{} {}", size,
                       fs::last_write_time(path, ignored).time_since_epoch().count());
}

std::string checksum(const fs::path& folder) {
    std::string listing;
    for (const fs::path& path : list_folder(folder)) {
        if (path.filename() == checksum_file) continue;
        listing += fmt::format("{} {} {}\n", path.filename().string(), access(path.c_str(), X_OK),
                               fingerprint(path));
    }
    return content_hash(listing);
}

std::uintmax_t bytes_in(const fs::path& path) {
    struct stat status {};
    if (lstat(path.c_str(), &status) != 0) return 0;
    auto bytes = static_cast<std::uintmax_t>(status.st_size);
    if (S_ISDIR(status.st_mode)) {
        for (const fs::path& inner : list_folder(path)) bytes += bytes_in(inner);
    }
    return bytes;
}

/// The headers' contents are part of the name, so a changed header never replaces an entry that
/// another run is using.
std::string entry_name(const std::string& key, const fs::path& source_folder,
                       std::string_view header_list) {
    std::string state = header_list.empty() ? "" : source_folder.string();
    for (const std::string_view header : split_lines(header_list)) {
        state += content_hash(try_read_file(header).value_or("missing"));
    }
    return key + "-" + content_hash(state).substr(0, 16);
}

/// Entries are spread over 256 folders, so that finding one does not mean listing them all.
constexpr std::size_t shelf_name_length = 2;
std::string shelf_of(const std::string& key) {
    return content_hash(key).substr(0, shelf_name_length);
}

}  // namespace

CompileCache::CompileCache(fs::path root, std::uintmax_t capacity)
    : root_(std::move(root)), capacity_(capacity), unmeasured_bytes_(capacity) {}

std::shared_ptr<CacheEntry> CompileCache::find(const std::string& key,
                                               const fs::path& source_folder) const {
    for (const fs::path& folder : list_folder(root_ / shelf_of(key))) {
        if (!folder.filename().string().starts_with(key + "-")) continue;
        Descriptor lock = lock_folder(folder, LOCK_SH);
        if (!lock || try_read_file(folder / checksum_file) != checksum(folder)) {
            remove_tree(folder);
            continue;
        }
        const std::string headers = try_read_file(folder / headers_file).value_or("");
        if (folder.filename() != entry_name(key, source_folder, headers)) continue;
        futimens(lock.get(), nullptr);
        return std::make_shared<CacheEntry>(CacheEntry{folder, std::move(lock)});
    }
    return nullptr;
}

std::shared_ptr<CacheEntry> CompileCache::stage() const {
    std::error_code error;
    fs::create_directories(root_, error);
    std::string folder = root_ / (std::string(staging_prefix) + "XXXXXX");
    if (error || mkdtemp(folder.data()) == nullptr) {
        throw UsageError(fmt::format(
            "cannot write to the cache in {}: {}. Set XDG_CACHE_HOME to a writable folder.",
            root_.string(), error ? error.message() : system_error_text()));
    }
    return {new CacheEntry{folder, lock_folder(folder, LOCK_SH)}, [](CacheEntry* entry) {
                remove_tree(entry->folder);
                delete entry;
            }};
}

std::shared_ptr<CacheEntry> CompileCache::store(const std::string& key, const CacheEntry& staged,
                                                const fs::path& source_folder,
                                                const std::vector<fs::path>& headers) const {
    std::string header_list;
    for (const fs::path& header : headers) header_list += header.string() + "\n";
    write_files({{staged.folder / headers_file, header_list}}, Existing::replace);
    write_files({{staged.folder / checksum_file, checksum(staged.folder)}}, Existing::replace);

    // If another run stored the same entry first, the rename fails and that one serves.
    const fs::path folder = root_ / shelf_of(key) / entry_name(key, source_folder, header_list);
    make_folder(folder.parent_path());
    std::error_code ignored;
    fs::rename(staged.folder, folder, ignored);
    auto entry = std::make_shared<CacheEntry>(CacheEntry{folder, lock_folder(folder, LOCK_SH)});
    if (!entry->lock) {
        throw KitError(fmt::format("cannot store {}: {}.", folder.string(), system_error_text()));
    }
    // Measuring the whole cache after every entry would make a large class quadratic.
    if ((unmeasured_bytes_ += bytes_in(folder)) > capacity_ / 16) {
        unmeasured_bytes_ = 0;
        evict();
    }
    return entry;
}

void CompileCache::evict() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> newest_first;
    for (const fs::path& top : list_folder(root_)) {
        const bool is_shelf = top.filename().string().size() == shelf_name_length;
        for (const fs::path& folder : is_shelf ? list_folder(top) : std::vector{top}) {
            std::error_code ignored;
            newest_first.emplace_back(fs::last_write_time(folder, ignored), folder);
        }
    }
    std::sort(newest_first.rbegin(), newest_first.rend());

    // A staging folder is unlocked for a moment when it is new, and for good if its run was killed.
    const auto a_minute_ago = fs::file_time_type::clock::now() - std::chrono::minutes(1);
    std::uintmax_t total = 0;
    for (const auto& [used, folder] : newest_first) {
        total += bytes_in(folder);
        const bool staging = folder.filename().string().starts_with(staging_prefix);
        if (staging ? used > a_minute_ago : total <= capacity_) continue;
        if (const Descriptor unused = lock_folder(folder, LOCK_EX | LOCK_NB)) remove_tree(folder);
    }
}

}  // namespace cpkit
