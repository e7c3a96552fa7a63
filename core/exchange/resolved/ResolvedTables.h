#pragma once

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/text/Message.h"

#include <map>

namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::exchange {

struct AttackCellRow {
    Cell cell;
    const Attack* attack = nullptr; ///< Null in an empty cell.
    double playRate = 1;            ///< With the stance's.
    double damageScale = 1;         ///< With the stance's.
    std::vector<HitWindow> windows; ///< Those in which a weapon strikes, even where the attack omits them.
};

struct GuardCellRow {
    Cell cell;
    const Guard* guard = nullptr;
};

/// A table with a row for every cell, so that a game needs no rule logic. It points into the project.
struct ResolvedTable {
    std::string name;
    std::vector<AttackCellRow> attacks;
    std::vector<GuardCellRow> guards;
};

/// Every attack's windows, spelled out where it omits them.
using WindowsByAttack = std::map<std::string_view, std::vector<HitWindow>>;
WindowsByAttack windowsByAttack(const Project& project, const ModelSet& models, std::vector<Message>& notes);

/// Adds a note for each attack whose window is its whole clip, if no character has that clip.
std::vector<ResolvedTable> resolveTables(const Project& project, const WindowsByAttack& windows);

} // namespace tiltyard::exchange
