#pragma once

#include "core/analysis/bones/Anatomy.h"

namespace tiltyard {

/// How well a weapon's traces stand for its striking part. Lengths are metres in the game, after the weapon's scale.
struct Coverage {
    double share = 0;    ///< Of the striking surface's area, within the weapon's `coverageTolerance` of a trace.
    double worstGap = 0; ///< Infinite with no trace.
    Vec3 worstAt{0};     ///< In the model's space.
};

/// In the model's space. Nothing if the trace names a missing bone.
std::optional<Segment> segmentOf(const Weapon& weapon, const Trace& trace);

/// The weapon's traces in the model's space, in order, without those that name a missing bone.
std::vector<Segment> traceSegments(const Weapon& weapon);

/// From a point to the nearest trace, or infinite with none.
double gapAt(const Vec3& point, std::span<const Segment> traces);

/// Nothing if no part of the surface strikes.
std::optional<Coverage> coverageOf(const WeaponMesh& mesh, const Anatomy& anatomy, const Weapon& weapon);

/// What the suggestion for one number of bones gives and costs.
struct BoneBudget {
    int bones = 0;
    std::size_t traces = 0; ///< Each is swept against each target on every tick of a window.
    Coverage coverage;
};

/// One for each number of bones from 2 to `most`.
std::vector<BoneBudget> boneBudgets(const WeaponMesh& mesh, const Weapon& weapon, int most);

} // namespace tiltyard
