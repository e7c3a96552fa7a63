#include "widgets/attacks/MoveThumbnails.h"

#include "core/authoring/attacks/MoveSetDefaults.h"
#include "core/melee/SwingPath.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/attacks/ClipTracks.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace tiltyard::attacks {
namespace {

/// Forward runs up and to the right, so that cuts, chops and thrusts all have a shape of their own.
QPointF projectToThumbnail(const Vec3& point, double height) {
    const Vec3 p = point / height;
    return {-0.8 * p.x + 0.6 * p.z, 0.6 - p.y - 0.3 * (0.8 * p.z + 0.6 * p.x)};
}

MoveThumbnail stickFigure() {
    const auto line = [](const Vec3& from, const Vec3& to) {
        return QLineF(projectToThumbnail(from, 1), projectToThumbnail(to, 1));
    };
    const Vec3 hips(0, 0.45, 0);
    return {{line(hips, {0, 0.78, 0}), line(hips, {0.14, 0, 0}), line(hips, {-0.14, 0, 0}),
             line({0.12, 0.74, 0}, {-0.12, 0.74, 0})},
            projectToThumbnail({0, 0.92, 0}, 1)};
}

/// From the bone nearest the hand to the furthest.
QLineF bladeLine(const Weapon& weapon, const std::vector<Vec3>& bones, double height) {
    const auto [inner, outer] =
        std::ranges::minmax_element(weapon.bones, {}, [](const Bone& bone) { return glm::length(bone.position); });
    return {projectToThumbnail(bones[static_cast<std::size_t>(inner - weapon.bones.begin())], height),
            projectToThumbnail(bones[static_cast<std::size_t>(outer - weapon.bones.begin())], height)};
}

std::optional<MoveThumbnail> thumbnailOf(const ResolvedLoadout& resolvedLoadout, Attack attack) {
    attack.rootMotion = RootMotion::Strip;
    const std::vector<HitWindow> windows = attack.windows.value_or(std::vector<HitWindow>());
    const auto firstStrike = std::ranges::find_if(windows, isWeaponStrike);
    const bool leftHanded = resolvedLoadout.offhand && firstStrike != windows.end() && firstStrike->hand == Hand::Left;
    const Weapon& weapon = leftHanded ? *resolvedLoadout.offhand : resolvedLoadout.weapon;
    const melee::SwingPath path =
        melee::swingPathOf(resolvedLoadout.rig, attack, weapon, {.hand = leftHanded ? Hand::Left : Hand::Right});
    MoveThumbnail thumbnail = stickFigure();
    for (const HitWindow& window : windows) {
        if (!isWeaponStrike(window)) {
            thumbnail.marks.insert(window.kind);
        }
    }
    for (const melee::SwingSample& sample : path.samples) {
        if (sample.striking) {
            thumbnail.blade.push_back(bladeLine(weapon, sample.bones, resolvedLoadout.rig.character().height));
        }
    }
    return path.samples.empty() ? std::nullopt : std::optional(thumbnail);
}

std::optional<MoveThumbnail> thumbnailOf(const ResolvedLoadout& resolvedLoadout, const Guard& guard) {
    const std::array layers{Layer{resolvedLoadout.rig.clip(guard.clip, {.mirror = guard.mirror}), guard.hold}};
    if (layers[0].clip == nullptr) {
        return std::nullopt;
    }
    const Transform transform = resolvedLoadout.rig.weapon(layers, Hand::Right, resolvedLoadout.weapon, guard.mirror);
    std::vector<Vec3> bones;
    for (const Bone& bone : resolvedLoadout.weapon.bones) {
        bones.push_back(transform * scaledPosition(resolvedLoadout.weapon, bone));
    }
    MoveThumbnail thumbnail = stickFigure();
    thumbnail.blade = {bladeLine(resolvedLoadout.weapon, bones, resolvedLoadout.rig.character().height)};
    return thumbnail;
}

template <class Move, class Cache>
const MoveThumbnail* cachedThumbnail(Cache& cache, const ResolvedLoadout& resolvedLoadout, const Move* move) {
    if (move == nullptr || resolvedLoadout.weapon.bones.empty()) {
        return nullptr;
    }
    auto& [cachedMove, thumbnail] = cache[move->name];
    if (cachedMove != *move) {
        cachedMove = *move;
        thumbnail = thumbnailOf(resolvedLoadout, *move);
    }
    return thumbnail ? &*thumbnail : nullptr;
}

} // namespace

