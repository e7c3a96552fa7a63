#include "core/geometry/Bounds.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/volumes/Wetness.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Particles.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <bit>
#include <map>

namespace tiltyard {
namespace {

// In seconds.
constexpr double footprintsLast = 6;
constexpr double feetStayWet = 4;
constexpr double marksLast = 1.3;

/// A crowd's older events are left out.
constexpr std::size_t mostEventsDrawn = 1500;

class EffectArtist {
    Q_DECLARE_TR_FUNCTIONS(EffectArtist)

public:
    EffectArtist(Picture& picture, const Moment& moment, const Overlays& overlays)
        : picture_(picture), inks_(picture.inks), moment_(moment), overlays_(overlays),
          scene_(overlays.shows(Overlay::Effects) ? picture.scene : unseen_) {}

    /// Events must come in order of time.
    void draw(const Event& event) {
        event_ = &event;
        age_ = moment_.time - event.t;
        random_ = Random(std::bit_cast<std::uint64_t>(event.t), event.actor);
        std::visit([this](const auto& detail) { this->show(detail); }, event.detail);
    }

private:
    struct Feet {
        double wetAt = -notYet;
        std::optional<Vec3> lastStep;
    };

    void show(const auto& /*unseen*/) {}

    void show(const HitEvent& hit) {
        drawFlash(scene_, hit.point, 0.3, age_, inks_.danger);
        burst(hit.point, {.color = inks_.danger, .count = 14, .speed = 2.8, .size = 0.018, .aim = worldUp * 0.4});
        mark(hit.point, inks_.danger, Glyph::Cross, {});
        showDamage(hit.point, hit.damage);
    }

    void show(const BlockEvent& block) {
        sparks(block.point, Vec3(0));
        mark(block.point, inks_.block, Glyph::Diamond, tr("Blocked"));
    }

    void show(const WallEvent& wall) {
        const QColor color = colorOf(wall.surface, Inks::of(false));
        const Vec3 out = wall.normal * 1.1;
        const Burst chips{Burst::Form::Chip, color.darker(inks_.dark ? 100 : 150), 14, 3.2, 0.7, 0.02, out};
        const Burst dust{Burst::Form::Puff, faded(color, 0.55), 7, 0.8, 0.9, 0.08, out, 0};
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
        mark(wall.point, inks_.warning, Glyph::Square, tr("Wall"));
    }

    void show(const TouchEvent& touch) {
        drawFlash(scene_, touch.point, 0.25, age_, inks_.block);
        mark(touch.point, inks_.text, Glyph::Ring, {});
    }

    void show(const SplashEvent& splash) {
        const Volume* volume = moment_.stage.project().volumes.find(splash.volume);
        const bool lava = volume && volume->damagePerSecond > 0;
        spray(splash.point, splash.size, lava ? inks_.warning : foam());
        feet_[event_->actor].wetAt = event_->t;
    }

    void show(const FootstepEvent& step) {
        Feet& feet = feet_[event_->actor];
        if (step.wet) {
            feet.wetAt = event_->t;
            if (age_ < 2) {
                spray(surfaceAbove(step.point), 0.16, foam());
            }
        } else if (const double wetness = 1 - (event_->t - feet.wetAt) / feetStayWet; wetness > 0) {
            const Vec3 ahead = directionOr(horizontal(step.point - feet.lastStep.value_or(step.point)), Vec3(0, 0, 1));
            const QColor color =
                faded(inks_.water.darker(inks_.dark ? 330 : 170), wetness * (1 - age_ / footprintsLast));
            for (const double side : {-1, 1}) {
                const Vec3 heel = step.point + glm::cross(ahead, worldUp) * (0.1 * side) + ahead * (0.2 * side);
                scene_.sprites.push_back({heel, color, 0.045, Glyph::Disc, worldUp});
                scene_.sprites.push_back({heel + ahead * 0.12, color, 0.062, Glyph::Disc, worldUp});
            }
        }
        feet.lastStep = step.point;
    }

    void show(const PainEvent& pain) {
        if (const Body* body = moment_.world.find(event_->actor)) {
            showDamage(body->centreAt(moment_.time), pain.damage);
        }
    }

    void show(const RemovedEvent& /*removed*/) {
        if (const Body* body = moment_.world.find(event_->actor)) {
            burst(body->centre(), {Burst::Form::Puff, faded(inks_.faint, 0.6), 8, 0.9, 0.6, 0.1, Vec3(0), -1});
        }
    }

    void show(const BlastEvent& blast) {
        const double spent = age_ / 0.45;
        if (spent < 1) {
            scene_.sphere(blast.point, blast.radius * std::sqrt(spent + 0.01), faded(inks_.warning, 0.35 * (1 - spent)),
                          Finish::Glass);
        }
        drawFlash(scene_, blast.point, blast.radius * 0.5, age_, inks_.blade);
        burst(blast.point, {Burst::Form::Streak, inks_.blade, 30, blast.radius * 3, 0.45});
    }

