#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace cpkit {

/// A JSON value to print. Only json.cpp includes the JSON library, which is slow to compile.
class Json {
  public:
    using Array = std::vector<Json>;
    using Object = std::vector<std::pair<std::string, Json>>;
    using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double,
                               std::string, Array, Object>;

    Json();
    Json(bool value);
    Json(int value);
    Json(std::int64_t value);
    Json(std::uint64_t value);
    Json(double value);
    Json(const char* value);
    Json(std::string_view value);
    Json(std::string value);
    Json(Array items);
    Json(Object members);
    Json(const Json& other);
    Json(Json&& other) noexcept;
    Json& operator=(const Json& other);
    Json& operator=(Json&& other) noexcept;
    ~Json();

    /// Adds a member to an object.
    Json& set(std::string key, Json value);
    const Value& value() const { return value_; }

    /// One line, all ASCII. Bytes that are not UTF-8 become U+FFFD.
    std::string dump() const;

  private:
    Value value_;
};

}  // namespace cpkit
