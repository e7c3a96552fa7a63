#include "widgets/weapons/WorkbenchHandles.h"

#include "core/analysis/bones/Sections.h"
#include "core/model/Project.h"
#include "widgets/picture/Camera.h"
#include "widgets/weapons/Workbench.h"

namespace tiltyard {
namespace {

Handle weaponHandle(const Workbench& bench) {
    const Weapon& weapon = *bench.weapon();
    const auto mesh = bench.mesh();
    const Transform place = withoutScale(bench.weaponSpace());
    Handle handle{.path = bench.weaponPath(), .transform = place, .moves = false};
    if (bench.showsWielder()) {
        // The gizmo stands in the hand, wherever the model's origin lies, so that the weapon turns in the fist.
        const Transform socket = bench.rig().socket(bench.layers(), bench.options().hand);
        handle.transform.position = socket.position;
        handle.moves = true;
        handle.turns = Turning::Free;
        handle.space = socket.matrix();
        const Transform fromHand = handle.transform.inverse() * place;
        handle.place = [fromHand, grip = handle.path / "grip"](Project& project, const Placement& placement) {
            storePlacement(project, grip, {placement.transform * fromHand});
        };
    }
    if (mesh) {
        handle.outline = Outline::Box;
        handle.size = mesh->tree.bounds().size() * weapon.scale;
        handle.centre = handle.transform.inverse() * bench.inWorld(mesh->tree.bounds().centre());
        handle.hit = [&bench](const Vec3& origin, const Vec3& direction) -> std::optional<double> {
            const auto point = bench.placeUnder({origin, direction}, BoneSnap::Surface);
            return point ? std::optional(glm::distance(origin, bench.inWorld(*point))) : std::nullopt;
        };
    }
    return handle;
}

void addBoneHandles(std::vector<Handle>& handles, const Workbench& bench) {
    const Mat4 space = bench.weaponSpace();
    for (std::size_t i = 0; i < bench.weapon()->bones.size(); ++i) {
        Handle& handle = handles.emplace_back();
        handle.path = bench.weaponPath() / "bones" / i;
        handle.transform = {bench.inWorld(bench.weapon()->bones[i].position), withoutScale(space).rotation};
        handle.space = space;
        if (bench.mesh()) {
            handle.slide = [&bench](const Vec3& origin, const Vec3& direction) -> std::optional<Vec3> {
                const auto point = bench.placeUnder({origin, direction}, bench.options().snap);
                return point ? std::optional(bench.inWorld(*point)) : std::nullopt;
            };
        }
    }
}

void addSocketHandles(std::vector<Handle>& handles, const Workbench& bench) {
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        if (const int joint = bench.rig().socketJoint(hand); joint != noJoint) {
            handles.push_back({.path = bench.characterPath() / "sockets" / (hand == Hand::Left ? "left" : "right"),
                               .transform = bench.rig().socket(bench.layers(), hand),
                               .turns = Turning::Free,
                               .space = bench.rig().joint(bench.layers(), joint).matrix()});
        }
    }
}

Handle hurtZoneHandle(const Workbench& bench, std::size_t index, const Transform& joint) {
    const HurtZone& zone = bench.character()->hurtZones[index];
    const Segment axis{zone.from, zone.to};
    Handle handle{.path = bench.characterPath() / "hurtZones" / index,
                  .transform =
                      joint * Transform{axis.at(0.5), rotationAlong(directionOr(axis.span(), worldUp), {0, 0, 1})},
                  .outline = Outline::Capsule,
                  .size = {2 * zone.radius, axis.length() + 2 * zone.radius, 2 * zone.radius},
                  .turns = Turning::Free,
                  .resizes = true,
                  .space = joint.matrix()};
    handle.place = [path = handle.path](Project& project, const Placement& placement) {
        const Vec3 half(0, std::max(placement.size.y - placement.size.x, 0.0) / 2, 0);
        storePlacement(project, path / "from", {{placement.transform * -half}});
        storePlacement(project, path / "to", {{placement.transform * half}});
        storePlacement(project, path, placement);
    };
    return handle;
}

} // namespace

void addWorkbenchHandles(std::vector<Handle>& handles, const Workbench& bench) {
    if (bench.weapon() && (bench.mesh() || bench.showsWielder())) {
        handles.push_back(weaponHandle(bench));
    }
    if (bench.weapon() && !bench.onCharacter()) {
        addBoneHandles(handles, bench);
    }
    if (!bench.showsWielder() || !bench.character()) {
        return;
    }
    const Character& character = *bench.character();
    handles.push_back({.path = bench.characterPath(),
                       .outline = Outline::Capsule,
                       .size = {2 * character.radius, character.height, 2 * character.radius},
                       .centre = {0, character.height / 2, 0},
                       .moves = false,
                       .seeThrough = true});
    if (bench.onCharacter()) {
        addSocketHandles(handles, bench);
        for (std::size_t i = 0; i < character.hurtZones.size(); ++i) {
            if (const int joint = bench.rig().skeleton().find(character.hurtZones[i].joint); joint != noJoint) {
                handles.push_back(hurtZoneHandle(bench, i, bench.rig().joint(bench.layers(), joint)));
            }
        }
    }
}

} // namespace tiltyard
