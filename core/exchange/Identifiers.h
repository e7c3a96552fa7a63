#pragma once

#include "core/text/Message.h"

#include <map>
#include <span>
#include <string>
#include <vector>

// A designer's names are any text, and an engine's or a file system's are not.
namespace tiltyard::exchange {

/// Maps each name to its name in an export target. The results are unique, ignoring letter case. A name that the target
/// allows is unchanged; others are sanitised. One that loses letters of another script than Latin gets a hash of
/// itself, so that it never depends on the other names. Latin names that collide are numbered.
using NameMap = std::map<std::string, std::string, std::less<>>;

/// ASCII letters, digits and underscores, at most 56 of them, which leaves room for a prefix within Unreal's 63. An
/// identifier may start with a digit. It is never `None`, which is Unreal's null name, or one of `reserved`.
NameMap identifiersFor(std::span<const std::string> names, std::span<const std::string> reserved = {});

/// File names without extension that are valid and distinct on Linux, macOS and Windows.
NameMap fileStemsFor(std::span<const std::string> names);

/// Names of nodes, bones and animations that Godot neither rewrites nor refuses.
NameMap godotNamesFor(std::span<const std::string> names);

/// Each name as it is.
NameMap exactNamesFor(std::span<const std::string> names);

/// What an engine's files call things. Its tables say the same.
struct EngineNaming {
    const char* modelSuffix = ".glb";
    NameMap (*namesFor)(std::span<const std::string>) = exactNamesFor; ///< Of a character's joints and animations.
    bool hasBoneSockets = true; ///< A weapon's model has a socket node for each bone.
};

inline constexpr EngineNaming godotNaming{.namesFor = godotNamesFor};
inline constexpr EngineNaming unreal2Naming{
    ".psk", [](std::span<const std::string> names) { return identifiersFor(names); }, false};

/// Adds a note if some names were numbered, since those depend on the other names.
void noteNumberedNames(const NameMap& names, std::vector<Message>& notes);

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

} // namespace tiltyard::exchange
