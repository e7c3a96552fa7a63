#pragma once

#include "core/model/Record.h"

#include <limits>

// Each field of the project is described once, in `fields/`. The file, the inspector, CSV columns, the schema and the
// reference all follow from those descriptions, which they read through `ConstValueRef` and change through `ValueRef`.
namespace tiltyard::inline model {

struct Project;

enum class Kind : std::uint8_t {
    Flag,
    Integer,
    Number,
    String,
    Choice,
    Vector2,
    Vector3,
    Optional,
    List,
    Record,
    OneOf,
};

/// How a list, record or one-of is spelled in the file.
enum class Layout : std::uint8_t {
    Plain,    ///< An array; an object; an object with the one key of its alternative.
    Keyed,    ///< A list of two-field records as an object: `{"idle": "Idle"}`.
    Tuple,    ///< A record as an array: `["base", "tip"]`. Fields that are not required may be left off its end.
    Untagged, ///< A one-of as its bare alternative: `[1, 2, 3]` or `"red"`.
};

enum class Unit : std::uint8_t {
    None,
    Metres,
    Seconds,
    Kilograms,
    Degrees,
    MetresPerSecond,
    MetresPerSecondSquared,
    DegreesPerSecond,
    PerSecond,
    Multiplier,
};

/// What a string field holds.
enum class ReferenceKind : std::uint8_t {
    Nothing,
    OwnName, ///< The item's name, unique in its list.
    Note,    ///< A note, which may have several lines.
    Button,  ///< Any name. Those in use are offered.
    // An item of the project, by name. Renaming the item updates it.
    Mover,
    Solid,
    Volume,
    Character,
    Weapon,
    Stance,
    Attack,
    Guard,
    AttackTable,
    Meter,
    FlyerType,
    Actor, ///< Of the same scenario.
    Bone,  ///< Of the same weapon.
    // Part of a model.
    Clip,
    Joint,
    Mesh,
    Node,
    Material,
    // A path relative to the project file.
    ModelFile,
    SoundFile,
    Folder,
};

/// The values that a number, or each part of a vector, may have.
struct Range {
    double min = -1e6;
    double max = 1e6;
    bool minExclusive = false; ///< `min` itself is not allowed.

    bool contains(double value) const { return (minExclusive ? value > min : value >= min) && value <= max; }
};

/// A member of a record, or an alternative of a one-of. The unit, range and reference of an optional or a list are
/// those of the values inside it.
struct Field {
    std::string_view key;
    Text label;
    Text help;
    Text section; ///< The inspector's heading above this field. Empty continues the last section.
    const Type* type = nullptr;
    Unit unit = Unit::None;
    Range range;
    ReferenceKind referenceKind = ReferenceKind::Nothing;
    bool required = false;    ///< The file must have it, and it is written even at its default.
    bool nullIsEmpty = false; ///< The file spells an empty name as null.

    void* (*locate)(void* owner) = nullptr;
    bool (*applies)(const void* owner) = nullptr;
    void (*fallback)(const Project& project, const void* owner, void* value) = nullptr;
};

/// The untyped operations on one C++ type. Only `ConstValueRef` and `ValueRef` call them.
struct TypeOperations {
    const void* defaultValue = nullptr;
    bool (*equal)(const void*, const void*) = nullptr;
    void (*assign)(void*, const void*) = nullptr;
    std::size_t (*count)(const void*) = nullptr;
    const void* (*at)(const void*, std::size_t) = nullptr;
    void* (*edit)(void*, std::size_t) = nullptr;
    void (*insert)(void*, std::size_t) = nullptr;
    void (*erase)(void*, std::size_t) = nullptr;
    std::size_t (*index)(const void*) = nullptr;
    void (*select)(void*, std::size_t) = nullptr;
    UnknownKeys* (*unknown)(void*) = nullptr;
};

struct Type {
    Kind kind = Kind::Flag;
    Layout layout = Layout::Plain;
    std::string_view name;           ///< Of a record, for the schema and the reference.
    Text label;                      ///< Of a record: what a designer calls one.
    std::span<const Choice> choices; ///< Of a choice.
    std::vector<Field> fields;       ///< Of a record or a one-of, in the file's order.
    const Type* element = nullptr;   ///< Of an optional or a list.
    TypeOperations operations;

    /// The field with this key, in any letter case.
    const Field* find(std::string_view key) const;
};

/// The unit's symbol, such as "m/s".
Text symbolOf(Unit unit);

} // namespace tiltyard::inline model
