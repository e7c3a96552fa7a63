#include "core/authoring/bones/Coverage.h"

#include "core/authoring/bones/SuggestBones.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {

std::optional<Segment> segmentOf(const Weapon& weapon, const Trace& trace) {
    const auto from = std::ranges::find(weapon.bones, trace.from, &Bone::name);
    const auto to = std::ranges::find(weapon.bones, trace.to, &Bone::name);
    if (from == weapon.bones.end() || to == weapon.bones.end()) {
        return std::nullopt;
    }
    return Segment{from->position, to->position};
}

std::vector<Segment> traceSegments(const Weapon& weapon) {
    std::vector<Segment> segments;
    for (const Trace& trace : tracesOf(weapon)) {
        if (const auto segment = segmentOf(weapon, trace)) {
            segments.push_back(*segment);
        }
    }
    return segments;
}

double distanceToTraces(const Vec3& point, std::span<const Segment> traces) {
    double nearest = HUGE_VAL;
    for (const Segment& trace : traces) {
        nearest = std::min(nearest, lengthSquared(closestPoint(trace, point) - point));
    }
    return std::sqrt(nearest);
}

std::optional<Coverage> coverageOf(const WeaponMesh& mesh, const WeaponParts& parts, const Weapon& weapon) {
    const std::vector<Vec3> samples = parts.strikingPoints(mesh.samples);
    if (samples.empty()) {
        return std::nullopt;
    }
    const std::vector<Segment> traces = traceSegments(weapon);
    Coverage coverage;
    const auto measure = [&](const Vec3& point) {
        const double distance = distanceToTraces(point, traces) * weapon.scale;
        if (distance > coverage.maxDistance) {
            coverage.maxDistance = distance;
            coverage.farthestPoint = point;
        }
        return distance <= weapon.coverageTolerance;
    };
    coverage.fraction =
        static_cast<double>(std::ranges::count_if(samples, measure)) / static_cast<double>(samples.size());
    // Vertices have no area, but the farthest point is often one of them.
    std::ranges::for_each(parts.strikingPoints(mesh.tree.mesh().vertices), measure);
    return coverage;
}

std::vector<BoneBudget> boneBudgets(const WeaponMesh& mesh, const Weapon& weapon, int maxBones) {
    const WeaponParts parts(mesh, weapon);
    std::vector<BoneBudget> budgets;
    Weapon candidate = weapon;
    for (int count = 2; count <= maxBones; ++count) {
        const BonePattern pattern = suggestBones(mesh, count, weapon);
        setBones(candidate, pattern);
        if (const auto coverage = coverageOf(mesh, parts, candidate)) {
            budgets.push_back({count, pattern.traces.size(), *coverage});
        }
    }
    return budgets;
}

} // namespace tiltyard::authoring
