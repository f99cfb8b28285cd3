#pragma once

#include <mutex>

#include "checker/spec/anatomy.hpp"
#include "checker/spec/format.hpp"

namespace cpkit::format {

/// By the names of a spec. Its text and its format must outlive this.
class SpecAnatomy final : public Anatomy {
  public:
    SpecAnatomy(const std::string& text, const Format& format) : text_(text), format_(format) {}

    const CaseParts& parts() const override;
    std::optional<Dissection> dissect(std::string_view text) const override;
    Mutator mutator(std::string_view one_case, Reach reach) const override;
    std::string plant(std::string_view one_case, std::int64_t value,
                      std::uint64_t seed) const override;
    std::optional<std::vector<bool>> allowed_with(
        const std::string& rule, const std::vector<std::string>& cases) const override;

  private:
    void find_parts() const;

    const std::string& text_;
    const Format& format_;
    mutable std::once_flag once_;
    mutable CaseParts parts_;
    mutable std::map<Id, std::size_t> positions_;  ///< Of each name among the parts.
};

}  // namespace cpkit::format
