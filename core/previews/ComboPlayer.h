#pragma once

#include "core/model/tables/Loadout.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"

// Plays one move after another at a target of the same character, which has empty hands and does nothing.
// Neither fighter walks.
namespace tiltyard::previews {

/// How one move of a combo is started.
struct ComboInput {
    std::string attack;
    std::string button; ///< Empty if the move follows with no press.
    Movement movement = Movement::Still;
    bool charged = false; ///< The button is held for the full charge.
    bool byLink = false;

    bool operator==(const ComboInput&) const = default;
};

struct ComboHit {
    double t = 0;
    double damage = 0;
    double margin = 0;    ///< Seconds until the target could have acted. The combo is true while this is positive.
    double interval = 0;  ///< Seconds since the hit before, less hit-stop.
    std::string reaction; ///< The move that the target was playing, if any.
    double reactionClipTime = 0; ///< A little before the hit.

    bool isTrue() const { return margin > melee::timeEpsilon; }
};

/// A combo up to the start of its next move.
struct ComboBranch {
    std::vector<ComboInput> inputs; ///< The last is the next move.
    std::vector<ComboHit> hits;     ///< Of the earlier moves.
    double distance = 0;            ///< Between the fighters' axes at the start.
    std::vector<ScriptStep> script;
    double startsAt = 0;
    std::shared_ptr<const sim::World> world;  ///< Before the tick in which it starts. Null for the first move.
    double targetFreeAt = melee::distantPast; ///< As of `world`.
    bool mayBeTrue = true;                    ///< False if timing alone shows that the target acts first.
};

/// What came of a branch's last move.
struct PlayedMove {
    bool started = false;
    bool strikes = false;
    std::vector<ComboHit> hits;
    double endsAt = 0;

    // At its last hit.
    double distance = 0;
    std::vector<double> meters; ///< The attacker's, then the target's.

    /// Each follow-up at the first moment after this move's hits at which it can start and be paid for.
    std::vector<ComboBranch> followUps;
};

class ComboPlayer {
public:
    /// `arena` has a floor. Models are shared with `shared`, which may be null, where they are the same.
    ComboPlayer(const Project& arena, const ModelSet& models, const Loadout& loadout, const std::string& stance,
                const sim::WorldDef* shared = nullptr);

    const Project& project() const { return def_.project(); }

    /// The distance between the fighters' axes at which their bodies touch.
    double touchingDistance() const;

    /// Any move can open a combo, even one that only a link starts.
    ComboBranch open(const std::string& attack, bool charged, double distance) const;

    PlayedMove play(const ComboBranch& branch) const;

    /// A scenario for `project()` that plays those moves, or as many of them as can follow one another.
    Scenario scenarioOf(std::span<const ComboInput> inputs, double distance) const;

private:
    class Playout;

    Scenario scenarioOf(const ComboBranch& branch) const;

    sim::WorldDef def_;
    std::vector<ComboInput> tableInputs_;
};

} // namespace tiltyard::previews
