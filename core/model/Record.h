#pragma once

#include "core/geometry/Math.h"
#include "core/model/Enums.h"
#include "core/model/Items.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

// What the structs of a project have in common. Each has a `type()` that describes its fields, with their units and
// meaning (see `fields/`), and a member's initial value is its default in the file. An empty name refers to nothing.
namespace tiltyard::inline model {

struct Type;

/// A key that this version does not know, kept so that saving loses nothing.
struct UnknownKey {
    std::string key;
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

} // namespace tiltyard::inline model

/// Ends every struct of the project.
#define TILTYARD_RECORD(Struct)                                                                                        \
    UnknownKeys unknown;                                                                                               \
    static const Type& type();                                                                                         \
    bool operator==(const Struct&) const = default
