#pragma once

#include "core/codec/Json.h"
#include "core/model/Project.h"
#include "core/model/Type.h"

// Weapons, resolved cells and flyer types as typed rows, for the engines that declare a struct for each. An engine's
// exporter only spells these out, so a new field reaches them all.
namespace tiltyard {

class ModelSet;

enum class GameKind : std::uint8_t { Flag, Integer, Number, Text, Word, Vector, Rotation, Rows };

struct GameColumn {
    std::string key; ///< As in the project file.
    GameKind kind = GameKind::Number;
    std::string help;
    Unit unit = Unit::None;
    Refers names = Refers::Nothing;  ///< Of text: what it is the name of.
    std::string typeName;            ///< Of a word or rows, such as `Movement` or `Bone`.
    std::span<const Choice> choices; ///< Of a word.
    std::vector<GameColumn> members; ///< Of rows.
};

struct GameTable {
    GameColumn column; ///< Of the kind `Rows`.

    /// Each is an array with a value for each member, in our units and space. A word is its key.
    Json::Array rows;

    /// A name for each row, of the designer's words, which need not be unique.
    std::vector<std::string> labels;
};

/// `settings` (one row), `weapons`, `attackCells`, `guardCells` and `flyers`.
std::vector<GameTable> gameTables(const Project& project, const ModelSet& models, std::vector<Message>& notes);

/// One column of each word type or each row type in the tables, with inner row types before those that hold them.
std::vector<const GameColumn*> typesIn(const std::vector<GameTable>& tables, GameKind kind);

Vec3 vectorIn(const Json& value);

/// How many of an engine's units one of ours is: `unitsPerMetre` for lengths, speeds and accelerations, or else 1.
double unitFactor(Unit unit, double unitsPerMetre);

} // namespace tiltyard
