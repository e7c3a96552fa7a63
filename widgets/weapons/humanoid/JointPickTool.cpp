#include "widgets/weapons/humanoid/JointPickTool.h"

#include "core/io/QtText.h"
#include "widgets/render/RenderList.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/humanoid/BoneLabels.h"
#include "widgets/weapons/humanoid/SkeletonShape.h"

#include <algorithm>

namespace tiltyard::weapons {

int JointPickTool::jointUnderPointer(const render::Camera& camera) const {
    constexpr double pickRadius = 14; // Pixels.
    constexpr double overlap = 1.5;
    const Rig& rig = viewModel_.rig();
    std::vector<std::pair<double, int>> candidates;
    for (const SkeletonPoint& point :
         skeletonPoints(rig.skeleton(), modelMatrices(rig.skeleton(), restPose(rig.skeleton())), rig.modelToActor())) {
        const std::optional<Vec2> pixel = camera.pixelOf(point.position);
        if (pixel && pointer_ && glm::distance(*pixel, *pointer_) <= pickRadius) {
            candidates.emplace_back(glm::distance(*pixel, *pointer_), point.joint);
        }
    }
    if (candidates.empty()) {
        return noJoint;
    }
    std::ranges::sort(candidates);
    const double limit = candidates.front().first + overlap;
    std::erase_if(candidates, [limit](const auto& candidate) { return candidate.first > limit; });
    const auto current = std::ranges::find(candidates, viewModel_.humanoidMap()[viewModel_.options().humanBone],
                                           &std::pair<double, int>::second);
    return (candidates.end() - current > 1 ? current[1] : candidates.front()).second;
}

bool JointPickTool::input(const render::Input& input, const render::Camera& camera) {
    if (input.kind == render::Input::Kind::Leave) {
        pointer_.reset();
    } else if (input.kind == render::Input::Kind::Move) {
        pointer_ = input.pixel;
    } else if (input.pressed(Qt::LeftButton)) {
        pointer_ = input.pixel;
        if (const int joint = jointUnderPointer(camera); joint != noJoint) {
            assign(joint);
        }
        return true;
    }
    return false;
}

void JointPickTool::assign(int joint) {
    const retarget::HumanBone bone = viewModel_.options().humanBone;
    const SharedModel model = viewModel_.rig().sharedModel();
    const bool wasMissing = retarget::isRequired(bone) && !viewModel_.humanoidMap().has(bone);
    viewModel_.editCharacter((joint == noJoint ? tr("Clear %1") : tr("Map %1")).arg(BoneLabels::of(bone)),
                             [&](Character& character) { authoring::setBoneJoint(character, *model, bone, joint); });
    if (const auto missing = viewModel_.humanoidMap().missing(); wasMissing && !missing.empty()) {
        viewModel_.set(&WeaponViewOptions::humanBone, missing.front());
    }
}

void JointPickTool::draw(render::RenderList& renderList, const render::Camera& camera) const {
    if (const int joint = jointUnderPointer(camera); joint != noJoint) {
        const Vec3 position = viewModel_.rig().joint({}, joint).position;
        renderList.overlay.dot(position, renderList.palette.hover, 20, render::MarkerShape::Ring);
        renderList.labels.push_back(
            {.position = position, .text = io::toQt(viewModel_.rig().skeleton()[joint].name), .offset = {0, -24}});
    }
}

QString JointPickTool::hint() const {
    return tr("Click the joint for the selected bone. Click again for another in the same place. Esc ends.");
}

} // namespace tiltyard::weapons
