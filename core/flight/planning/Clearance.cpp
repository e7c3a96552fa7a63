#include "core/flight/planning/Clearance.h"

#include <algorithm>
#include <array>
#include <span>

namespace tiltyard::flight {
namespace {

/// Metres. A moving flyer stops a millimetre short of what it hits, so a route needs more.
constexpr double minClearance = 1.5e-3;

constexpr std::size_t maxPushes = 12;

} // namespace

double Clearance::at(const Vec3& centre, double limit) const {
    const auto nearest = solids->nearest(size.at(centre).axis, size.radius + limit, time);
    return nearest ? nearest->distance - size.radius : limit;
}

bool Clearance::isClear(const Vec3& from, const Vec3& to, double extra) const {
    return from == to || !solids->sweep({size.at(from).axis, size.radius + extra}, to - from, time);
}

std::optional<Vec3> Clearance::pushOut(const Vec3& centre, double maxOffset) const {
    double wanted = std::max(size.margin(), 2 * minClearance);
    std::optional<Vec3> best;
    double bestClearance = minClearance;
    Vec3 point = centre;
    std::array<Separation, maxPushes> faces;
    for (std::size_t push = 0; push < maxPushes; ++push) {
        const auto nearest = solids->nearest(size.at(point).axis, size.radius + 0.9 * wanted, time);
        if (!nearest) {
            return point;
        }
        const double clearance = nearest->distance - size.radius;
        if (clearance > bestClearance) {
            best = point;
            bestClearance = clearance;
        }
        faces[push] = {.distance = clearance, .onSegment = point, .normal = nearest->normal};
        for (const Separation& earlier : std::span(faces).first(push)) {
            // Between two faces there is no more room than at their middle.
            const double facing = glm::dot(nearest->normal, earlier.normal);
            const double middle =
                (clearance + earlier.distance + glm::dot(earlier.normal, point - earlier.onSegment)) / 2;
            if (facing < -0.9999 && middle < minClearance) {
                return best;
            }
            wanted = facing < -0.9 ? std::clamp(middle, 1.2 * minClearance, wanted) : wanted;
        }
        point += nearest->normal * (wanted - clearance);
        if (!Bounds::around(centre, Vec3(maxOffset)).contains(point)) {
            break;
        }
    }
    return best;
}

bool Clearance::connect(const Vec3& from, const Vec3& to, std::vector<Vec3>& bends, int depth) const {
    if (isClear(from, to)) {
        return true;
    }
    const auto bend = depth > 0 ? pushOut((from + to) / 2.0, size.radius + size.margin()) : std::nullopt;
    if (!bend || !connect(from, *bend, bends, depth - 1)) {
        return false;
    }
    bends.push_back(*bend);
    return connect(*bend, to, bends, depth - 1);
}

} // namespace tiltyard::flight
