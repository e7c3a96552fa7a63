#include "widgets/weapons/WeaponHandles.h"

#include "core/authoring/bones/PointCloud.h"
#include "core/model/Project.h"
#include "widgets/render/Camera.h"
#include "widgets/weapons/WeaponsViewModel.h"

namespace tiltyard::weapons {
namespace {

tools::Handle weaponHandle(const WeaponsViewModel& viewModel) {
    const Weapon& weapon = *viewModel.weapon();
    const auto mesh = viewModel.mesh();
    const Transform weaponTransform = withoutScale(viewModel.weaponToWorld());
    tools::Handle handle{.path = viewModel.weaponPath(), .transform = weaponTransform, .movable = false};
    if (viewModel.showsWielder()) {
        // The gizmo is at the hand socket, wherever the model's origin lies, so that the weapon rotates about the hand.
        const Transform socket = viewModel.rig().socket(viewModel.layers(), viewModel.hand());
        handle.transform.position = socket.position;
        handle.movable = true;
        handle.rotationMode = tools::RotationMode::Free;
        handle.space = socket.matrix();
        const Transform fromHand = handle.transform.inverse() * weaponTransform;
        handle.store = [fromHand, grip = handle.path / "grip"](Project& project, const tools::Placement& placement) {
            tools::storePlacement(project, grip, {placement.transform * fromHand});
        };
    }
    if (mesh) {
        handle.shape = tools::HandleShape::Box;
        handle.size = mesh->tree.bounds().size() * weapon.scale;
        handle.centre = handle.transform.inverse() * viewModel.toWorld(mesh->tree.bounds().centre());
        handle.raycast = [&viewModel](const Vec3& origin, const Vec3& direction) -> std::optional<double> {
            const auto point = viewModel.positionUnder({origin, direction}, authoring::BoneSnap::Surface);
            return point ? std::optional(glm::distance(origin, viewModel.toWorld(*point))) : std::nullopt;
        };
    }
    return handle;
}

void addBoneHandles(std::vector<tools::Handle>& handles, const WeaponsViewModel& viewModel) {
    const Mat4 space = viewModel.weaponToWorld();
    for (std::size_t i = 0; i < viewModel.weapon()->bones.size(); ++i) {
        tools::Handle& handle = handles.emplace_back();
        handle.path = viewModel.weaponPath() / "bones" / i;
        handle.transform = {viewModel.toWorld(viewModel.weapon()->bones[i].position), withoutScale(space).rotation};
        handle.space = space;
        if (viewModel.mesh()) {
            handle.slide = [&viewModel](const Vec3& origin, const Vec3& direction) -> std::optional<Vec3> {
                const auto point = viewModel.positionUnder({origin, direction}, viewModel.options().snap);
                return point ? std::optional(viewModel.toWorld(*point)) : std::nullopt;
            };
        }
    }
}

void addSocketHandles(std::vector<tools::Handle>& handles, const WeaponsViewModel& viewModel) {
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        if (const int joint = viewModel.rig().socketJoint(hand); joint != noJoint) {
            handles.push_back({.path = viewModel.characterPath() / "sockets" / (hand == Hand::Left ? "left" : "right"),
                               .transform = viewModel.rig().socket(viewModel.layers(), hand),
                               .rotationMode = tools::RotationMode::Free,
                               .space = viewModel.rig().joint(viewModel.layers(), joint).matrix()});
        }
    }
}

tools::Handle hurtZoneHandle(const WeaponsViewModel& viewModel, std::size_t index, const Transform& joint) {
    const HurtZone& zone = viewModel.character()->hurtZones[index];
    const Segment axis{zone.from, zone.to};
    tools::Handle handle{
        .path = viewModel.characterPath() / "hurtZones" / index,
        .transform =
            joint * Transform{axis.at(0.5), authoring::rotationAlong(normalisedOr(axis.span(), worldUp), {0, 0, 1})},
        .shape = tools::HandleShape::Capsule,
        .size = {2 * zone.radius, axis.length() + 2 * zone.radius, 2 * zone.radius},
        .rotationMode = tools::RotationMode::Free,
        .resizable = true,
        .space = joint.matrix()};
    handle.store = [path = handle.path](Project& project, const tools::Placement& placement) {
        const Vec3 half(0, std::max(placement.size.y - placement.size.x, 0.0) / 2, 0);
        tools::storePlacement(project, path / "from", {{placement.transform * -half}});
        tools::storePlacement(project, path / "to", {{placement.transform * half}});
        tools::storePlacement(project, path, placement);
    };
    return handle;
}

} // namespace

void addWeaponHandles(std::vector<tools::Handle>& handles, const WeaponsViewModel& viewModel) {
    const bool showsBody = viewModel.characterView() == CharacterView::Body;
    if (showsBody && viewModel.weapon() && (viewModel.mesh() || viewModel.showsWielder())) {
        handles.push_back(weaponHandle(viewModel));
    }
    if (viewModel.weapon() && !viewModel.isEditingCharacter()) {
        addBoneHandles(handles, viewModel);
    }
    if (!viewModel.showsWielder() || !viewModel.character()) {
        return;
    }
    const Character& character = *viewModel.character();
    handles.push_back({.path = viewModel.characterPath(),
                       .shape = tools::HandleShape::Capsule,
                       .size = {2 * character.radius, character.height, 2 * character.radius},
                       .centre = {0, character.height / 2, 0},
                       .movable = false,
                       .seeThrough = true});
    if (showsBody && viewModel.isEditingCharacter()) {
        addSocketHandles(handles, viewModel);
        for (std::size_t i = 0; i < character.hurtZones.size(); ++i) {
            if (const int joint = viewModel.rig().skeleton().find(character.hurtZones[i].joint); joint != noJoint) {
                handles.push_back(hurtZoneHandle(viewModel, i, viewModel.rig().joint(viewModel.layers(), joint)));
            }
        }
    }
}

} // namespace tiltyard::weapons
