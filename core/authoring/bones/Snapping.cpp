#include "core/authoring/bones/Snapping.h"

#include "core/authoring/bones/PointCloud.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

Vec3 nearestOf(std::span<const Vec3> positions, const Vec3& point) {
    return positions.empty() ? point
                             : std::ranges::min(positions, {}, [&](const Vec3& p) { return lengthSquared(p - point); });
}

Vec3 middleAt(const WeaponMesh& mesh, const WeaponParts& parts, const Vec3& point) {
    const Vec3 local = parts.frame.inverse() * point;
    const double slab = mesh.size / 200;
    const Bounds section = sectionsOf(pointsIn(parts.frame, mesh.points), local.y - slab, local.y + slab, 1).front();
    const bool onBlade = parts.weaponClass == WeaponClass::Bladed && local.y >= parts.strikeStart;
    if (onBlade || (parts.weaponClass != WeaponClass::Shield && section.size().x < 0.12 * mesh.size)) {
        return parts.frame * Vec3(section.centre().x, local.y, section.centre().z);
    }
    const Segment through = parts.frame * Segment{local - Vec3(0, 0, mesh.size), local + Vec3(0, 0, mesh.size)};
    std::vector<double> fractions;
    mesh.tree.crossings(through, fractions);
    return fractions.empty() ? point : through.at((std::ranges::min(fractions) + std::ranges::max(fractions)) / 2);
}

} // namespace

std::optional<Vec3> snapBone(const WeaponMesh& mesh, const WeaponParts& parts, const Segment& ray, BoneSnap snap,
                             double maxDistance) {
    Vec3 point{0};
    if (const auto impact = mesh.tree.raycast(ray)) {
        point = impact->point;
    } else if (const auto closest = mesh.tree.nearest(ray, maxDistance)) {
        point = closest->point;
    } else {
        return std::nullopt;
    }
    if (snap == BoneSnap::Vertex) {
        point = nearestOf(mesh.tree.mesh().vertices, point);
    } else if (snap == BoneSnap::Edge) {
        std::vector<Vec3> onEdges;
        for (const Segment& edge : mesh.sharpEdges) {
            onEdges.push_back(closestPoint(edge, point));
        }
        point = nearestOf(onEdges, point);
    } else if (snap == BoneSnap::Middle) {
        point = middleAt(mesh, parts, point);
    }
    return roundToMeshPrecision(point, mesh);
}

std::optional<Vec3> snapStrayBone(const WeaponMesh& mesh, const Vec3& bone) {
    const double offset = mesh.distanceTo(bone);
    const auto closest = offset > 0.03 * mesh.size ? mesh.tree.nearest({bone, bone}, 2 * offset) : std::nullopt;
    return closest ? std::optional(roundToMeshPrecision(closest->point, mesh)) : std::nullopt;
}

} // namespace tiltyard::authoring
