#pragma once

#include "core/codec/Json.h"
#include "core/exchange/Identifiers.h"
#include "core/model/Project.h"
#include "core/model/Type.h"

// Weapons, resolved cells and flyer types as typed rows, for the engines that declare a struct for each. An engine's
// exporter only formats these, so a new field reaches them all.
namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::exchange {

struct ExportedCharacter;

enum class ColumnKind : std::uint8_t { Flag, Integer, Number, Text, Enum, Vector, Rotation, Rows };

enum class TextUse : std::uint8_t {
    ProjectName, ///< An engine that needs identifiers makes one of it.
    EngineName,  ///< It is spelled as `EngineNaming` has it already.
    Verbatim,    ///< Such as the name of a file.
};

struct GameColumn {
    std::string key; ///< As in the project file.
    ColumnKind kind = ColumnKind::Number;
    std::string help;
    Unit unit = Unit::None;
    ReferenceKind refersTo = ReferenceKind::Nothing; ///< Of text: what it is the name of.
    std::string typeName;                            ///< Of an enum or rows, such as `Movement` or `Bone`.
    std::span<const Choice> choices;                 ///< Of an enum.
    std::vector<GameColumn> members;                 ///< Of rows.
    TextUse textUse = TextUse::ProjectName;
};

struct GameTable {
    GameColumn column; ///< Of the kind `Rows`.

    /// Each is an array with a value for each member, in our units and space. An enum value is its key.
    codec::Json::Array rows;

    /// A label for each row, made from the designer's names. It need not be unique.
    std::vector<std::string> labels;
};

/// `settings` (one row), `weapons`, `attackCells`, `guardCells` and `flyers`. Then `moveSetTables`, if the project uses
/// move sets, and then `characters` and `animations`.
std::vector<GameTable> gameTables(const Project& project, const ModelSet& models,
                                  std::span<const ExportedCharacter> characters, const EngineNaming& naming,
                                  std::vector<Message>& notes);

/// One column of each enum type or each row type in the tables, with inner row types before those that hold them.
std::vector<const GameColumn*> typesIn(const std::vector<GameTable>& tables, ColumnKind kind);

Vec3 vectorIn(const codec::Json& value);

/// How many of an engine's units one of ours is: `unitsPerMetre` for lengths, speeds and accelerations, or else 1.
double unitFactor(Unit unit, double unitsPerMetre);

} // namespace tiltyard::exchange
