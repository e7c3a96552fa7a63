#include "core/geometry/Bounds.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/volumes/Wetness.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Particles.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <bit>
#include <map>

namespace tiltyard::scene {
namespace {

// In seconds.
constexpr double footprintLifetime = 6;
constexpr double wetFeetDuration = 4;
constexpr double contactMarkerLifetime = 1.3;

/// A crowd's older events are left out.
constexpr std::size_t maxEventsDrawn = 1500;

class EffectDrawer {
    Q_DECLARE_TR_FUNCTIONS(EffectDrawer)

public:
    EffectDrawer(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays)
        : renderList_(renderList), palette_(renderList.palette), snapshot_(snapshot), overlays_(overlays),
          scene_(overlays.shows(Overlay::Effects) ? renderList.scene : discarded_) {}

    /// Events must come in order of time.
    void draw(const Event& event) {
        event_ = &event;
        age_ = snapshot_.time - event.t;
        random_ = Random(std::bit_cast<std::uint64_t>(event.t), event.actor);
        std::visit([this](const auto& detail) { this->drawDetail(detail); }, event.detail);
    }

private:
    struct Feet {
        double wetAt = -sim::notYet;
        std::optional<Vec3> lastStep;
    };

    void drawDetail(const auto& /*unseen*/) {}

    void drawDetail(const HitEvent& hit) {
        drawFlash(scene_, hit.point, 0.3, age_, palette_.danger);
        burst(hit.point, {.color = palette_.danger, .count = 14, .speed = 2.8, .size = 0.018, .aim = worldUp * 0.4});
        drawContactMarker(hit.point, palette_.danger, render::MarkerShape::Cross, {});
        drawDamageNumber(hit.point, hit.damage);
    }

    void drawDetail(const BlockEvent& block) {
        sparks(block.point, Vec3(0));
        drawContactMarker(block.point, palette_.block, render::MarkerShape::Diamond, tr("Blocked"));
        drawDamageNumber(block.point, block.damage);
    }

    void drawDetail(const ParryEvent& parry) {
        sparks(parry.point, worldUp * 0.5);
        drawFlash(scene_, parry.point, 0.6, age_, palette_.good);
        shockwave(parry.point, 0.55, palette_.good);
        drawContactMarker(parry.point, palette_.good, render::MarkerShape::Diamond, tr("Parried"));
    }

    void drawDetail(const EvadeEvent& evade) {
        burst(evade.point, {Burst::Style::Puff, render::faded(palette_.water, 0.5), 8, 1.2, 0.45, 0.07, Vec3(0), 0});
        drawContactMarker(evade.point, palette_.water, render::MarkerShape::Ring, tr("Evaded"));
    }

    void drawDetail(const GuardBreakEvent& broken) {
        shockwave(broken.point, 0.8, palette_.warning);
        burst(broken.point, {Burst::Style::Chip, palette_.block, 26, 4, 0.8, 0.035, worldUp * 0.5});
        drawContactMarker(broken.point, palette_.warning, render::MarkerShape::Cross, tr("Guard broken"));
    }

    void drawDetail(const WallEvent& wall) {
        const QColor color = colorOf(wall.surface, render::ViewportPalette::of(false));
        const Vec3 out = wall.normal * 1.1;
        const Burst chips{Burst::Style::Chip, color.darker(palette_.dark ? 100 : 150), 14, 3.2, 0.7, 0.02, out};
        const Burst dust{Burst::Style::Puff, render::faded(color, 0.55), 7, 0.8, 0.9, 0.08, out, 0};
        switch (wall.surface) {
        case Surface::Metal:
            sparks(wall.point, out);
            break;
        case Surface::Water:
            spray(wall.point, 0.3, foam());
            break;
        case Surface::Dirt:
        case Surface::Snow:
            burst(wall.point, dust);
            break;
        case Surface::Default:
        case Surface::Rock:
            burst(wall.point, dust);
            burst(wall.point, chips);
            break;
        case Surface::Wood:
        case Surface::Plant:
        case Surface::Flesh:
        case Surface::Ice:
        case Surface::Glass:
            burst(wall.point, chips);
            break;
        }
        drawContactMarker(wall.point, palette_.warning, render::MarkerShape::Square, tr("Wall"));
    }

