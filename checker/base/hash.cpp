#include "checker/base/hash.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <xxhash.h>

#include <array>
#include <memory>

#include "checker/base/descriptor.hpp"

namespace cpkit {
namespace {

std::string to_hex(XXH128_hash_t hash) {
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

}  // namespace

std::string content_hash(std::string_view bytes) {
    return to_hex(XXH3_128bits(bytes.data(), bytes.size()));
}

std::string file_hash(const std::filesystem::path& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                         XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::array<char, 65536> chunk;
    ssize_t got = -1;
    while (file && (got = read(file.get(), chunk.data(), chunk.size())) > 0) {
        XXH3_128bits_update(state.get(), chunk.data(), static_cast<std::size_t>(got));
    }
    return got == 0 ? to_hex(XXH3_128bits_digest(state.get())) : "";
}

}  // namespace cpkit
