#include "core/navigation/StringPulling.h"

#include "core/navigation/Planar.h"

#include <set>
#include <utility>

namespace tiltyard::navigation {
namespace {

constexpr double touchTolerance = 1e-6;

bool coincide(const Vec3& a, const Vec3& b) {
    return flatDistance(a, b) < touchTolerance;
}

/// From `start` to `end`, both included, through links that are all on the mesh.
std::vector<NavPoint> funnel(const NavPoint& start, std::vector<NavLink> links, const NavPoint& end) {
    links.push_back({end.polygon, end.polygon, {end.position, end.position}});
    std::vector<NavPoint> corners{start};
    for (std::size_t first = 0; first < links.size();) {
        const Vec3 apex = corners.back().position;
        if (coincide(flatClosestPoint(links[first].portal, apex), apex)) {
            ++first;
            continue;
        }
        std::size_t left = first;
        std::size_t right = first;
        std::size_t next = first + 1;
        for (; next < links.size(); ++next) {
            const Segment& portal = links[next].portal;
            if (leftOf(apex, links[left].portal.to, portal.from) > 0 &&
                leftOf(apex, links[right].portal.from, portal.from) >= 0) {
                corners.push_back({links[left].to, links[left].portal.to});
                first = left + 1;
                break;
            }
            if (leftOf(apex, links[right].portal.from, portal.to) < 0 &&
                leftOf(apex, links[left].portal.to, portal.to) <= 0) {
                corners.push_back({links[right].to, links[right].portal.from});
                first = right + 1;
                break;
            }
            right = leftOf(apex, links[right].portal.from, portal.from) >= 0 ? next : right;
            left = leftOf(apex, links[left].portal.to, portal.to) <= 0 ? next : left;
        }
        if (next == links.size()) {
            break;
        }
    }
    corners.push_back(end);
    return corners;
}

/// Whether plain polygons cover the line. Convex ones do if each meets the next on it.
bool isPlainBetween(const NavMesh& mesh, const NavPoint& a, const NavPoint& b) {
    const Segment line{horizontal(a.position), horizontal(b.position)};
    std::set<std::uint32_t> seen{a.polygon};
    for (std::vector<std::uint32_t> open{a.polygon}; !open.empty();) {
        const std::uint32_t polygon = open.back();
        open.pop_back();
        if (mesh.polygons()[polygon].area != NavArea{}) {
            continue;
        }
        if (polygon == b.polygon) {
            return true;
        }
        for (const std::uint32_t id : mesh.linksOf(polygon)) {
            const NavLink& link = mesh.links()[id];
            const Segment portal{horizontal(link.portal.from), horizontal(link.portal.to)};
            if (!link.offMesh && !seen.contains(link.to) && closestPoints(line, portal).distance() < touchTolerance) {
                seen.insert(link.to);
                open.push_back(link.to);
            }
        }
    }
    return false;
}

void takeShortcuts(const NavMesh& mesh, std::vector<NavPoint>& corners) {
    std::vector<NavPoint> kept;
    for (const NavPoint& corner : corners) {
        while (kept.size() >= 2 && isPlainBetween(mesh, kept[kept.size() - 2], corner)) {
            kept.pop_back();
        }
        kept.push_back(corner);
    }
    corners = std::move(kept);
}

} // namespace

std::vector<RouteCorner> pullString(const NavMesh& mesh, const Corridor& corridor, bool shortcuts) {
    std::vector<RouteCorner> route;
    NavPoint start = corridor.start;
    std::vector<NavLink> links;
    const auto walkTo = [&](const NavPoint& end) {
        std::vector<NavPoint> corners = funnel(start, std::exchange(links, {}), end);
        if (shortcuts) {
            takeShortcuts(mesh, corners);
        }
        const std::size_t first = route.size();
        for (const NavPoint& corner : corners) {
            route.push_back({corner.position, first > 0 && route.size() == first});
        }
    };
    for (const std::uint32_t id : corridor.links) {
        const NavLink& link = mesh.links()[id];
        if (link.offMesh) {
            walkTo({link.from, link.portal.from});
            start = {link.to, link.portal.to};
        } else {
            links.push_back(link);
        }
    }
    walkTo(corridor.end);
    return route;
}

} // namespace tiltyard::navigation
