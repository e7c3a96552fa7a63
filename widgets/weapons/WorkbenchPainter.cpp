#include "widgets/weapons/WorkbenchPainter.h"

#include "core/io/QtText.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/picture/Picture.h"
#include "widgets/weapons/Workbench.h"

#include <algorithm>

namespace tiltyard {

void WorkbenchPainter::draw(Picture& picture) {
    if (bench_.showsWielder()) {
        drawWielder(picture);
    }
    const Weapon* weapon = bench_.weapon();
    if (weapon && bench_.hasModel()) {
        picture.models.push_back({.model = bench_.document().models().find(weapon->source),
                                  .transform = bench_.weaponSpace(),
                                  .node = weapon->node});
    }
    if (bench_.onCharacter()) {
        drawBody(picture);
    } else if (weapon) {
        if (bench_.options().coverage && bench_.mesh()) {
            drawCoverage(picture);
        }
        drawBones(picture);
        picture.captions.push_back(
            {.anchor = Anchor::BottomLeft, .text = summaryOf(bench_), .heading = toQt(weapon->name)});
    } else {
        picture.captions.push_back(
            {.anchor = Anchor::Centre,
             .text = tr("Drop a model file on the window, or take a weapon from the armoury in the Add menu."),
             .heading = tr("No weapons or characters yet")});
    }
}

QString WorkbenchPainter::summaryOf(const Workbench& bench) {
    const Weapon& weapon = *bench.weapon();
    if (!weapon.source.empty() && !bench.hasModel()) {
        const Error* error = bench.document().models().errorOf(weapon.source);
        return error ? translated(*error) : tr("Loading the model…");
    }
    if (traceSegments(weapon).empty()) {
        return tr("It cannot strike without a trace.\nChoose Suggest Bones or Place Bones.");
    }
    if (!bench.mesh()) {
        return tr("It has no model, so there is no coverage to measure.");
    }
    const auto coverage = bench.coverage();
    if (!coverage) {
        return tr("No part of it strikes. Paint the striking part.");
    }
    return tr("%1% of the striking part is within %2 cm.\nThe worst gap is %3 cm.")
        .arg(numberText(100 * coverage->share, 0), numberText(100 * weapon.coverageTolerance, 1),
             numberText(100 * coverage->worstGap, 1));
}

void WorkbenchPainter::drawWielder(Picture& picture) const {
    const Rig& rig = bench_.rig();
    if (rig.hasModel()) {
        picture.models.push_back({.model = rig.sharedModel(),
                                  .transform = rig.placement(),
                                  .joints = modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), bench_.layers())),
                                  .hiddenMeshes = rig.character().hiddenMeshes});
    }
    picture.scene.sprites.push_back(
        {{0, 0.003, 0}, QColor(0, 0, 0, 110), 1.7 * rig.character().radius, Glyph::Glow, worldUp});
}

