#include "checker/base/hash.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace cpkit {

std::string content_hash(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string hash_of_parts(const std::vector<std::string>& parts) {
    std::string hashes;
    for (const std::string& part : parts) hashes += content_hash(part);
    return content_hash(hashes);
}

}  // namespace cpkit
