#pragma once

#include "core/model/Cells.h"
#include "core/model/Project.h"
#include "core/model/Rig.h"

// What generated fights between two fighters have in common.
namespace tiltyard::sim {
class WorldDef;
struct Body;
} // namespace tiltyard::sim

namespace tiltyard::previews {

/// The project with a floor in place of its level, and with no scenario.
Project onBareGround(Project project);

/// Whether the move has a window of that kind. One that lists no windows strikes throughout.
bool hasWindow(const Attack& attack, WindowKind kind);

/// Whether it has a parry window or an invulnerable one.
bool isDefence(const Attack& attack);

/// For each move that the table starts on the ground in that stance, the first cell that does, over all buttons.
std::vector<Cell> groundCellsOf(const AttackTable& table, const std::string& stance);

enum class LinksCounted : std::uint8_t {
    All,
    Escapes, ///< Those to a move that parries, is invulnerable or does not strike.
};

/// The world time from which a fighter can start a move of its choice, by its table or by a link, if nothing more
/// happens to it. It is no earlier than `from`. Nothing if the fighter is in no move, stun or hit-stop.
std::optional<double> actionableAt(const sim::WorldDef& def, const sim::Body& fighter, double from = 0,
                                   LinksCounted counted = LinksCounted::All);

/// For how long a hit reaction or a meter's `onEmpty` keeps a fighter from acting, with the moves that follow it by
/// themselves. 0 if there is no such move or clip.
double forcedMoveSeconds(const Project& project, const Rig& rig, std::string_view name, double stanceRate);

} // namespace tiltyard::previews
