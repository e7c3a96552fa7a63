#include "core/previews/LevelInterior.h"

#include <algorithm>
#include <array>

namespace tiltyard::previews {

LevelInterior::LevelInterior(solids::SolidSet solids, const Vec3& knownInside) : solids_(std::move(solids)) {
    if (!contains(knownInside)) {
        test_ = sideSeen(knownInside, -worldUp) == Side::None ? Test::None : Test::AnyFloor;
    }
}

LevelInterior::Side LevelInterior::sideSeen(const Vec3& from, const Vec3& direction) {
    const Bounds bounds = solids_.bounds();
    const double reach = bounds.empty() ? 0 : glm::length(bounds.size()) + glm::distance(from, bounds.centre());
    const auto hit = solids_.raycast({from, from + direction * reach}, 0);
    if (!hit || hit->triangle < 0) {
        return hit ? Side::Front : Side::None;
    }
    const solids::PlacedSolid& placed = solids_.placed(*hit);
    const auto [mesh, isNew] = meshes_.try_emplace(hit->index);
    if (isNew) {
        mesh->second = placed.shape.triangles();
    }
    const Triangle face = mesh->second.triangle(static_cast<std::size_t>(hit->triangle));
    return glm::dot(solids_.transformAt(placed, 0).rotation * face.areaNormal(), direction) < 0 ? Side::Front
                                                                                                : Side::Back;
}

bool LevelInterior::contains(const Vec3& point) {
    if (test_ != Test::FrontFaces) {
        return test_ == Test::None || sideSeen(point, -worldUp) != Side::None;
    }
    constexpr std::array yaws{0.0, 90.0, 180.0, 270.0};
    const Side floor = sideSeen(point, -worldUp);
    const auto isWalled = [&](double yaw) { return sideSeen(point, facing(yaw)) == Side::Front; };
    return sideSeen(point, worldUp) != Side::Back &&
           (floor == Side::Front || (floor == Side::None && std::ranges::all_of(yaws, isWalled)));
}

} // namespace tiltyard::previews
