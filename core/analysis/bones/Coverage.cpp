#include "core/analysis/bones/Coverage.h"

#include "core/analysis/bones/Suggest.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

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

double gapAt(const Vec3& point, std::span<const Segment> traces) {
    double nearest = HUGE_VAL;
    for (const Segment& trace : traces) {
        nearest = std::min(nearest, lengthSquared(closestPoint(trace, point) - point));
    }
    return std::sqrt(nearest);
}

std::optional<Coverage> coverageOf(const WeaponMesh& mesh, const Anatomy& anatomy, const Weapon& weapon) {
    const std::vector<Vec3> samples = anatomy.striking(mesh.samples);
    if (samples.empty()) {
        return std::nullopt;
    }
    const std::vector<Segment> traces = traceSegments(weapon);
    Coverage coverage;
    const auto measure = [&](const Vec3& point) {
        const double gap = gapAt(point, traces) * weapon.scale;
        if (gap > coverage.worstGap) {
            coverage.worstGap = gap;
            coverage.worstAt = point;
        }
        return gap <= weapon.coverageTolerance;
    };
    coverage.share = static_cast<double>(std::ranges::count_if(samples, measure)) / static_cast<double>(samples.size());
    // Corners have no area, but the worst gap is often at one.
    std::ranges::for_each(anatomy.striking(mesh.tree.mesh().vertices), measure);
    return coverage;
}

std::vector<BoneBudget> boneBudgets(const WeaponMesh& mesh, const Weapon& weapon, int most) {
    const Anatomy anatomy(mesh, weapon);
    std::vector<BoneBudget> budgets;
    Weapon trial = weapon;
    for (int count = 2; count <= most; ++count) {
        const BonePattern pattern = suggestBones(mesh, count, weapon);
        setBones(trial, pattern);
        if (const auto coverage = coverageOf(mesh, anatomy, trial)) {
            budgets.push_back({count, pattern.traces.size(), *coverage});
        }
    }
    return budgets;
}

} // namespace tiltyard