    void show(const ArriveEvent& arrive) { mark(arrive.point, inks_.good, Glyph::Ring, tr("Arrived")); }
    void show(const StuckEvent& stuck) { mark(stuck.point, inks_.danger, Glyph::Cross, tr("Stuck")); }
    void show(const OrbitEvent& orbit) { mark(orbit.point, inks_.warning, Glyph::Ring, tr("Circling")); }

    QColor foam() const { return inks_.dark ? QColor(0xd8f0ff) : mixed(inks_.water, Qt::white, 0.15); }

    void burst(const Vec3& origin, const Burst& burst) {
        drawBurst(scene_, burst, origin, age_, Random(random_.next()));
    }

    void sparks(const Vec3& point, const Vec3& aim) {
        drawFlash(scene_, point, 0.36, age_, inks_.dark ? QColor(0xfff4d0) : inks_.blade);
        burst(point, {.form = Burst::Form::Streak, .color = inks_.blade, .count = 34, .speed = 6, .aim = aim});
    }

    /// Drops and rings for a splash of a size from 0.1 to 1.
    void spray(const Vec3& point, double size, const QColor& color) {
        const int drops = static_cast<int>(8 + 46 * size);
        const double speed = 2.2 + 3.2 * size;
        burst(point, {Burst::Form::Drop, color, drops, speed, 1.4, 0.024 + 0.026 * size, worldUp * 1.9, 9.8, true});
        burst(point,
              {Burst::Form::Puff, faded(color, 0.5), drops / 6, speed * 0.4, 0.5, 0.05 + 0.14 * size, worldUp, 3});
        drawRipples(scene_, point, 0.45 + 1.5 * size, size > 0.2 ? 3 : 2, age_, color);
    }

    /// Where wading legs break the water. For feet that no water covers, the place of the step.
    Vec3 surfaceAbove(const Vec3& step) const {
        const VolumeSet& volumes = moment_.stage.volumes();
        const PlacedVolume* water = volumes.winnerAt(feetOf(step), event_->t);
        const double top = isWater(water) ? volumes.boundsOf(*water, event_->t).high.y : step.y;
        return {step.x, top - step.y < 1.8 ? top : step.y, step.z};
    }

    void mark(const Vec3& point, const QColor& color, Glyph glyph, const QString& word) {
        if (age_ < marksLast && overlays_.shows(Overlay::Contacts)) {
            const QColor fading = faded(color, std::min(3 * (1 - age_ / marksLast), 1.0));
            picture_.overlay.dot(point, fading, 11, glyph);
            picture_.labels.push_back({point, word, fading, Lettering::Plain, {0, 18}});
        }
    }

    void showDamage(const Vec3& point, double damage) {
        if (age_ >= marksLast || damage == 0 || !overlays_.shows(Overlay::DamageNumbers)) {
            return;
        }
        const double left = 1 - age_ / marksLast;
        const QString figure = QLocale().toString(std::round(std::abs(damage) * 10) / 10, 'g', 7);
        picture_.labels.push_back({point,
                                   (damage < 0 ? QChar('+') : QChar(0x2212)) + figure,
                                   faded(damage < 0 ? inks_.good : inks_.danger, std::min(3 * left, 1.0)),
                                   Lettering::Shout,
                                   {26, -14 - 34 * (1 - left * left)}});
    }

    Picture& picture_;
    const Inks& inks_;
    const Moment& moment_;
    const Overlays& overlays_;
    Sketch unseen_;
    Sketch& scene_;
    std::map<std::string_view, Feet> feet_;

    const Event* event_ = nullptr;
    double age_ = 0;
    Random random_;
};

} // namespace

void drawEffects(Picture& picture, const Moment& moment, const Overlays& overlays) {
    const auto first =
        std::ranges::lower_bound(moment.events, moment.time - footprintsLast - feetStayWet, {}, &Event::t);
    const std::span<const Event> recent(first, moment.events.end());
    EffectArtist artist(picture, moment, overlays);
    for (const Event& event : recent.last(std::min(recent.size(), mostEventsDrawn))) {
        if (event.t <= moment.time) {
            artist.draw(event);
        }
    }
    if (overlays.shows(Overlay::Effects) && !picture.camera.orthographic) {
        if (const PlacedVolume* around = moment.stage.volumes().winnerAt(picture.camera.eye(), moment.time);
            isWater(around)) {
            picture.tint = faded(colorOf(*around->volume, around->index, picture.inks).darker(150), 0.4);
        }
    }
}

} // namespace tiltyard
