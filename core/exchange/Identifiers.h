#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

// A designer's names are any text, and an engine's or a file system's are not.
namespace tiltyard {

/// Each of a set of names, and what a target calls it. No two are the same, even in another letter case. A name that
/// the target allows stays as it is; others are cleaned, and numbered if they then collide.
using Renaming = std::map<std::string, std::string, std::less<>>;

/// ASCII letters, digits and underscores, at most 56 of them, which leaves room for a prefix within Unreal's 63.
/// It may start with a digit. None is `None`, which is Unreal's name for no name, or one of `reserved`.
Renaming identifiersFor(std::span<const std::string> names, std::span<const std::string> reserved = {});

/// A file's name before its ending, which means that one file on Linux, macOS and Windows.
Renaming fileStemsFor(std::span<const std::string> names);

template <class List>
std::vector<std::string> namesOf(const List& items) {
    std::vector<std::string> names;
    names.reserve(items.size());
    for (const auto& item : items) {
        names.push_back(item.name);
    }
    return names;
}

/// `damageScale` as `DamageScale`.
std::string pascalCase(std::string_view key);

/// `damageScale` or `DamageScale` as `damage_scale`.
std::string snakeCase(std::string_view key);

/// In double quotes, with a backslash before each quote and backslash, and control characters as spaces.
std::string quotedOnOneLine(std::string_view text);

/// With six decimals, as Unreal writes numbers.
std::string sixDecimals(double value);

} // namespace tiltyard
