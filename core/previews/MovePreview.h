#pragma once

#include "core/melee/AttackTiming.h"
#include "core/model/tables/Loadout.h"
#include "core/model/tables/TableSlice.h"

namespace tiltyard::previews {

/// What the opponent is and does.
struct OpponentAction {
    enum class Kind : std::uint8_t {
        Dummy, ///< Against a guard, there is nobody.
        Stand,
        Guard,
        Attack, ///< Timed to land on the fighter's guard or in its first protecting window, or else to start with its
                ///< move.
    };

    Kind kind = Kind::Dummy;
    std::string move; ///< The guard or the attack.

    bool operator==(const OpponentAction&) const = default;
};

struct OpponentBody {
    std::optional<std::string> character; ///< The fighter's own unless set. An empty name is the mannequin.
    double scale = 1;
    std::optional<double> distance; ///< Between their axes as the strike lands. Unless set, it is within reach.

    bool operator==(const OpponentBody&) const = default;
};

/// A move to preview, with the button, stance, movement mode and direction of one cell. A charge is held until full.
struct MovePreviewRequest {
    Loadout loadout;
    std::string table;
    Cell cell;
    RuleKind kind = RuleKind::Attack;
    std::string move; ///< The project's attack or guard. With none, the fighter presses the button to no effect.

    OpponentAction opponent;
    OpponentBody opponentBody;
};

/// A generated scenario on flat ground or in deep water, and the project to play it in. The simulated fighter walks,
/// crouches, jumps or swims into its cell, and is at the origin when the strike lands.
struct MovePreview {
    Project project;
    Scenario scenario;
    double pressAt = 0; ///< When the button is pressed, in seconds.

    /// Where the move stands still, for a charge or a hit-stop.
    struct Pause {
        double elapsed = 0;
        double length = 0;
    };
    std::vector<Pause> pauses; ///< In order.

    /// Convert between the scenario's time and the move's `elapsed`, as `AttackTiming` counts it. Of a pause, `timeAt`
    /// gives the start.
    double elapsedAt(double time) const;
    double timeAt(double elapsed) const;
};

/// The first window that parries, or else evades, or else has armour.
std::optional<melee::TimedWindow> protectingWindowOf(const melee::AttackTiming& timing);

/// At size 1, when it is as tall as the mannequin.
inline constexpr double dummyRadius = 0.3;

inline constexpr std::string_view previewFighterName = "fighter";
inline constexpr std::string_view previewOpponentName = "opponent";

/// All zero if there is no such attack or the loadout's rig lacks its clip.
melee::AttackTiming timingOf(const Project& project, const ResolvedLoadout& loadout, const std::string& attackName,
                             const std::string& stanceName);

MovePreview makeMovePreview(const Project& project, const ModelSet& models, const MovePreviewRequest& request);

} // namespace tiltyard::previews
