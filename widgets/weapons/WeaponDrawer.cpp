#include "widgets/weapons/WeaponDrawer.h"

#include "core/io/QtText.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/render/RenderList.h"
#include "widgets/weapons/WeaponsViewModel.h"

#include <algorithm>

namespace tiltyard::weapons {

void WeaponDrawer::draw(render::RenderList& renderList) {
    if (viewModel_.showsWielder()) {
        drawWielder(renderList);
    }
    const Weapon* weapon = viewModel_.weapon();
    if (weapon && viewModel_.hasModel()) {
        renderList.models.push_back({.model = viewModel_.document().models().find(weapon->source),
                                     .transform = viewModel_.weaponToWorld(),
                                     .node = weapon->node});
    }
    if (viewModel_.isEditingCharacter()) {
        drawBody(renderList);
    } else if (weapon) {
        if (viewModel_.options().coverage && viewModel_.mesh()) {
            drawCoverage(renderList);
        }
        drawBones(renderList);
        renderList.captions.push_back({.anchor = render::Anchor::BottomLeft,
                                       .text = coverageSummary(viewModel_),
                                       .heading = io::toQt(weapon->name)});
    } else {
        renderList.captions.push_back(
            {.anchor = render::Anchor::Centre,
             .text = tr("Drop a model file on the window, or take a weapon from the armoury in the Add menu."),
             .heading = tr("No weapons or characters yet")});
    }
}

QString WeaponDrawer::coverageSummary(const WeaponsViewModel& viewModel) {
    const Weapon& weapon = *viewModel.weapon();
    if (!weapon.source.empty() && !viewModel.hasModel()) {
        const Error* error = viewModel.document().models().errorOf(weapon.source);
        return error ? io::translated(*error) : tr("Loading the model…");
    }
    if (authoring::traceSegments(weapon).empty()) {
        return tr("It cannot strike without a trace.\nChoose Suggest Bones or Place Bones.");
    }
    if (!viewModel.mesh()) {
        return tr("It has no model, so there is no coverage to measure.");
    }
    const auto coverage = viewModel.coverage();
    if (!coverage) {
        return tr("No part of it strikes. Paint the striking part.");
    }
    return tr("%1% of the striking part is within %2 cm.\nThe worst gap is %3 cm.")
        .arg(controls::numberText(100 * coverage->fraction, 0), controls::numberText(100 * weapon.coverageTolerance, 1),
             controls::numberText(100 * coverage->maxDistance, 1));
}

void WeaponDrawer::drawWielder(render::RenderList& renderList) const {
    const Rig& rig = viewModel_.rig();
    if (rig.hasModel()) {
        renderList.models.push_back(
            {.model = rig.sharedModel(),
             .transform = rig.modelToActor(),
             .joints = modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), viewModel_.layers())),
             .hiddenMeshes = rig.character().hiddenMeshes});
    }
    renderList.scene.sprites.push_back(
        {{0, 0.003, 0}, QColor(0, 0, 0, 110), 1.7 * rig.character().radius, render::MarkerShape::Glow, worldUp});
}

void WeaponDrawer::drawBody(render::RenderList& renderList) const {
    const Character& character = *viewModel_.character();
    const Rig& rig = viewModel_.rig();
    const render::ViewportPalette& palette = renderList.palette;
    const Capsule body = uprightCapsule(Vec3(0), character.radius, character.height);
    renderList.scene.wireCapsule(body.axis.from, body.axis.to, body.radius, palette.faint, 1);
    renderList.scene.arrow({0, 0.01, body.radius}, {0, 0.01, body.radius + 0.45}, palette.axisZ);
    renderList.labels.push_back({{0, 0, body.radius + 0.6}, tr("forward"), palette.axisZ, render::LabelStyle::Plain});

    for (const Hand hand : {Hand::Right, Hand::Left}) {
        if (rig.socketJoint(hand) != noJoint) {
            const Transform socket = rig.socket(viewModel_.layers(), hand);
            renderList.overlay.arrow(socket.position, socket * Vec3(0, 0.2, 0), palette.blade);
            renderList.overlay.dot(socket.position, palette.blade, 12, render::MarkerShape::Diamond);
            renderList.labels.push_back({.position = socket.position,
                                         .text = hand == Hand::Left ? tr("left socket") : tr("right socket"),
                                         .offset = {0, 22}});
        }
    }
    for (std::size_t i = 0; i < character.hurtZones.size(); ++i) {
        const HurtZone& zone = character.hurtZones[i];
        const int joint = rig.skeleton().find(zone.joint);
        if (joint == noJoint) {
            continue;
        }
        const Segment axis = rig.joint(viewModel_.layers(), joint) * Segment{zone.from, zone.to};
        const bool isSelected = viewModel_.document().isSelected(viewModel_.characterPath() / "hurtZones" / i);
        const QColor colour = zone.damageScale > 1   ? palette.danger
                              : zone.damageScale < 1 ? palette.water
                                                     : palette.warning;
        renderList.scene.capsule(axis.from, axis.to, zone.radius, render::faded(colour, 0.35), render::Shading::Glass);
        if (isSelected) {
            renderList.overlay.wireCapsule(axis.from, axis.to, zone.radius, palette.selection);
        }
        renderList.labels.push_back(
            {axis.at(0.5), tr("×%1").arg(controls::numberText(zone.damageScale, 2)), {}, render::LabelStyle::Plain});
    }

    renderList.captions.push_back({.anchor = render::Anchor::BottomLeft,
                                   .text = character.hurtZones.empty()
                                               ? tr("Blades hit the capsule.\nClick a socket to move or turn it.")
                                               : tr("Blades hit the hurt zones.\nClick one to fit it."),
                                   .heading = io::toQt(character.name)});
}

