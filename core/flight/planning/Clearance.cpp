#include "core/flight/planning/Clearance.h"

#include <algorithm>
#include <array>
#include <span>

namespace tiltyard::flight {
namespace {

/// Metres. A moving flyer stops a millimetre short of what it hits, so a route needs more.
constexpr double minClearance = 1.5e-3;

constexpr std::size_t maxPushes = 12;

/// Bends the line at its middle, and each half again. The bends keep what clearance there is.
bool bendRound(const Clearance& clearance, const Vec3& from, const Vec3& to, std::vector<Vec3>& bends, int depth) {
    if (clearance.isClear(from, to)) {
        return true;
    }
    const BodySize& size = clearance.size;
    const auto bend = depth > 0 ? clearance.pushOut((from + to) / 2.0, size.radius + size.margin()) : std::nullopt;
    if (!bend || !bendRound(clearance, from, *bend, bends, depth - 1)) {
        return false;
    }
    bends.push_back(*bend);
    return bendRound(clearance, *bend, to, bends, depth - 1);
}

/// Slides along what it hits, which leads it into an opening with no room to spare.
bool slideRound(const Clearance& clearance, const Vec3& from, const Vec3& to, std::vector<Vec3>& bends) {
    const double radius = clearance.size.radius;
    Vec3 point = from;
    const auto moveBy = [&](const Vec3& move) {
        const auto hit = clearance.solids->sweep(clearance.size.at(point), move, clearance.time);
        point += move * (hit ? std::max(hit->fraction - minClearance / glm::length(move), 0.0) : 1);
        bends.push_back(point);
        return hit;
    };
    for (int step = 0; step < 12; ++step) {
        const double before = glm::distance(point, to);
        const auto hit = moveBy(to - point);
        if (!hit) {
            bends.pop_back();
            return true;
        }
        const Vec3 along = (to - point) - hit->normal * glm::dot(to - point, hit->normal);
        const Vec3 slide = normalisedOr(along, Vec3(0)) * std::min(glm::length(along), 0.3 * radius);
        if (const auto second = moveBy(slide + hit->normal * (2 * minClearance))) {
            const Vec3 crease = normalisedOr(glm::cross(hit->normal, second->normal), Vec3(0));
            moveBy(crease * std::clamp(glm::dot(to - point, crease), -0.3 * radius, 0.3 * radius) +
                   (hit->normal + second->normal) * minClearance);
        }
        if (glm::distance(point, to) > before - 0.005 * radius) {
            break;
        }
    }
    return false;
}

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

bool Clearance::connect(const Vec3& from, const Vec3& to, std::vector<Vec3>& bends) const {
    std::vector<Vec3> found;
    bool open = bendRound(*this, from, to, found, 3);
    if (!open) {
        found.clear();
        open = slideRound(*this, from, to, found);
    }
    if (!open) {
        found.clear();
        open = slideRound(*this, to, from, found);
        std::ranges::reverse(found);
    }
    if (open) {
        bends.insert(bends.end(), found.begin(), found.end());
    }
    return open;
}

} // namespace tiltyard::flight