void WorkbenchPainter::drawBody(Picture& picture) const {
    const Character& character = *bench_.character();
    const Rig& rig = bench_.rig();
    const Inks& inks = picture.inks;
    const Capsule body = uprightCapsule(Vec3(0), character.radius, character.height);
    picture.scene.wireCapsule(body.axis.from, body.axis.to, body.radius, inks.faint, 1);
    picture.scene.arrow({0, 0.01, body.radius}, {0, 0.01, body.radius + 0.45}, inks.axisZ);
    picture.labels.push_back({{0, 0, body.radius + 0.6}, tr("forward"), inks.axisZ, Lettering::Plain});

    for (const Hand hand : {Hand::Right, Hand::Left}) {
        if (rig.socketJoint(hand) != noJoint) {
            const Transform socket = rig.socket(bench_.layers(), hand);
            picture.overlay.arrow(socket.position, socket * Vec3(0, 0.2, 0), inks.blade);
            picture.overlay.dot(socket.position, inks.blade, 12, Glyph::Diamond);
            picture.labels.push_back({.position = socket.position,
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
        const Segment axis = rig.joint(bench_.layers(), joint) * Segment{zone.from, zone.to};
        const bool chosen = bench_.document().isSelected(bench_.characterPath() / "hurtZones" / i);
        const QColor colour = zone.damageScale > 1 ? inks.danger : zone.damageScale < 1 ? inks.water : inks.warning;
        picture.scene.capsule(axis.from, axis.to, zone.radius, faded(colour, 0.35), Finish::Glass);
        if (chosen) {
            picture.overlay.wireCapsule(axis.from, axis.to, zone.radius, inks.selection);
        }
        picture.labels.push_back({axis.at(0.5), tr("×%1").arg(numberText(zone.damageScale, 2)), {}, Lettering::Plain});
    }

    picture.captions.push_back({.anchor = Anchor::BottomLeft,
                                .text = character.hurtZones.empty()
                                            ? tr("Blades hit the capsule.\nClick a socket to move or turn it.")
                                            : tr("Blades hit the hurt zones.\nClick one to fit it."),
                                .heading = toQt(character.name)});
}

void WorkbenchPainter::drawBones(Picture& picture) const {
    const Weapon& weapon = *bench_.weapon();
    const Inks& inks = picture.inks;
    // In a hand the weapon is small and moving, and words would bury it.
    const bool labelled = !bench_.showsWielder();
    const std::vector<Trace> traces = tracesOf(weapon);
    for (std::size_t i = 0; i < traces.size(); ++i) {
        const auto segment = segmentOf(weapon, traces[i]);
        if (!segment) {
            continue;
        }
        const Segment line{bench_.inWorld(segment->from), bench_.inWorld(segment->to)};
        const bool chosen = bench_.options().trace == i;
        picture.overlay.line(line.from, line.to, faded(inks.plate, 0.7), chosen ? 7 : 5);
        picture.overlay.line(line.from, line.to, chosen ? inks.selection : inks.blade, chosen ? 4 : 2.5);
        if (labelled) {
            picture.labels.push_back({line.at(0.42), QString::number(i + 1), chosen ? inks.selection : inks.blade});
        }
    }
    const std::vector<std::size_t> selected = bench_.selectedBones();
    const Vec2 middle = picture.camera.pixelOf(bench_.extent().centre()).value_or(Vec2(0));
    for (std::size_t i = 0; i < weapon.bones.size(); ++i) {
        const Vec3 place = bench_.inWorld(weapon.bones[i].position);
        const bool chosen = std::ranges::find(selected, i) != selected.end();
        picture.overlay.dot(place, inks.plate, chosen ? 17 : 14);
        picture.overlay.dot(place, chosen ? inks.selection : inks.blade, chosen ? 13 : 10);
        if (labelled || chosen) {
            const QString name = toQt(weapon.bones[i].name);
            const double side = picture.camera.pixelOf(place).value_or(middle).x > middle.x + 2 ? 1 : -1;
            picture.labels.push_back(
                {.position = place, .text = name, .offset = {side * (20 + 3.5 * static_cast<double>(name.size())), 0}});
        }
    }
}

void WorkbenchPainter::drawCoverage(Picture& picture) {
    skin_.draw(picture, bench_);
    const Anatomy& anatomy = bench_.anatomy();
    if (anatomy.build != WeaponBuild::Shield && !bench_.showsWielder()) {
        picture.labels.push_back(
            {.position = bench_.inWorld(anatomy.frame.position), .text = tr("grip end"), .offset = {0, 16}});
    }
    if (const auto coverage = bench_.coverage(); coverage && std::isfinite(coverage->worstGap)) {
        const Vec3 worst = bench_.inWorld(coverage->worstAt);
        picture.overlay.dot(worst, picture.inks.danger, 14, Glyph::Cross);
        picture.labels.push_back({worst, tr("worst gap"), picture.inks.danger, Lettering::Tag, {0, -20}});
    }
    picture.captions.push_back({.anchor = Anchor::BottomRight, .text = tr("Dark: near a trace. Hatched: too far.")});
}

} // namespace tiltyard