const MoveThumbnail* MoveThumbnails::find(const std::string& name) {
    if (std::exchange(loadoutRevision_, viewModel_.loadoutRevision()) != viewModel_.loadoutRevision()) {
        attacks_.clear();
        guards_.clear();
    }
    const Project& project = viewModel_.document().project();
    return viewModel_.kind() == RuleKind::Attack
               ? cachedThumbnail(attacks_, viewModel_.resolvedLoadout(), project.attacks.find(name))
               : cachedThumbnail(guards_, viewModel_.resolvedLoadout(), project.guards.find(name));
}

std::optional<MoveThumbnail> attackThumbnail(const ResolvedLoadout& loadout, const Attack& attack) {
    return loadout.weapon.bones.empty() ? std::nullopt : thumbnailOf(loadout, attack);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const MoveThumbnail& thumbnail, const QColor& tint,
                    const QColor& bodyTint) {
    QPolygonF points{{-0.45, -0.55}, {0.55, 0.65}};
    for (const QLineF& line : thumbnail.blade) {
        points << line.p1() << line.p2();
    }
    const QRectF extent = points.boundingRect();
    const double scale = std::min(area.width() / extent.width(), area.height() / extent.height());
    const auto pen = [scale](const QColor& colour, double pixels) {
        return QPen(colour, pixels / scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-extent.center());

    painter.setPen(pen(bodyTint, 1.4));
    painter.setBrush(bodyTint);
    painter.drawLines(thumbnail.body.data(), static_cast<int>(thumbnail.body.size()));
    painter.drawEllipse(thumbnail.head, 0.07, 0.07);

    painter.setBrush(Qt::NoBrush);
    for (const WindowKind mark : thumbnail.marks) {
        const QRectF around(-0.42, -0.5, 0.84, 1.12);
        QPen outline = pen(controls::theme().seriesColour(colourOf(mark)), 1.6);
        outline.setStyle(mark == WindowKind::Invulnerable ? Qt::DotLine : Qt::SolidLine);
        painter.setPen(outline);
        if (mark == WindowKind::Strike) {
            painter.drawEllipse(QPointF(0.34, 0.1), 0.16, 0.16);
        } else if (mark == WindowKind::Parry) {
            painter.drawArc(around, -50 * 16, 120 * 16);
        } else if (mark != WindowKind::Cue) {
            painter.drawEllipse(around);
        }
    }

    // The sweep grows stronger towards its end, which shows its direction.
    for (std::size_t i = 1; i < thumbnail.blade.size(); ++i) {
        const QLineF& from = thumbnail.blade[i - 1];
        const QLineF& to = thumbnail.blade[i];
        const float fraction = static_cast<float>(i) / static_cast<float>(thumbnail.blade.size());
        QColor faded = tint;
        faded.setAlphaF(0.1F + 0.4F * fraction);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded);
        painter.drawPolygon(QPolygonF{from.p1(), from.p2(), to.p2(), to.p1()});
        faded.setAlphaF(0.35F + 0.65F * fraction);
        painter.setPen(pen(faded, 1.2));
        painter.drawLine(from.p2(), to.p2());
    }
    if (!thumbnail.blade.empty()) {
        painter.setPen(pen(tint, 2));
        painter.drawLine(thumbnail.blade.back());
    }
    painter.restore();
}

} // namespace tiltyard::attacks
