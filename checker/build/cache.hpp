#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "checker/base/descriptor.hpp"
#include "checker/base/files.hpp"

namespace cpkit {

/// A folder in the cache. No cpkit evicts it while this object lives.
struct CacheEntry {
    fs::path folder;
    Descriptor lock;
};

/// Built programs, shared safely by any number of cpkit processes. An entry appears whole, by a
/// rename, and never changes; one that fails its checksum is removed.
class CompileCache {
  public:
    static constexpr std::uintmax_t default_capacity = 512 * mebibyte;

    explicit CompileCache(fs::path root, std::uintmax_t capacity = default_capacity);

    /// An entry stored under `key` whose headers are unchanged, or null. An entry that used any
    /// header serves only sources in the same folder.
    std::shared_ptr<CacheEntry> find(const std::string& key, const fs::path& source_folder) const;

    /// An empty folder to build in, removed with the last reference unless it was stored.
    std::shared_ptr<CacheEntry> stage() const;

    /// Now and then it also evicts the entries used longest ago, until the cache fits its capacity.
    std::shared_ptr<CacheEntry> store(const std::string& key, const CacheEntry& staged,
                                      const fs::path& source_folder,
                                      const std::vector<fs::path>& headers) const;

  private:
    void evict() const;

    fs::path root_;
    std::uintmax_t capacity_;
    mutable std::atomic<std::uintmax_t> unmeasured_bytes_;  ///< Stored since the last eviction.
};

}  // namespace cpkit
