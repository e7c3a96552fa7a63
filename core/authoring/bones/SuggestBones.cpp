#include "core/authoring/bones/SuggestBones.h"

#include "core/authoring/bones/BoneEdits.h"
#include "core/authoring/bones/BoneLayout.h"
#include "core/authoring/bones/Coverage.h"
#include "core/authoring/bones/PointCloud.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

/// The striking part in the frame in which its layout is made.
struct StrikingCloud {
    Transform frame;
    std::vector<Vec3> points;
    std::vector<Vec3> samples;
    bool slender = false;
};

/// Whether a head is a long point but for a short crossbar, as a boar spear is.
bool isPointWithLugs(std::span<const Vec3> points) {
    constexpr std::size_t slabs = 20;
    const Bounds bounds = boundsAround(points);
    const std::vector<Bounds> sections = sectionsOf(points, bounds.low.y, bounds.high.y, slabs);
    return std::all_of(sections.begin() + slabs / 4, sections.end(), [&](const Bounds& section) {
        return 3 * std::max(section.size().x, section.size().z) < bounds.size().y;
    });
}

StrikingCloud strikingCloudOf(const WeaponMesh& mesh, const WeaponParts& parts) {
    std::vector<Vec3> points = parts.strikingPoints(mesh.points);
    std::vector<Vec3> samples = parts.strikingPoints(mesh.samples);
    if (samples.size() < 8) {
        points = mesh.points;
        samples = mesh.samples;
    }
    StrikingCloud cloud{parts.frame};
    const Bounds bounds = boundsAround(pointsIn(parts.frame, points));
    const Vec3 size = bounds.size();
    const bool lopsided = parts.weaponClass == WeaponClass::Hafted && bounds.high.x > -3 * bounds.low.x;
    cloud.slender = parts.weaponClass == WeaponClass::Bladed ||
                    size.y > (lopsided ? 4 : 1.9) * std::max(size.x, size.z) ||
                    (!lopsided && size.y > size.x && isPointWithLugs(pointsIn(parts.frame, points)));
    if (!cloud.slender && lopsided) {
        // The head of a scythe is a blade of its own, which points away from the shaft.
        const Transform headFrame = principalFrame(samples);
        const Vec3 along = headFrame.rotation * worldUp;
        const double outwards = glm::dot(along, parts.frame.rotation * Vec3(1, 0, 0));
        const Vec3 extent = boundsAround(pointsIn(headFrame, points)).size();
        if (std::abs(outwards) > 0.5 && extent.y > 1.8 * extent.x) {
            cloud.frame = {headFrame.position, rotationAlong(along * outwards, headFrame.rotation * Vec3(0, 0, 1))};
            cloud.slender = true;
            const Transform intoFrame = parts.frame.inverse();
            std::erase_if(points, [&](const Vec3& point) { return (intoFrame * point).x < 0; });
        }
    }
    cloud.points = pointsIn(cloud.frame, points);
    cloud.samples = pointsIn(cloud.frame, samples);
    return cloud;
}

/// The sum of cubed distances to the traces, so that large gaps dominate.
double coverageCost(const BoneLayout& layout, std::span<const Vec3> samples) {
    const std::vector<Segment> lines = layout.segments();
    double cost = 0;
    for (const Vec3& sample : samples) {
        cost += std::pow(distanceToTraces(sample, lines), 3);
    }
    return cost;
}

BoneLayout slenderLayout(const StrikingCloud& cloud, std::optional<std::size_t> count) {
    const Vec3 size = boundsAround(cloud.points).size();
    if (!count) {
        const Bounds bounds = boundsAround(cloud.points);
        const double breadth = sectionsOf(cloud.points, bounds.low.y, bounds.high.y, 15)[7].size().x;
        const double allowedBend = std::max(0.035 * size.y, 0.35 * breadth);
        BoneLayout layout = spineLayout(cloud.points, 2);
        while (layout.positions.size() < 6 && maxCentreLineError(layout, cloud.points) > allowedBend) {
            layout = spineLayout(cloud.points, layout.positions.size() + 1);
        }
        return layout;
    }
    BoneLayout spine = spineLayout(cloud.points, *count);
    if (*count < 4 || size.x < 0.1 * size.y) {
        return spine;
    }
    BoneLayout rim = rimLayout(cloud.points, *count);
    return coverageCost(rim, cloud.samples) < 0.8 * coverageCost(spine, cloud.samples) ? rim : spine;
}

