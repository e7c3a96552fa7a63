#include "core/animation/Skin.h"

#include "core/animation/Pose.h"

#include <algorithm>
#include <tuple>

namespace tiltyard::inline animation {

std::vector<Mat4> skinMatrices(const Mesh& mesh, std::span<const Mat4> joints) {
    std::vector<Mat4> matrices;
    matrices.reserve(mesh.bindings.size());
    for (const Binding& binding : mesh.bindings) {
        matrices.push_back(joints[static_cast<std::size_t>(binding.joint)] * binding.inverseBind);
    }
    return matrices;
}

std::vector<Mat4> bindMatrices(const Model& model) {
    std::vector<Mat4> matrices = modelMatrices(model.skeleton, restPose(model.skeleton));
    std::vector<bool> bound(matrices.size());
    std::vector<const Mesh*> skins;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.skinned && !mesh.bindings.empty()) {
            skins.push_back(&mesh);
        }
    }
    std::ranges::stable_sort(skins, std::greater{}, [](const Mesh* mesh) { return mesh->bindings.size(); });
    for (const Mesh* mesh : skins) {
        // Inverse bind matrices are relative to the mesh, which its topmost joint is taken to place.
        const Binding& top = *std::ranges::min_element(mesh->bindings, {}, [&](const Binding& binding) {
            return std::tuple(binding.joint == mesh->joint, !bound[static_cast<std::size_t>(binding.joint)],
                              binding.joint);
        });
        const Mat4 meshToModel = matrices[static_cast<std::size_t>(top.joint)] * top.inverseBind;
        for (const Binding& binding : mesh->bindings) {
            const auto joint = static_cast<std::size_t>(binding.joint);
            if (!bound[joint] && binding.joint != mesh->joint && glm::determinant(binding.inverseBind) != 0) {
                matrices[joint] = meshToModel * glm::inverse(binding.inverseBind);
                bound[joint] = true;
            }
        }
    }
    for (std::size_t i = 0; i < matrices.size(); ++i) {
        const Joint& joint = model.skeleton.joints[i];
        if (!bound[i] && joint.parent != noJoint) {
            matrices[i] = matrices[static_cast<std::size_t>(joint.parent)] * joint.rest.matrix();
        }
    }
    return matrices;
}

bool MeshFilter::passes(const Model& model, const Mesh& mesh) const {
    if (std::ranges::find(hidden, mesh.name) != hidden.end()) {
        return false;
    }
    if (node.empty()) {
        return true;
    }
    const int top = model.skeleton.find(node);
    return top != noJoint && model.skeleton.isInSubtree(mesh.joint, top);
}

Skin skinOf(const Model& model, std::span<const Mat4> joints, const MeshFilter& filter) {
    Skin skin;
    for (const Mesh& mesh : model.meshes) {
        if (mesh.bindings.empty() || !filter.passes(model, mesh)) {
            continue;
        }
        const std::vector<Mat4> matrices = skinMatrices(mesh, joints);
        const auto first = static_cast<std::uint32_t>(skin.points.size());
        for (const Vertex& vertex : mesh.vertices) {
            const glm::dvec4 bound(Vec3(vertex.position), 1);
            Vec3 point(0);
            for (int i = 0; i < 4; ++i) {
                if (vertex.weights[i] > 0) {
                    point += Vec3(matrices[vertex.bindings[static_cast<std::size_t>(i)]] * bound) *
                             static_cast<double>(vertex.weights[i]);
                }
            }
            skin.low = skin.points.empty() ? point : glm::min(skin.low, point);
            skin.high = skin.points.empty() ? point : glm::max(skin.high, point);
            skin.points.push_back(point);
        }
        const std::size_t second = glm::determinant(matrices.front()) < 0 ? 2 : 1;
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            skin.triangles.push_back(
                {first + mesh.indices[i], first + mesh.indices[i + second], first + mesh.indices[i + 3 - second]});
        }
        skin.materials.resize(skin.triangles.size(), mesh.material);
    }
    return skin;
}

Skin restSkin(const Model& model, const MeshFilter& filter) {
    return skinOf(model, modelMatrices(model.skeleton, restPose(model.skeleton)), filter);
}

Skin bindSkin(const Model& model, const MeshFilter& filter) {
    std::vector<Mat4> joints = bindMatrices(model);
    const auto largest = std::ranges::max_element(
        model.meshes, {}, [](const Mesh& mesh) { return mesh.skinned ? mesh.bindings.size() : 0; });
    if (largest != model.meshes.end() && largest->skinned && !largest->bindings.empty()) {
        // The nodes' pose may turn the topmost joint, and the whole bind pose with it. A mesh is modelled along the
        // axes.
        const glm::dmat3 meshToModel(skinMatrices(*largest, joints).back());
        const auto meshAxisNearest = [&](const Vec3& wanted, const Quat& turn) {
            Vec3 nearest(0);
            for (int axis = 0; axis < 3; ++axis) {
                const Vec3 direction = turn * normalisedOr(meshToModel[axis], Vec3(0));
                if (const double along = glm::dot(direction, wanted); std::abs(along) > glm::dot(nearest, wanted)) {
                    nearest = along < 0 ? -direction : direction;
                }
            }
            return normalisedOr(nearest, wanted);
        };
        const Quat tilt(meshAxisNearest(worldUp, noRotation), worldUp);
        const Mat4 upright = glm::mat4_cast(yawRotation(-yawOf(meshAxisNearest({0, 0, 1}, tilt))) * tilt);
        for (Mat4& joint : joints) {
            joint = upright * joint;
        }
    }
    return skinOf(model, joints, filter);
}

} // namespace tiltyard::inline animation
