#pragma once

#include "core/melee/AttackTiming.h"
#include "core/model/tables/Loadout.h"
#include "core/model/tables/TableSlice.h"

namespace tiltyard::previews {

/// A move to preview, in the stance, movement mode and direction of one cell.
struct MovePreviewRequest {
    Loadout loadout;
    std::string table;
    Cell cell;
    RuleKind kind = RuleKind::Attack;
    std::string move; ///< The project's attack or guard. With none, the fighter presses the button to no effect.

    /// For an attack, the guard that a second such fighter holds; with none it meets a dummy.
    /// For a guard, the attack that a second such fighter makes.
    std::string opponentMove;
};

/// A generated scenario on flat ground or in deep water, and the project to play it in. The simulated fighter walks,
/// crouches, jumps or swims into its cell, and is at the origin when the strike lands.
struct MovePreview {
    Project project;
    Scenario scenario;
    double pressAt = 0; ///< When the button is pressed, in seconds.
};

inline constexpr std::string_view previewFighterName = "fighter";
inline constexpr std::string_view previewOpponentName = "opponent";

/// All zero if there is no such attack or the loadout's rig lacks its clip.
melee::AttackTiming timingOf(const Project& project, const ResolvedLoadout& loadout, const std::string& attackName,
                             const std::string& stanceName);

MovePreview makeMovePreview(const Project& project, const ModelSet& models, const MovePreviewRequest& request);

} // namespace tiltyard::previews
