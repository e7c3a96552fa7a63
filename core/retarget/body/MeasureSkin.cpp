#include "core/animation/Skin.h"
#include "core/retarget/body/Measuring.h"

#include <algorithm>
#include <map>

namespace tiltyard::retarget {
namespace {

using PointsByBone = std::map<HumanBone, std::vector<Vec3>>;

/// Each vertex under the bone that moves it most. The face counts as the head, and the neck as nothing.
PointsByBone skinPointsOf(const MeasuredHumanoid& body) {
    const Skeleton& skeleton = body.model->skeleton;
    std::vector<std::optional<HumanBone>> owners;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        const std::optional<HumanBone> own = body.map.boneOf(joint);
        const int parent = skeleton[joint].parent;
        const bool inherits = parent != noJoint && (!own || parentOf(*own) == HumanBone::Head);
        owners.push_back(inherits ? owners[static_cast<std::size_t>(parent)] : own);
    }
    const bool isSkinned = std::ranges::any_of(body.model->meshes, &Mesh::skinned);
    PointsByBone points;
    for (const Mesh& mesh : body.model->meshes) {
        const std::vector<Mat4> matrices = skinMatrices(mesh, body.reference);
        for (std::size_t i = 0; i < mesh.vertices.size() && !matrices.empty(); ++i) {
            const Vertex& vertex = mesh.vertices[i];
            int heaviest = 0;
            for (int slot = 1; slot < 4; ++slot) {
                heaviest = vertex.weights[slot] > vertex.weights[heaviest] ? slot : heaviest;
            }
            const std::size_t binding = vertex.bindings[static_cast<std::size_t>(heaviest)];
            const std::optional<HumanBone> owner = owners[static_cast<std::size_t>(mesh.bindings[binding].joint)];
            // A helmet is part of the head, but a cape or a scabbard is not the trunk.
            if (owner && (mesh.skinned || !isSkinned || owner > HumanBone::UpperChest)) {
                points[*owner].emplace_back(matrices[binding] * glm::dvec4(Vec3(vertex.position), 1));
            }
        }
    }
    return points;
}

/// Without a mesh the sole is the ground that the rest pose stands on, or else lies just below the toes.
double guessAnkleHeight(const MeasuredHumanoid& body, BodySide side, double toeDrop) {
    const double leg = body.legLength();
    const double ankle = body.position(legOf(side).end).y;
    const double unevenness = body.position(HumanBone::LeftFoot).y - body.position(HumanBone::RightFoot).y;
    const bool stands = ankle >= toeDrop - 0.02 * leg && ankle < 0.5 * leg && std::abs(unevenness) < 0.02 * leg;
    return stands ? ankle : std::max(toeDrop + 0.02 * leg, 0.06 * leg);
}

FootShape footShapeOf(const MeasuredHumanoid& body, BodySide side, PointsByBone& points) {
    const HumanBone foot = legOf(side).end;
    const HumanBone toes = onSide(HumanBone::LeftToes, side);
    const Transform frame{body.position(foot), body.frame(foot)};
    const Transform intoFoot = frame.inverse();
    const Vec3 ball = body.map.has(toes) ? intoFoot * body.position(toes) : Vec3(0, 0, 0.15 * body.legLength());
    FootShape shape;
    if (points[foot].empty()) {
        shape.ankleHeight = guessAnkleHeight(body, side, -ball.y);
        shape.outline = {frame * Vec3(0, -shape.ankleHeight, -0.3 * ball.z),
                         frame * Vec3(ball.x, -shape.ankleHeight, ball.z)};
        shape.toeTip = frame * Vec3(ball.x, -shape.ankleHeight, 1.4 * ball.z);
        return shape;
    }
    const auto farthest = [&](const std::vector<Vec3>& among, const Vec3& direction) {
        const Vec3 along = frame.rotation * direction;
        return std::ranges::max(among, {}, [&](const Vec3& point) { return glm::dot(point, along); });
    };
    const auto outlineOf = [&](const std::vector<Vec3>& among) {
        std::vector<Vec3> outline;
        const auto add = [&](const Vec3& direction) {
            if (const Vec3 point = farthest(among, direction); std::ranges::count(outline, point) == 0) {
                outline.push_back(point);
            }
        };
        for (const double x : {-1.0, -0.25, 0.0, 0.25, 1.0}) {
            for (const double z : {-4.0, -0.7, -0.15, 0.15, 0.7, 4.0}) {
                add({x, -1, z});
            }
        }
        // A body that kneels or lies has its feet on their tips or their sides.
        for (const double x : {-1.0, 0.0, 1.0}) {
            for (const Vec2& other : {Vec2(0, -1), Vec2(0, 0.1), Vec2(0, 1), Vec2(1, 1)}) {
                add({x, other.x, other.y});
            }
        }
        return outline;
    };
    shape.outline = outlineOf(points[foot]);
    const std::vector<Vec3>& front = points[toes].empty() ? points[foot] : points[toes];
    shape.ankleHeight =
        -std::min((intoFoot * farthest(points[foot], -worldUp)).y, (intoFoot * farthest(front, -worldUp)).y);
    shape.toeTip = farthest(front, {0, -1, 0.7});
    if (!points[toes].empty()) {
        shape.outline.push_back(frame * Vec3(ball.x, -shape.ankleHeight, ball.z));
        shape.toes = outlineOf(points[toes]);
    }
    return shape;
}

/// In the trunk's frame. It leaves out the few farthest points, which may be a plume or a belt's end.
Bounds boxAround(const MeasuredHumanoid& body, const std::vector<Vec3>& points) {
    Vec3 low(0);
    Vec3 high(0);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 direction = glm::mat3_cast(body.upright)[axis];
        std::vector<double> along;
        along.reserve(points.size());
        for (const Vec3& point : points) {
            along.push_back(glm::dot(point, direction));
        }
        std::ranges::sort(along);
        low[axis] = along[along.size() / 50];
        high[axis] = along[along.size() - 1 - along.size() / 50];
    }
    return Bounds::between(low, high);
}

