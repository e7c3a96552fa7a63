#include "widgets/playtest/play/Silhouette.h"

#include "core/model/Rig.h"

#include <algorithm>
#include <vector>

namespace tiltyard::playtest {
namespace {

/// In actor space.
std::vector<Vec3> idleVertices(const Rig& rig) {
    const Skeleton& skeleton = rig.skeleton();
    const Clip* idle = rig.clip(ClipRole::Idle);
    const std::vector<Mat4> joints = modelMatrices(skeleton, idle ? poseOf(skeleton, *idle, 0) : restPose(skeleton));
    const std::vector<std::string>& hidden = rig.character().hiddenMeshes;
    std::vector<Vec3> points;
    for (const Mesh& mesh : rig.model().meshes) {
        if (std::ranges::find(hidden, mesh.name) != hidden.end()) {
            continue;
        }
        std::vector<Mat4> skinning;
        skinning.reserve(mesh.bindings.size());
        for (const Binding& binding : mesh.bindings) {
            skinning.push_back(rig.modelToActor() * joints[static_cast<std::size_t>(binding.joint)] *
                               binding.inverseBind);
        }
        for (const Vertex& vertex : mesh.vertices) {
            Vec3& point = points.emplace_back(0);
            for (int i = 0; i < 4; ++i) {
                point += Vec3(skinning[vertex.bindings[static_cast<std::size_t>(i)]] * glm::dvec4(vertex.position, 1)) *
                         double{vertex.weights[i]};
            }
        }
    }
    return points;
}

} // namespace

Silhouette silhouetteOf(const Rig& rig) {
    const Character& character = rig.character();
    std::vector<Vec3> points = rig.hasModel() ? idleVertices(rig) : std::vector<Vec3>();
    if (points.empty()) {
        return {character.radius, character.height};
    }
    // The outermost tenth is left out: a hand or a scabbard hides little.
    const auto fromAxis = [](const Vec3& point) { return glm::length(horizontal(point)); };
    const auto outer = points.begin() + std::ssize(points) * 9 / 10;
    std::ranges::nth_element(points, outer, {}, fromAxis);
    const double top = std::ranges::max(points, {}, [](const Vec3& point) { return point.y; }).y;
    return {std::max(character.radius, fromAxis(*outer)), std::max(character.height, top)};
}

} // namespace tiltyard::playtest