void WeaponDrawer::drawBones(render::RenderList& renderList) const {
    const Weapon& weapon = *viewModel_.weapon();
    const render::ViewportPalette& palette = renderList.palette;
    // In a hand the weapon is small and moving, and labels would hide it.
    const bool labelled = !viewModel_.showsWielder();
    const std::vector<Trace> traces = tracesOf(weapon);
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const auto segment = authoring::segmentOf(weapon, traces[i]);
        if (!segment) {
            continue;
        }
        const Segment line{viewModel_.toWorld(segment->from), viewModel_.toWorld(segment->to)};
        const bool isSelected = viewModel_.options().trace == i;
        renderList.overlay.line(line.from, line.to, render::faded(palette.textBackground, 0.7), isSelected ? 7 : 5);
        renderList.overlay.line(line.from, line.to, isSelected ? palette.selection : palette.blade,
                                isSelected ? 4 : 2.5);
        if (labelled) {
            const QString scale = traces[i].damageScale == 1
                                      ? QString()
                                      : QStringLiteral(u" (×%1)").arg(controls::numberText(traces[i].damageScale, 2));
            renderList.labels.push_back(
                {line.at(0.42), QString::number(i + 1) + scale, isSelected ? palette.selection : palette.blade});
        }
    }
    const std::vector<std::size_t> selected = viewModel_.selectedBones();
    const Vec2 middle = renderList.camera.pixelOf(viewModel_.worldBounds().centre()).value_or(Vec2(0));
    for (std::size_t i = 0; i < weapon.bones.size(); ++i) {
        const Vec3 position = viewModel_.toWorld(weapon.bones[i].position);
        const bool isSelected = std::ranges::find(selected, i) != selected.end();
        renderList.overlay.dot(position, palette.textBackground, isSelected ? 17 : 14);
        renderList.overlay.dot(position, isSelected ? palette.selection : palette.blade, isSelected ? 13 : 10);
        if (labelled || isSelected) {
            const QString name = io::toQt(weapon.bones[i].name);
            const double side = renderList.camera.pixelOf(position).value_or(middle).x > middle.x + 2 ? 1 : -1;
            renderList.labels.push_back({.position = position,
                                         .text = name,
                                         .offset = {side * (20 + 3.5 * static_cast<double>(name.size())), 0}});
        }
    }
}

void WeaponDrawer::drawCoverage(render::RenderList& renderList) {
    coverageOverlay_.draw(renderList, viewModel_);
    const authoring::WeaponParts& weaponParts = viewModel_.weaponParts();
    if (weaponParts.weaponClass != authoring::WeaponClass::Shield && !viewModel_.showsWielder()) {
        renderList.labels.push_back(
            {.position = viewModel_.toWorld(weaponParts.frame.position), .text = tr("grip end"), .offset = {0, 16}});
    }
    if (const auto coverage = viewModel_.coverage(); coverage && std::isfinite(coverage->maxDistance)) {
        const Vec3 worst = viewModel_.toWorld(coverage->farthestPoint);
        renderList.overlay.dot(worst, renderList.palette.danger, 14, render::MarkerShape::Cross);
        renderList.labels.push_back(
            {worst, tr("worst gap"), renderList.palette.danger, render::LabelStyle::Tag, {0, -20}});
    }
    renderList.captions.push_back(
        {.anchor = render::Anchor::BottomRight, .text = tr("Dark: near a trace. Hatched: too far.")});
}

} // namespace tiltyard::weapons
