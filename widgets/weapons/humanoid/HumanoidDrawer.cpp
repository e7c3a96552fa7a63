#include "widgets/weapons/humanoid/HumanoidDrawer.h"

#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/retarget/FitReport.h"
#include "core/retarget/Retargeter.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/humanoid/BoneLabels.h"
#include "widgets/weapons/humanoid/SkeletonShape.h"

#include <QFileInfo>

#include <algorithm>

namespace tiltyard::weapons {

void HumanoidDrawer::drawMap(render::RenderList& renderList) const {
    const Rig& rig = viewModel_.rig();
    const retarget::HumanoidMap& map = viewModel_.humanoidMap();
    const retarget::HumanBone selected = viewModel_.options().humanBone;
    const render::ViewportPalette& palette = renderList.palette;
    renderList.models.push_back({.model = rig.sharedModel(),
                                 .transform = rig.modelToActor(),
                                 .hiddenMeshes = rig.character().hiddenMeshes,
                                 .glow = render::faded(palette.textBackground, 0.45)});
    std::vector<SkeletonPoint> points =
        skeletonPoints(rig.skeleton(), modelMatrices(rig.skeleton(), restPose(rig.skeleton())), rig.modelToActor());
    // Bones are drawn over the helper joints that share their places.
    std::ranges::stable_partition(points, [&](const SkeletonPoint& point) { return !map.boneOf(point.joint); });
    for (const SkeletonPoint& point : points) {
        const std::optional<retarget::HumanBone> bone = map.boneOf(point.joint);
        const bool overridden = bone && authoring::isOverridden(rig.character(), *bone);
        const bool isFinger = bone && retarget::onSide(*bone, BodySide::Left) > retarget::HumanBone::LeftHand;
        renderList.overlay.line(point.parentPosition, point.position, bone ? palette.text : palette.faint,
                                bone ? 1.5 : 1);
        renderList.overlay.dot(point.position,
                               overridden ? palette.water
                               : bone     ? palette.good
                                          : palette.text,
                               overridden          ? 12
                               : bone && !isFinger ? 9
                                                   : 5,
                               overridden ? render::MarkerShape::Diamond : render::MarkerShape::Disc);
    }
    if (map.has(selected)) {
        renderList.overlay.dot(rig.joint({}, map[selected]).position, palette.selection, 18, render::MarkerShape::Ring);
    }
    renderList.captions.push_back(
        {.anchor = render::Anchor::BottomLeft,
         .text = map.has(selected) ? io::toQt(rig.skeleton()[map[selected]].name) : tr("No joint"),
         .heading = BoneLabels::of(selected)});
}

const HumanoidDrawer::Source& HumanoidDrawer::sourceOf(const Clip& fitted) {
    if (source_ && source_->fitted == &fitted) {
        return *source_;
    }
    const Rig& rig = viewModel_.rig();
    const std::string& chosen = viewModel_.options().clip;
    const std::string name = rig.originOf(chosen).clip ? chosen : fitted.name;
    source_ = Source{rig, &fitted, rig.originOf(name), rig.modelToActor(), rig.character().sockets.right};
    if (!source_->origin.model) {
        return *source_;
    }
    const Model& model = *source_->origin.model;
    const retarget::HumanoidMap map = retarget::mapHumanoid(model);
    if (const auto fit = retarget::measureFit(rig, name, 0, 0)) {
        source_->toActor = fit->sourceToActor;
    }
    if (map.isComplete()) {
        source_->socket = retarget::guessSocket(model, map, BodySide::Right, glm::length(Vec3(source_->toActor[0])));
    }
    if (!model.meshes.empty()) {
        source_->hiddenMeshes = io::guessCharacter(model, source_->origin.source).hiddenMeshes;
    }
    return *source_;
}

void HumanoidDrawer::drawWeapon(render::RenderList& renderList, const Transform& socket) const {
    const bool ownWeapon = viewModel_.hasModel() && !viewModel_.weapon()->shield;
    const Weapon& weapon = ownWeapon ? *viewModel_.weapon() : *io::armoury().weapons.find("sword");
    renderList.models.push_back(
        {.model = ownWeapon ? viewModel_.document().models().find(weapon.source) : *io::loadModel(weapon.source),
         .transform = render::scaledMatrix(socket * transformOf(weapon.grip), Vec3(weapon.scale)),
         .node = weapon.node});
}

void HumanoidDrawer::drawFit(render::RenderList& renderList) {
    const Rig& rig = viewModel_.rig();
    const std::array layers = viewModel_.layers();
    const auto addName = [&](const Vec3& feet, const QString& name) {
        renderList.labels.push_back({.position = feet, .text = name, .offset = {0, 22}});
    };
    renderList.models.push_back({.model = rig.sharedModel(),
                                 .transform = rig.modelToActor(),
                                 .joints = modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), layers)),
                                 .hiddenMeshes = rig.character().hiddenMeshes});
    drawWeapon(renderList, rig.socket(layers, Hand::Right));
    addName(Vec3(0), io::toQt(rig.character().name));
    if (!layers[0].clip) {
        return;
    }
    const Source& source = sourceOf(*layers[0].clip);
    renderList.captions.push_back({.anchor = render::Anchor::BottomLeft, .text = io::toQt(layers[0].clip->name)});
    if (!source.origin.model || source.origin.model == rig.sharedModel()) {
        return;
    }
    const Skeleton& skeleton = source.origin.model->skeleton;
    const Mat4 toWorld = Transform{viewModel_.sourcePosition()}.matrix() * source.toActor;
    const std::vector<Mat4> joints = modelMatrices(skeleton, poseOf(skeleton, *source.origin.clip, layers[0].time));
    if (source.origin.model->meshes.empty()) {
        for (const SkeletonPoint& point : skeletonPoints(skeleton, joints, toWorld)) {
            renderList.scene.capsule(point.parentPosition, point.position, 0.018, renderList.palette.water);
            renderList.scene.sphere(point.position, 0.027, renderList.palette.text);
        }
    } else {
        renderList.models.push_back({source.origin.model, toWorld, joints, source.hiddenMeshes});
    }
    if (const int hand = skeleton.find(source.socket.joint); hand != noJoint) {
        drawWeapon(renderList,
                   withoutScale(toWorld * joints[static_cast<std::size_t>(hand)]) * transformOf(source.socket));
    }
    addName(viewModel_.sourcePosition(),
            tr("Source: %1").arg(QFileInfo(io::toQt(source.origin.source).section(u':', -1)).fileName()));
}

} // namespace tiltyard::weapons
