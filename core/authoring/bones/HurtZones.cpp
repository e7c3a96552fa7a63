#include "core/authoring/bones/HurtZones.h"

#include "core/animation/NameWords.h"
#include "core/animation/Skin.h"
#include "core/authoring/bones/PointCloud.h"
#include "core/geometry/Triangle.h"
#include "core/model/Rig.h"

#include <algorithm>

namespace tiltyard::authoring {
namespace {

/// The skin that one joint moves most, in actor space.
struct SkinRegion {
    std::vector<Vec3> points;
    std::vector<double> areas;
    double area = 0;
};

std::vector<SkinRegion> skinRegionsByJoint(const Rig& rig, std::span<const Mat4> joints) {
    const Model& model = rig.model();
    const MeshFilter visible{.hidden = rig.character().hiddenMeshes};
    const Mat4 placement = rig.modelToActor();
    std::vector<SkinRegion> regions(joints.size());
    for (const Mesh& mesh : model.meshes) {
        const std::vector<Mat4> skin = skinMatrices(mesh, joints);
        for (std::size_t i = 0; visible.passes(model, mesh) && i + 2 < mesh.indices.size(); i += 3) {
            std::array<Vec3, 3> corners{};
            std::array<int, 3> owners{};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const Vertex& vertex = mesh.vertices[mesh.indices[i + corner]];
                int strongest = 0;
                for (int k = 1; k < 4; ++k) {
                    strongest = vertex.weights[k] > vertex.weights[strongest] ? k : strongest;
                }
                const std::size_t binding = vertex.bindings[static_cast<std::size_t>(strongest)];
                corners[corner] = Vec3(placement * (skin[binding] * glm::dvec4(vertex.position, 1)));
                owners[corner] = mesh.bindings[binding].joint;
            }
            const double third = Triangle{corners[0], corners[1], corners[2]}.area() / 3;
            for (std::size_t corner = 0; third > 0 && corner < 3; ++corner) {
                SkinRegion& owner = regions[static_cast<std::size_t>(owners[corner])];
                owner.points.push_back(corners[corner]);
                owner.areas.push_back(third);
                owner.area += third;
            }
        }
    }
    return regions;
}

HurtZone fitZone(const SkinRegion& regions, const std::string& joint, const Transform& jointTransform) {
    const Transform frame = principalFrame(regions.points, regions.areas);
    const Bounds bounds = boundsAround(pointsIn(frame, regions.points));
    const double radius = std::max((bounds.size().x + bounds.size().z) / 4, 0.01);
    const Vec3 half(0, std::max(bounds.size().y / 2 - 0.9 * radius, 0.0), 0);
    const auto onJoint = [&](const Vec3& end) {
        return glm::round(jointTransform.inverse() * (frame * end) * 1e3) / 1e3 + 0.0;
    };
    const std::vector<std::string> words = wordsOf(joint);
    const bool head = std::ranges::find(words, "head") != words.end();
    return {.name = joint,
            .joint = joint,
            .from = onJoint(bounds.centre() - half),
            .to = onJoint(bounds.centre() + half),
            .radius = std::round(radius * 1e3) / 1e3,
            .damageScale = head                                ? 2
                           : sideOf(joint) == BodySide::Middle ? 1
                                                               : 0.75};
}

} // namespace

std::vector<HurtZone> suggestHurtZones(const Rig& rig) {
    if (!rig.hasModel()) {
        return {};
    }
    const Skeleton& skeleton = rig.skeleton();
    const std::vector<Mat4> joints = modelMatrices(skeleton, restPose(skeleton));
    std::vector<SkinRegion> regions = skinRegionsByJoint(rig, joints);
    double totalArea = 0;
    for (const SkinRegion& part : regions) {
        totalArea += part.area;
    }
    std::vector<HurtZone> zones;
    for (std::size_t joint = joints.size(); joint-- > 0;) {
        const SkinRegion& part = regions[joint];
        const int parent = skeleton.joints[joint].parent;
        // A helmet or a cape hangs on a node of its own, and belongs to the bone that carries it.
        const bool bone = skeleton.joints[joint].inSkin || parent == noJoint || !skeleton[parent].inSkin;
        if (bone && part.area > 0.025 * totalArea) {
            zones.insert(zones.begin(), fitZone(part, skeleton.joints[joint].name, rig.joint(joints[joint])));
        } else if (parent != noJoint) {
            SkinRegion& parentRegion = regions[static_cast<std::size_t>(parent)];
            parentRegion.points.insert(parentRegion.points.end(), part.points.begin(), part.points.end());
            parentRegion.areas.insert(parentRegion.areas.end(), part.areas.begin(), part.areas.end());
            parentRegion.area += part.area;
        }
    }
    return zones;
}

} // namespace tiltyard::authoring
