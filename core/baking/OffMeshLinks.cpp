#include "core/baking/OffMeshLinks.h"

#include "core/navigation/Planar.h"
#include "core/tasks/SlowTask.h"
#include "core/volumes/Wetness.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::baking {
namespace {

using navigation::NavPoint;

/// The highest ground below the point, at least half a step down.
std::optional<NavPoint> landingBelow(const navigation::NavMesh& mesh, const Vec3& point) {
    constexpr double deepestDive = 1000;
    const double top = point.y - mesh.agent().stepHeight / 2;
    std::optional<NavPoint> landing;
    for (const std::uint32_t index : mesh.polygonsIn({point - worldUp * deepestDive, {point.x, top, point.z}})) {
        const Vec3 closest = mesh.polygons()[index].closestPoint(point);
        if (navigation::flatDistance(closest, point) < 1e-6 && closest.y < top &&
            (!landing || closest.y > landing->position.y)) {
            landing = NavPoint{index, closest};
        }
    }
    return landing;
}

void addLinksAt(const BakeInput& input, navigation::NavMesh& mesh, const NavPoint& ledge, const Vec3& outwards) {
    const navigation::NavAgent& agent = input.agent;
    for (const double radii : {2.0, 3.0, 4.5}) {
        const Vec3 over = ledge.position + outwards * (radii * agent.radius + mesh.cellSize());
        const std::optional<NavPoint> landing = landingBelow(mesh, over);
        if (!landing) {
            continue;
        }
        const bool intoWater = mesh.polygons()[landing->polygon].area.water;
        if ((!intoWater && over.y - landing->position.y > agent.dropHeight + agent.height / 50) ||
            input.fixedSolids.sweep(agent.aboveStep(ledge.position, 0.95), over - ledge.position, 0) ||
            input.fixedSolids.penetration(agent.aboveStep(over, 0.95), 0) ||
            input.fixedSolids.sweep(agent.aboveStep(over, 0.95), landing->position - over, 0)) {
            continue;
        }
        mesh.addLink({ledge.polygon, landing->polygon, {ledge.position, landing->position}, true});
        if (intoWater && volumes::isWater(input.volumes.winnerAt(over - worldUp * agent.bankHeight()))) {
            mesh.addLink({landing->polygon, ledge.polygon, {landing->position, ledge.position}, true});
        }
        return;
    }
}

} // namespace

void addOffMeshLinks(const BakeInput& input, navigation::NavMesh& mesh) {
    constexpr double maxPerBorder = 16;
    const double spacing = std::max(3 * input.agent.radius, 12 * mesh.cellSize());
    for (std::uint32_t polygon = 0; polygon < mesh.polygons().size(); ++polygon) {
        tasks::cancellationPoint();
        for (const Segment& border : mesh.bordersOf(polygon)) {
            const Vec3 outwards = navigation::turnedRight(navigation::flatDirection(border.from, border.to));
            const int count = static_cast<int>(std::min(std::ceil(border.length() / spacing), maxPerBorder));
            for (int i = 0; i < count; ++i) {
                Vec3 point = border.at((i + 0.5) / count);
                point.y = mesh.polygons()[polygon].heightAt(point);
                addLinksAt(input, mesh, {polygon, point}, outwards);
            }
        }
    }
}

} // namespace tiltyard::baking
