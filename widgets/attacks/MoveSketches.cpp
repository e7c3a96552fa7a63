#include "widgets/attacks/MoveSketches.h"

#include "core/melee/SwingPath.h"
#include "widgets/attacks/Practice.h"
#include "widgets/document/Document.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace tiltyard {
namespace {

/// Forward runs up and to the right, so that cuts, chops and thrusts all have a shape of their own.
QPointF sketched(const Vec3& point, double height) {
    const Vec3 p = point / height;
    return {-0.8 * p.x + 0.6 * p.z, 0.6 - p.y - 0.3 * (0.8 * p.z + 0.6 * p.x)};
}

MoveSketch bareFigure() {
    const auto line = [](const Vec3& from, const Vec3& to) { return QLineF(sketched(from, 1), sketched(to, 1)); };
    const Vec3 hips(0, 0.45, 0);
    return {{line(hips, {0, 0.78, 0}), line(hips, {0.14, 0, 0}), line(hips, {-0.14, 0, 0}),
             line({0.12, 0.74, 0}, {-0.12, 0.74, 0})},
            sketched({0, 0.92, 0}, 1)};
}

/// From the bone nearest the hand to the furthest.
QLineF bladeLine(const Weapon& weapon, const std::vector<Vec3>& bones, double height) {
    const auto [inner, outer] =
        std::ranges::minmax_element(weapon.bones, {}, [](const Bone& bone) { return glm::length(bone.position); });
    return {sketched(bones[static_cast<std::size_t>(inner - weapon.bones.begin())], height),
            sketched(bones[static_cast<std::size_t>(outer - weapon.bones.begin())], height)};
}

std::optional<MoveSketch> sketchOf(const Kit& kit, Attack attack) {
    attack.rootMotion = RootMotion::Strip;
    const bool leftHanded =
        kit.offhand && attack.windows && !attack.windows->empty() && attack.windows->front().hand == Hand::Left;
    const Weapon& weapon = leftHanded ? *kit.offhand : kit.weapon;
    const SwingPath path = swingPathOf(kit.rig, attack, weapon, {.hand = leftHanded ? Hand::Left : Hand::Right});
    MoveSketch sketch = bareFigure();
    for (const SwingSample& sample : path.samples) {
        if (sample.striking) {
            sketch.blade.push_back(bladeLine(weapon, sample.bones, kit.rig.character().height));
        }
    }
    return path.samples.empty() ? std::nullopt : std::optional(sketch);
}

std::optional<MoveSketch> sketchOf(const Kit& kit, const Guard& guard) {
    const std::array layers{Layer{kit.rig.clip(guard.clip, {.mirror = guard.mirror}), guard.hold}};
    if (layers[0].clip == nullptr) {
        return std::nullopt;
    }
    const Transform place = kit.rig.weapon(layers, socketFor(kit.rig, Hand::Right, guard.mirror), kit.weapon);
    std::vector<Vec3> bones;
    for (const Bone& bone : kit.weapon.bones) {
        bones.push_back(place * (kit.weapon.scale * bone.position));
    }
    MoveSketch sketch = bareFigure();
    sketch.blade = {bladeLine(kit.weapon, bones, kit.rig.character().height)};
    return sketch;
}

template <class Move, class Known>
const MoveSketch* remembered(Known& known, const Kit& kit, const Move* move) {
    if (move == nullptr || kit.weapon.bones.empty()) {
        return nullptr;
    }
    auto& [drawn, sketch] = known[move->name];
    if (drawn != *move) {
        drawn = *move;
        sketch = sketchOf(kit, *move);
    }
    return sketch ? &*sketch : nullptr;
}

} // namespace

const MoveSketch* MoveSketches::of(const std::string& name) {
    if (std::exchange(kitRevision_, practice_.kitRevision()) != practice_.kitRevision()) {
        attacks_.clear();
        guards_.clear();
    }
    const Project& project = practice_.document().project();
    return practice_.kind() == RuleKind::Attack ? remembered(attacks_, practice_.kit(), project.attacks.find(name))
                                                : remembered(guards_, practice_.kit(), project.guards.find(name));
}

void paintSketch(QPainter& painter, const QRectF& area, const MoveSketch& sketch, const QColor& ink,
                 const QColor& bodyInk) {
    QPolygonF everything{{-0.45, -0.55}, {0.55, 0.65}};
    for (const QLineF& line : sketch.blade) {
        everything << line.p1() << line.p2();
    }
    const QRectF extent = everything.boundingRect();
    const double scale = std::min(area.width() / extent.width(), area.height() / extent.height());
    const auto pen = [scale](const QColor& colour, double pixels) {
        return QPen(colour, pixels / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-extent.center());

    painter.setPen(pen(bodyInk, 1.4));
    painter.setBrush(bodyInk);
    painter.drawLines(sketch.body.data(), static_cast<int>(sketch.body.size()));
    painter.drawEllipse(sketch.head, 0.07, 0.07);

    // The sweep grows stronger towards its end, which shows its direction.
    for (std::size_t i = 1; i < sketch.blade.size(); ++i) {
        const QLineF& from = sketch.blade[i - 1];
        const QLineF& to = sketch.blade[i];
        const float share = static_cast<float>(i) / static_cast<float>(sketch.blade.size());
        QColor faded = ink;
        faded.setAlphaF(0.1F + 0.4F * share);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded);
        painter.drawPolygon(QPolygonF{from.p1(), from.p2(), to.p2(), to.p1()});
        faded.setAlphaF(0.35F + 0.65F * share);
        painter.setPen(pen(faded, 1.2));
        painter.drawLine(from.p2(), to.p2());
    }
    if (!sketch.blade.empty()) {
        painter.setPen(pen(ink, 2));
        painter.drawLine(sketch.blade.back());
    }
    painter.restore();
}

} // namespace tiltyard
