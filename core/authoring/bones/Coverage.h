#pragma once

#include "core/authoring/bones/WeaponParts.h"

namespace tiltyard::authoring {

/// How well a weapon's traces cover its striking part. Lengths are world metres, after the weapon's scale.
struct Coverage {
    double fraction = 0;    ///< Of the striking area that is within the weapon's `coverageTolerance` of a trace.
    double maxDistance = 0; ///< From the surface to the nearest trace. Infinite with no trace.
    Vec3 farthestPoint{0};  ///< In the model's space.
};

/// In the model's space. Nothing if the trace names a missing bone.
std::optional<Segment> segmentOf(const Weapon& weapon, const Trace& trace);

/// The weapon's traces in the model's space, in order, without those that name a missing bone.
std::vector<Segment> traceSegments(const Weapon& weapon);

/// The distance to the nearest trace, or infinity with none.
double distanceToTraces(const Vec3& point, std::span<const Segment> traces);

/// Nothing if no part of the surface strikes.
std::optional<Coverage> coverageOf(const WeaponMesh& mesh, const WeaponParts& parts, const Weapon& weapon);

/// The coverage and cost of the suggestion for one bone count.
struct BoneBudget {
    int bones = 0;
    std::size_t traces = 0; ///< Each is swept against each target on every tick of a window.
    Coverage coverage;
};

/// One for each bone count from 2 to `maxBones`.
std::vector<BoneBudget> boneBudgets(const WeaponMesh& mesh, const Weapon& weapon, int maxBones);

} // namespace tiltyard::authoring
