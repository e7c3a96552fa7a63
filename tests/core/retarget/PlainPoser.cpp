#include "tests/core/retarget/PlainPoser.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <map>
#include <type_traits>

namespace tiltyard::test {
namespace {

template <class Value>
Value plainValue(const Channel<Value>& keys, double time, const Value& rest) {
    if (keys.times.empty()) {
        return rest;
    }
    const bool cubic = keys.interpolation == Interpolation::Cubic;
    const auto key = [&](std::size_t i) { return keys.values[cubic ? 3 * i + 1 : i]; };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(keys.times, time) - keys.times.begin());
    if (next == 0 || next == keys.times.size() || keys.interpolation == Interpolation::Step) {
        return key(std::max<std::size_t>(next, 1) - 1);
    }
    const double span = keys.times[next] - keys.times[next - 1];
    const double s = (time - keys.times[next - 1]) / span;
    if (cubic) {
        return key(next - 1) * (2 * s * s * s - 3 * s * s + 1) + key(next) * (3 * s * s - 2 * s * s * s) +
               keys.values[3 * next - 1] * (span * (s * s * s - 2 * s * s + s)) +
               keys.values[3 * next] * (span * (s * s * s - s * s));
    }
    if constexpr (std::is_same_v<Value, Quat>) {
        return glm::slerp(key(next - 1), key(next), s);
    } else {
        return glm::mix(key(next - 1), key(next), s);
    }
}

} // namespace

std::vector<Mat4> plainJoints(const Skeleton& skeleton, const Clip* clip, double time, const Mat4& placement) {
    static const Track still;
    std::vector<Mat4> joints;
    for (const Joint& joint : skeleton.joints) {
        const Track& track = clip ? clip->tracks[joints.size()] : still;
        const Mat4 parent = joint.parent == noJoint ? placement : joints[static_cast<std::size_t>(joint.parent)];
        const Mat4 moved = glm::translate(parent, plainValue(track.position, time, joint.rest.position));
        const Mat4 turn = glm::mat4_cast(glm::normalize(plainValue(track.rotation, time, joint.rest.rotation)));
        joints.push_back(glm::scale(moved * turn, plainValue(track.scale, time, joint.rest.scale)));
    }
    return joints;
}

SkinPatch::SkinPatch(const Model& model, const std::vector<bool>& owns, std::span<const std::string> hiddenMeshes) {
    for (const Mesh& mesh : model.meshes) {
        if (std::ranges::count(hiddenMeshes, mesh.name) > 0) {
            continue;
        }
        std::map<std::array<float, 3>, std::size_t> welded;
        std::map<std::uint32_t, std::size_t> kept;
        for (std::uint32_t index = 0; index < mesh.vertices.size(); ++index) {
            const Vertex& vertex = mesh.vertices[index];
            std::vector<Influence> influences;
            double owned = 0;
            for (int i = 0; i < 4; ++i) {
                if (const double weight = vertex.weights[i]; weight > 0) {
                    const Binding& binding = mesh.bindings[vertex.bindings[static_cast<std::size_t>(i)]];
                    const auto joint = static_cast<std::size_t>(binding.joint);
                    influences.push_back({joint, binding.inverseBind * glm::dvec4(Vec3(vertex.position), 1) * weight});
                    owned += owns[joint] ? weight : 0;
                }
            }
            if (owned >= 0.5) {
                const auto [entry, isNew] =
                    welded.try_emplace({vertex.position.x, vertex.position.y, vertex.position.z}, vertices_.size());
                kept[index] = entry->second;
                if (isNew) {
                    vertices_.push_back(std::move(influences));
                }
            }
        }
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corners = std::span(mesh.indices).subspan(i, 3);
            if (std::ranges::all_of(corners, [&](std::uint32_t index) { return kept.contains(index); })) {
                triangles_.push_back({kept[corners[0]], kept[corners[1]], kept[corners[2]]});
            }
        }
    }
}

std::vector<Vec3> SkinPatch::points(std::span<const Mat4> joints) const {
    std::vector<Vec3> posed;
    posed.reserve(vertices_.size());
    for (const std::vector<Influence>& influences : vertices_) {
        Vec3& point = posed.emplace_back(0);
        for (const Influence& influence : influences) {
            point += Vec3(joints[influence.joint] * influence.weighted);
        }
    }
    return posed;
}

bool SkinPatch::isCrossed(std::span<const Vec3> points, const Vec3& from, const Vec3& to) const {
    const Vec3 along = to - from;
    return std::ranges::any_of(triangles_, [&](const std::array<std::size_t, 3>& corners) {
        const Vec3 a = points[corners[0]] - from;
        const Vec3 b = points[corners[1]] - from;
        const Vec3 c = points[corners[2]] - from;
        const double first = glm::dot(along, glm::cross(a, b));
        if (first * glm::dot(along, glm::cross(b, c)) <= 0 || first * glm::dot(along, glm::cross(c, a)) <= 0) {
            return false;
        }
        const Vec3 normal = glm::cross(b - a, c - a);
        const double share = glm::dot(normal, a) / glm::dot(normal, along);
        return share > 0 && share < 1;
    });
}

} // namespace tiltyard::test
