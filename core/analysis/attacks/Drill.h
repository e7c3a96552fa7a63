#pragma once

#include "core/analysis/attacks/Page.h"
#include "core/analysis/attacks/Wielder.h"
#include "core/melee/Timing.h"

namespace tiltyard {

/// One move to be tried out, in the circumstances of one cell.
struct DrillPlan {
    Wielder wielder;
    std::string table;
    Cell cell;
    RuleKind kind = RuleKind::Attack;
    std::string move; ///< The project's attack or guard. With none, the fighter presses the button to no effect.

    /// For an attack, the guard that a second such fighter holds; with none it meets a dummy.
    /// For a guard, the attack that a second such fighter makes.
    std::string against;
};

/// A scenario on bare ground, or in deep water, and the project to play it in. The fighter really walks, crouches,
/// jumps or swims into its cell, and is at the origin when the strike lands.
struct Drill {
    Project project;
    Scenario scenario;
    double pressAt = 0; ///< When the button goes down.
};

inline constexpr std::string_view drillFighter = "fighter";
inline constexpr std::string_view drillOpponent = "opponent";

/// All zero if there is no such attack or the kit lacks its clip.
Timing timingOf(const Project& project, const Kit& kit, const std::string& attackName, const std::string& stanceName);

Drill drillOf(const Project& project, const ModelSet& models, const DrillPlan& plan);

} // namespace tiltyard
