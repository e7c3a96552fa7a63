#include "widgets/attacks/posing/PoseDrawing.h"

#include "core/io/QtText.h"
#include "core/posing/KeyEdits.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/posing/PoseViewModel.h"
#include "widgets/attacks/shaping/Ribbon.h"
#include "widgets/render/RenderList.h"

#include <algorithm>

namespace tiltyard::attacks {
namespace {

void drawOnionSkin(render::RenderList& renderList, const ResolvedLoadout& loadout, const Layer& pose,
                   const QColor& colour) {
    const Rig& rig = loadout.rig;
    renderList.models.push_back({.model = rig.sharedModel(),
                                 .transform = rig.modelToActor(),
                                 .joints = modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), {&pose, 1})),
                                 .hiddenMeshes = rig.character().hiddenMeshes,
                                 .glow = colour,
                                 .opacity = 0.6});
    const auto drawWeapon = [&](Hand hand, const Weapon& weapon) {
        const Transform held = rig.weapon({&pose, 1}, hand, weapon);
        for (const Bone& bone : weapon.bones) {
            renderList.scene.line(held.position, held * scaledPosition(weapon, bone), render::faded(colour, 0.45), 3);
        }
    };
    drawWeapon(Hand::Right, loadout.weapon);
    if (loadout.offhand) {
        drawWeapon(Hand::Left, *loadout.offhand);
    }
}

} // namespace

void drawOnionSkins(render::RenderList& renderList, const PoseViewModel& viewModel) {
    const KeyedClip& keyed = *viewModel.clip();
    const ResolvedLoadout& loadout = viewModel.attacks().resolvedLoadout();
    const Clip* clip = loadout.rig.clip(viewModel.playedClip());
    if (const auto key = posing::keyBefore(keyed, viewModel.playhead())) {
        drawOnionSkin(renderList, loadout, {clip, keyed.keys[*key].at}, renderList.palette.danger);
    }
    if (const auto key = posing::keyAfter(keyed, viewModel.playhead())) {
        drawOnionSkin(renderList, loadout, {clip, keyed.keys[*key].at}, renderList.palette.good);
    }
}

void drawSwingPath(render::RenderList& renderList, const PoseViewModel& viewModel) {
    const std::vector<melee::SwingSample>& samples = viewModel.path().samples;
    const Weapon& weapon = viewModel.attacks().resolvedLoadout().weapon;
    const Transform grip = transformOf(weapon.grip);
    const auto farthest = std::ranges::max_element(
        weapon.bones, {}, [&](const Bone& bone) { return lengthSquared(grip * scaledPosition(weapon, bone)); });
    const auto tip = static_cast<std::size_t>(farthest - weapon.bones.begin());
    const QColor& colour = renderList.palette.blade;
    for (std::size_t i = 1; i < samples.size() && tip < weapon.bones.size(); ++i) {
        const melee::SwingSample& from = samples[i - 1];
        const melee::SwingSample& to = samples[i];
        const bool striking = from.striking && to.striking;
        renderList.scene.line(from.bones[tip], to.bones[tip],
                              striking ? colour : render::faded(renderList.palette.text, 0.45), striking ? 2 : 1.2);
        for (std::size_t trace = 0; striking && trace < to.traces.size(); ++trace) {
            renderList.scene.quad(from.traces[trace].from, from.traces[trace].to, to.traces[trace].to,
                                  to.traces[trace].from, render::faded(colour, 0.12));
        }
    }
    for (const KeyPose& key : viewModel.clip()->keys) {
        const auto at = std::ranges::lower_bound(samples, key.at - 1e-3, {}, &melee::SwingSample::clipTime);
        if (at != samples.end() && tip < weapon.bones.size()) {
            renderList.scene.dot(at->bones[tip], renderList.palette.text, 8, render::MarkerShape::Diamond);
        }
    }
}

void drawPredictedOutcome(render::RenderList& renderList, const PoseViewModel& viewModel) {
    if (const std::optional<Event>& outcome = viewModel.outcome()) {
        drawSwingOutcome(renderList, *outcome);
        if (outcome->reason.nearestPass) {
            renderList.captions.push_back(
                {render::Anchor::Bottom, io::translated(outcome->reason.sentence), renderList.palette.warning});
        }
    }
}

} // namespace tiltyard::attacks
