#include "widgets/attacks/shaping/ArmHandles.h"

#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/melee/actions/ActiveAttack.h"
#include "core/melee/shaping/Stroke.h"
#include "core/melee/shaping/UpperBody.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/scene/Preview.h"

namespace tiltyard::attacks {
namespace {

/// The pose on screen has the blend and the gait in it, so a key is moved by as much as the handle, not to its place.
struct KeyFromHandle {
    Rig rig;
    std::size_t attack = 0;
    Hand hand = Hand::Right;
    double clipTime = 0;
    Transform shown;         ///< The handle before the drag, in actor space.
    std::optional<Vec3> tip; ///< In the socket's space.

    void operator()(Project& project, const tools::Placement& placement) const {
        Attack& edited = project.attacks.edit(attack);
        const Transform socket = authoring::correctedSocketAt(rig, edited, hand, clipTime).value_or(Transform{});
        const Vec3 moved = placement.transform.position - shown.position;
        if (tip) {
            authoring::placeTip(rig, edited, hand, clipTime, *tip, socket * *tip + moved);
        } else {
            const Quat turned = placement.transform.rotation * glm::conjugate(shown.rotation);
            authoring::placeSocket(rig, edited, hand, clipTime, {socket.position + moved, turned * socket.rotation});
        }
    }
};

} // namespace

std::vector<ArmHandle> armHandlesOf(const AttacksViewModel& viewModel) {
    const scene::Preview& preview = viewModel.preview();
    const std::optional<Path> path = viewModel.attack() ? viewModel.movePath() : std::nullopt;
    const sim::Body* body = preview.world().find(previews::previewFighterName);
    if (!path || !body || !body->fighter) {
        return {};
    }
    const melee::CombatAssets& assets = preview.worldDef().combatAssets();
    const melee::ActionState& state = body->fighter->action;
    const melee::ActiveAttack swing = melee::activeAttackOf(assets.moveSetOf(body->actor()), state);
    if (!swing || swing.attack().name != viewModel.attack()->name) {
        return {};
    }
    const melee::ActorPose pose = sim::actorPoseOf(preview.worldDef(), *body, preview.time());
    const melee::UpperBody upperBody(*pose.rig, swing.attack().mirror);
    const double clipTime = swing.clipTimeAt(preview.time());
    std::vector<ArmHandle> handles;
    for (const Hand hand : {Hand::Right, Hand::Left}) {
        const std::optional<melee::Arm>& arm = upperBody.arm(hand);
        if (!arm) {
            continue;
        }
        const Transform socket = pose.rig->joint(pose.layers, arm->socket.joint) * arm->socket.offset;
        const auto add = [&](const std::optional<Vec3>& tip) {
            const Transform shown = socket * Transform{tip.value_or(Vec3(0))};
            handles.push_back({{hand, tip.has_value()},
                               clipTime,
                               {.transform = pose.transform * shown,
                                .rotationMode = tip ? tools::RotationMode::None : tools::RotationMode::Free,
                                .space = pose.transform.matrix(),
                                .store = KeyFromHandle{*pose.rig, path->index(1), hand, clipTime, shown, tip}}});
        };
        add(std::nullopt);
        const melee::WeaponCollider* held = melee::colliderInHand(assets, body->actor(), state, hand);
        if (held && !held->weapon->shield && !held->bones.empty()) {
            add(held->grip * melee::bladeOf(*held).to);
        }
    }
    return handles;
}

} // namespace tiltyard::attacks