    void drawDetail(const TouchEvent& touch) {
        drawFlash(scene_, touch.point, 0.25, age_, palette_.block);
        drawContactMarker(touch.point, palette_.text, render::MarkerShape::Ring, {});
    }

    void drawDetail(const SplashEvent& splash) {
        const Volume* volume = snapshot_.worldDef.project().volumes.find(splash.volume);
        const bool lava = volume && volume->damagePerSecond > 0;
        spray(splash.point, splash.size, lava ? palette_.warning : foam());
        feet_[event_->actor].wetAt = event_->t;
    }

    void drawDetail(const FootstepEvent& step) {
        Feet& feet = feet_[event_->actor];
        if (step.wet) {
            feet.wetAt = event_->t;
            if (age_ < 2) {
                spray(surfaceAbove(step.point), 0.16, foam());
            }
        } else if (const double wetness = 1 - (event_->t - feet.wetAt) / wetFeetDuration; wetness > 0) {
            const Vec3 ahead = normalisedOr(horizontal(step.point - feet.lastStep.value_or(step.point)), Vec3(0, 0, 1));
            const QColor color = render::faded(palette_.water.darker(palette_.dark ? 330 : 170),
                                               wetness * (1 - age_ / footprintLifetime));
            for (const double side : {-1, 1}) {
                const Vec3 heel = step.point + glm::cross(ahead, worldUp) * (0.1 * side) + ahead * (0.2 * side);
                scene_.sprites.push_back({heel, color, 0.045, render::MarkerShape::Disc, worldUp});
                scene_.sprites.push_back({heel + ahead * 0.12, color, 0.062, render::MarkerShape::Disc, worldUp});
            }
        }
        feet.lastStep = step.point;
    }

    void drawDetail(const PainEvent& pain) {
        if (const sim::Body* body = snapshot_.world.find(event_->actor)) {
            drawDamageNumber(body->centreAt(snapshot_.time), pain.damage);
        }
    }

    void drawDetail(const RemovedEvent& /*removed*/) {
        if (const sim::Body* body = snapshot_.world.find(event_->actor)) {
            burst(body->centre(),
                  {Burst::Style::Puff, render::faded(palette_.faint, 0.6), 8, 0.9, 0.6, 0.1, Vec3(0), -1});
        }
    }

    void drawDetail(const BlastEvent& blast) {
        const double progress = age_ / 0.45;
        if (progress < 1) {
            scene_.sphere(blast.point, blast.radius * std::sqrt(progress + 0.01),
                          render::faded(palette_.warning, 0.35 * (1 - progress)), render::Shading::Glass);
        }
        drawFlash(scene_, blast.point, blast.radius * 0.5, age_, palette_.blade);
        burst(blast.point, {Burst::Style::Streak, palette_.blade, 30, blast.radius * 3, 0.45});
    }

    void drawDetail(const ArriveEvent& arrive) {
        drawContactMarker(arrive.point, palette_.good, render::MarkerShape::Ring, tr("Arrived"));
    }
    void drawDetail(const StuckEvent& stuck) {
        drawContactMarker(stuck.point, palette_.danger, render::MarkerShape::Cross, tr("Stuck"));
    }
    void drawDetail(const OrbitEvent& orbit) {
        drawContactMarker(orbit.point, palette_.warning, render::MarkerShape::Ring, tr("Circling"));
    }

    QColor foam() const { return palette_.dark ? QColor(0xd8f0ff) : render::mixed(palette_.water, Qt::white, 0.15); }

    void burst(const Vec3& origin, const Burst& burst) {
        drawBurst(scene_, burst, origin, age_, Random(random_.next()));
    }

    void sparks(const Vec3& point, const Vec3& aim) {
        drawFlash(scene_, point, 0.36, age_, palette_.dark ? QColor(0xfff4d0) : palette_.blade);
        burst(point, {.style = Burst::Style::Streak, .color = palette_.blade, .count = 34, .speed = 6, .aim = aim});
    }

    /// A ring that faces the camera and spreads to `radius`.
    void shockwave(const Vec3& point, double radius, const QColor& color) {
        if (const double progress = age_ / 0.35; progress < 1) {
            scene_.sprites.push_back({point, render::faded(color, 1 - progress), radius * std::sqrt(progress + 0.02),
                                      render::MarkerShape::Ring});
        }
    }