/// Two upright capsules, side by side along the longer level side of the box.
void addPart(MeasuredHumanoid& body, HumanBone bone, const Vec3& centre, const Vec3& half) {
    const double radius = std::min(half.x, half.z);
    const Vec3 rise(0, std::max(0.0, half.y - (bone == HumanBone::Head ? 0.8 : 0.5) * radius), 0);
    for (const double sign : {1, -1}) {
        const Vec3 middle = centre + Vec3(half.x - radius, 0, half.z - radius) * sign;
        body.parts.push_back({bone, {{body.upright * (middle - rise), body.upright * (middle + rise)}, radius}});
    }
}

/// Adds the head, the chest and the abdomen, and returns the height of the crown in the trunk's frame.
double addParts(MeasuredHumanoid& body, PointsByBone& points) {
    using enum HumanBone;
    const Quat level = glm::conjugate(body.upright);
    const Vec3 pelvis = level * body.pelvis();
    const Vec3 shoulders = level * (body.position(LeftUpperArm) + body.position(RightUpperArm)) / 2.0;
    const double trunk = glm::distance(pelvis, shoulders);
    const double width = 0.35 * glm::distance(body.position(LeftUpperArm), body.position(RightUpperArm));
    const double depth =
        std::max(0.8 * width, 0.55 * glm::distance(body.position(LeftUpperLeg), body.position(RightUpperLeg)));

    std::vector<Vec3> upper;
    std::vector<Vec3> lower;
    for (const HumanBone bone : {Hips, Spine, Chest, UpperChest}) {
        for (const Vec3& point : points[bone]) {
            ((level * point).y > (pelvis.y + shoulders.y) / 2 ? upper : lower).push_back(point);
        }
    }
    const auto add = [&](HumanBone bone, const std::vector<Vec3>& skin, Vec3 centre, Vec3 half) {
        if (!skin.empty()) {
            const Bounds box = boxAround(body, skin);
            centre = (box.low + box.high) / 2.0;
            half = (box.high - box.low) / 2.0;
        }
        addPart(body, bone, centre, half);
        return centre.y + half.y;
    };
    const Vec3 halfTrunk(std::max(width, depth), 0.3 * trunk, depth);
    add(Hips, lower, glm::mix(pelvis, shoulders, 0.2), halfTrunk);
    add(body.chest(), upper, glm::mix(pelvis, shoulders, 0.75), halfTrunk);
    return add(Head, points[Head], level * body.position(Head) + Vec3(0, 0.17 * trunk, 0),
               Vec3(0.18, 0.23, 0.19) * trunk);
}

} // namespace

void measureSkin(MeasuredHumanoid& body) {
    PointsByBone points = skinPointsOf(body);
    for (const BodySide side : bothSides) {
        body.feet[side] = footShapeOf(body, side, points);
    }
    const double sole =
        (glm::conjugate(body.upright) * body.position(HumanBone::LeftFoot)).y - body.feet.left.ankleHeight;
    body.height = addParts(body, points) - sole;
    if (points[HumanBone::Head].empty()) {
        // No joint tells of a cartoon's large head, but people are about as tall as their arms span.
        const double shoulders =
            glm::distance(body.position(HumanBone::LeftUpperArm), body.position(HumanBone::RightUpperArm));
        body.height = std::max(body.height, 1.2 * (shoulders + 2 * body.length(armOf(BodySide::Left))));
    }
}

} // namespace tiltyard::retarget
