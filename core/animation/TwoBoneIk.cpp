#include "core/animation/TwoBoneIk.h"

#include "core/animation/Skeleton.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::inline animation {
namespace {

bool hasDirection(const Vec3& v) {
    return lengthSquared(v) > 1e-24;
}

} // namespace

double TwoBoneChain::reachableSpan(double wanted) const {
    const double shortest = std::max(minSpan, std::abs(upperLength - lowerLength));
    return std::min({std::max(wanted, shortest), maxSpan, upperLength + lowerLength});
}

Vec2 TwoBoneChain::middleAt(double span) const {
    const double upperSquared = upperLength * upperLength;
    const double along = span > 0 ? (upperSquared - lowerLength * lowerLength + span * span) / (2 * span) : 0;
    return {along, std::sqrt(std::max(0.0, upperSquared - along * along))};
}

TwoBoneSolution solveTwoBoneIk(const TwoBoneChain& chain, const Vec3& toTarget, const Vec3& pole) {
    const Vec3 line = hasDirection(toTarget) ? glm::normalize(toTarget) : -worldUp;
    Vec3 across = glm::cross(line, pole);
    if (!hasDirection(across)) {
        across = glm::cross(line, std::abs(line.z) < 0.9 ? Vec3(0, 0, 1) : worldUp);
    }
    const Vec3 hinge = glm::normalize(across);
    const double distance = glm::length(toTarget);
    const double span = chain.reachableSpan(distance);
    const Vec2 middle = chain.middleAt(span);
    const Vec3 upper = line * middle.x + glm::cross(hinge, line) * middle.y;
    return {upper, line * span - upper, hinge, std::abs(distance - span)};
}

Quat boneRotation(const Vec3& fromAlong, const Vec3& fromHinge, const Vec3& along, const Vec3& hinge) {
    return socketRotation(along, hinge) * glm::conjugate(socketRotation(fromAlong, fromHinge));
}

} // namespace tiltyard::inline animation