    /// Drops and rings for a splash of a size from 0.1 to 1.
    void spray(const Vec3& point, double size, const QColor& color) {
        const int drops = static_cast<int>(8 + 46 * size);
        const double speed = 2.2 + 3.2 * size;
        burst(point, {Burst::Style::Drop, color, drops, speed, 1.4, 0.024 + 0.026 * size, worldUp * 1.9, 9.8, true});
        burst(point, {Burst::Style::Puff, render::faded(color, 0.5), drops / 6, speed * 0.4, 0.5, 0.05 + 0.14 * size,
                      worldUp, 3});
        drawRipples(scene_, point, 0.45 + 1.5 * size, size > 0.2 ? 3 : 2, age_, color);
    }

    /// Where wading legs break the water. For feet that no water covers, the place of the step.
    Vec3 surfaceAbove(const Vec3& step) const {
        const volumes::VolumeSet& volumes = snapshot_.worldDef.volumes();
        const volumes::PlacedVolume* water = volumes.winnerAt(volumes::feetOf(step), event_->t);
        const double top = volumes::isWater(water) ? volumes.boundsOf(*water, event_->t).high.y : step.y;
        return {step.x, top - step.y < 1.8 ? top : step.y, step.z};
    }

    void drawContactMarker(const Vec3& point, const QColor& color, render::MarkerShape marker, const QString& text) {
        if (age_ < contactMarkerLifetime && overlays_.shows(Overlay::Contacts)) {
            const QColor fading = render::faded(color, std::min(3 * (1 - age_ / contactMarkerLifetime), 1.0));
            renderList_.overlay.dot(point, fading, 11, marker);
            renderList_.labels.push_back({point, text, fading, render::LabelStyle::Plain, {0, 18}});
        }
    }

    void drawDamageNumber(const Vec3& point, double damage) {
        if (age_ >= contactMarkerLifetime || damage == 0 || !overlays_.shows(Overlay::DamageNumbers)) {
            return;
        }
        const double remaining = 1 - age_ / contactMarkerLifetime;
        const QString number = QLocale().toString(std::round(std::abs(damage) * 10) / 10, 'g', 7);
        renderList_.labels.push_back(
            {point,
             (damage < 0 ? QChar('+') : QChar(0x2212)) + number,
             render::faded(damage < 0 ? palette_.good : palette_.danger, std::min(3 * remaining, 1.0)),
             render::LabelStyle::Large,
             {26, -14 - 34 * (1 - remaining * remaining)}});
    }

    render::RenderList& renderList_;
    const render::ViewportPalette& palette_;
    const SceneSnapshot& snapshot_;
    const Overlays& overlays_;
    render::ShapeList discarded_;
    render::ShapeList& scene_;
    std::map<std::string_view, Feet> feet_;

    const Event* event_ = nullptr;
    double age_ = 0;
    Random random_;
};

} // namespace

void drawEffects(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays) {
    const auto first =
        std::ranges::lower_bound(snapshot.events, snapshot.time - footprintLifetime - wetFeetDuration, {}, &Event::t);
    const std::span<const Event> recent(first, snapshot.events.end());
    EffectDrawer drawer(renderList, snapshot, overlays);
    for (const Event& event : recent.last(std::min(recent.size(), maxEventsDrawn))) {
        const sim::Body* body = snapshot.view.cutHeight ? snapshot.world.find(event.actor) : nullptr;
        if (event.t <= snapshot.time && !(body && snapshot.view.cutsAway(body->position.y))) {
            drawer.draw(event);
        }
    }
    const Vec3 eye = renderList.camera.eye();
    if (!overlays.shows(Overlay::Effects) || renderList.camera.orthographic || snapshot.view.cutsAway(eye.y)) {
        return;
    }
    const volumes::PlacedVolume* around = snapshot.worldDef.volumes().winnerAt(eye, snapshot.time);
    if (around && !around->volume->hidden && (volumes::isWater(around) || overlays.shows(Overlay::Volumes))) {
        const QColor color = colorOf(*around->volume, around->index, renderList.palette);
        renderList.tint = volumes::isWater(around) ? render::faded(color.darker(150), 0.4) : render::faded(color, 0.05);
    }
}

} // namespace tiltyard::scene
