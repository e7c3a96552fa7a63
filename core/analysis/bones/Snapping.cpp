#include "core/analysis/bones/Snapping.h"

#include "core/analysis/bones/Sections.h"

#include <algorithm>

namespace tiltyard {
namespace {

Vec3 nearestOf(std::span<const Vec3> places, const Vec3& point) {
    return places.empty() ? point
                          : std::ranges::min(places, {}, [&](const Vec3& p) { return lengthSquared(p - point); });
}

Vec3 middleAt(const WeaponMesh& mesh, const Anatomy& anatomy, const Vec3& point) {
    const Vec3 own = anatomy.frame.inverse() * point;
    const double slab = mesh.size / 200;
    const Bounds section = sectionsOf(pointsIn(anatomy.frame, mesh.points), own.y - slab, own.y + slab, 1).front();
    const bool onBlade = anatomy.build == WeaponBuild::Bladed && own.y >= anatomy.strikesFrom;
    if (onBlade || (anatomy.build != WeaponBuild::Shield && section.size().x < 0.12 * mesh.size)) {
        return anatomy.frame * Vec3(section.centre().x, own.y, section.centre().z);
    }
    const Segment through = anatomy.frame * Segment{own - Vec3(0, 0, mesh.size), own + Vec3(0, 0, mesh.size)};
    std::vector<double> fractions;
    mesh.tree.crossings(through, fractions);
    return fractions.empty() ? point : through.at((std::ranges::min(fractions) + std::ranges::max(fractions)) / 2);
}

} // namespace

std::optional<Vec3> snapBone(const WeaponMesh& mesh, const Anatomy& anatomy, const Segment& sight, BoneSnap snap,
                             double reach) {
    Vec3 point{0};
    if (const auto impact = mesh.tree.ray(sight)) {
        point = impact->point;
    } else if (const auto gap = mesh.tree.nearest(sight, reach)) {
        point = gap->point;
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
        point = middleAt(mesh, anatomy, point);
    }
    return tidied(point, mesh);
}

std::optional<Vec3> surfaceForStray(const WeaponMesh& mesh, const Vec3& bone) {
    const double off = mesh.distanceTo(bone);
    const auto gap = off > 0.03 * mesh.size ? mesh.tree.nearest({bone, bone}, 2 * off) : std::nullopt;
    return gap ? std::optional(tidied(gap->point, mesh)) : std::nullopt;
}

} // namespace tiltyard