BoneLayout shieldLayout(const StrikingCloud& cloud, std::size_t count) {
    if (count < 4) {
        return spineLayout(cloud.points, count);
    }
    // A ring alone would let a thrust through the middle.
    BoneLayout layout = rimLayout(cloud.points, count);
    layout.links.emplace_back(0, count / 2);
    if (count >= 6) {
        layout.links.emplace_back(count / 6, count / 6 + count / 2);
        layout.links.emplace_back(count / 2 - count / 6, count - count / 6);
    }
    return layout;
}

/// Round a hammer's head the traces lie on metal, but between the horns of two axe bits they would cross air.
BoneLayout twoEdgedLayout(const StrikingCloud& cloud, std::size_t count) {
    BoneLayout round = doubleEdgeLayout(cloud.points, count);
    if (count < 4) {
        return round;
    }
    const std::size_t perEdge = count / 2;
    const std::size_t backTop = count - perEdge;
    BoneLayout crossed = round;
    crossed.links[perEdge - 1].second = count - 1;
    crossed.links.back().first = backTop;
    if (count % 2 == 1) {
        // The bone between the edges is the spike or the top of the shaft.
        crossed.links[perEdge].second = 0;
    }
    return coverageCost(crossed, cloud.samples) < 0.8 * coverageCost(round, cloud.samples) ? crossed : round;
}

BoneLayout layoutFor(const StrikingCloud& cloud, WeaponClass weaponClass, std::optional<std::size_t> count) {
    const Bounds bounds = boundsAround(cloud.points);
    if (weaponClass == WeaponClass::Shield) {
        return shieldLayout(cloud, count.value_or(6));
    }
    if (cloud.slender) {
        return slenderLayout(cloud, count);
    }
    if (bounds.size().z > 0.78 * bounds.size().x) {
        return count.value_or(6) < 4 ? spineLayout(cloud.points, *count) : ringLayout(cloud.points, count.value_or(6));
    }
    if (bounds.high.x > -1.7 * bounds.low.x) {
        return singleEdgeLayout(cloud.points, count.value_or(4));
    }
    return twoEdgedLayout(cloud, count.value_or(6));
}

} // namespace

BonePattern suggestBones(const WeaponMesh& mesh, std::optional<int> count, const Weapon& weapon) {
    if (mesh.empty()) {
        return {};
    }
    const WeaponParts parts(mesh, weapon);
    const StrikingCloud cloud = strikingCloudOf(mesh, parts);
    const auto wanted = count ? std::optional<std::size_t>(std::clamp(*count, 2, maxSuggestedBones)) : std::nullopt;
    const BoneLayout layout = layoutFor(cloud, parts.weaponClass, wanted);

    BonePattern pattern;
    for (std::size_t i = 0; i < layout.positions.size(); ++i) {
        Vec3 position = cloud.frame * layout.positions[i];
        // The middle of a hook, of a fork or of two spikes is in the air.
        if (const double offset = mesh.distanceTo(position); offset > 0.004 * mesh.size) {
            position =
                mesh.tree.nearest({position, position}, 2 * offset).value_or(Separation{.point = position}).point;
        }
        pattern.bones.push_back({layout.names[i], roundToMeshPrecision(position, mesh)});
    }
    for (const auto& [from, to] : layout.links) {
        pattern.traces.push_back({layout.names[from], layout.names[to]});
    }
    return pattern;
}

void setBones(Weapon& weapon, const BonePattern& pattern) {
    weapon.bones = pattern.bones;
    setTraces(weapon, pattern.traces);
}

} // namespace tiltyard::authoring
