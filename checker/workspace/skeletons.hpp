#pragma once

#include "checker/base/files.hpp"
#include "checker/problem/spec.hpp"

/// Python programs that have read an input by a spec's names, for the user to add asserts to.
namespace cpkit {

/// `rule` is the statement's sentence that allows several answers.
std::string checker_skeleton(const Spec& spec, const std::string& rule);
/// It lists what the spec leaves open.
std::string validator_skeleton(const Spec& spec);

/// Whether the file is a skeleton that still has no way to refuse anything.
bool is_blank_skeleton(const fs::path& file);

}  // namespace cpkit
