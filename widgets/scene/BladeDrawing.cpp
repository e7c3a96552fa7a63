#include "widgets/scene/BladeDrawing.h"

#include "core/melee/Posture.h"
#include "core/sim/Stage.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/Trails.h"

namespace tiltyard {
namespace {

void drawBlockDistance(Picture& picture, const Settings& settings, const HeldWeapon& held) {
    const QColor shell = faded(picture.inks.block, 0.09);
    if (settings.meleeRule == MeleeRule::Classic) {
        for (const Vec3& bone : held.bones) {
            picture.scene.sphere(bone, settings.blockDistance, shell, Finish::Glass);
        }
        return;
    }
    for (const Segment& trace : held.traces) {
        picture.scene.capsule(trace.from, trace.to, settings.blockDistance, shell, Finish::Glass);
    }
}

} // namespace

void drawHeldWeapon(Picture& picture, const Stage& stage, const HeldWeapon& held, const QColor& team,
                    const Overlays& overlays) {
    const Weapon& weapon = *held.weapon;
    if (const SharedModel model = stage.models().find(weapon.source)) {
        picture.models.push_back({.model = model,
                                  .transform = stretched(held.place, Vec3(weapon.scale)),
                                  .node = weapon.node,
                                  .team = team});
    } else {
        for (const Segment& trace : held.traces) {
            picture.scene.capsule(trace.from, trace.to, std::max(weapon.traceRadius, 0.012), picture.inks.faint);
        }
    }
    if (!held.striking) {
        return;
    }
    if (overlays.shows(Overlay::Bones)) {
        for (const Segment& trace : held.traces) {
            picture.overlay.line(trace.from, trace.to, picture.inks.blade, 2);
        }
        for (const Vec3& bone : held.bones) {
            picture.overlay.dot(bone, picture.inks.blade, 6);
        }
    }
    if (overlays.shows(Overlay::BlockDistance) && stage.settings().blockDistance > 0) {
        drawBlockDistance(picture, stage.settings(), held);
    }
}

void drawRibbons(Picture& picture, const Moment& moment) {
    const auto inkAt = [&](double t, double strength) {
        const double left = std::max(1 - (moment.time - t) / Trails::length, 0.0);
        return faded(picture.inks.blade, strength * left * left);
    };
    const bool swept = moment.stage.settings().meleeRule == MeleeRule::Swept;
    for (const auto& [wielder, samples] : moment.trails.all()) {
        for (std::size_t i = 0; i < samples.size() && samples[i].t <= moment.time + 1e-9; ++i) {
            const Trails::Sample& now = samples[i];
            if (moment.time - now.t >= Trails::length) {
                continue;
            }
            for (std::size_t trace = 0; trace < now.traces.size(); ++trace) {
                const Segment& to = now.traces[trace];
                if (!swept) {
                    picture.scene.line(to.from, to.to, inkAt(now.t, 1), 2);
                } else if (now.joined && i > 0) {
                    const Segment& from = samples[i - 1].traces[trace];
                    const double before = samples[i - 1].t;
                    const std::array inner{inkAt(before, 0.2), inkAt(now.t, 0.2)};
                    const std::array outer{inkAt(before, 0.62), inkAt(now.t, 0.62)};
                    picture.scene.patches.push_back({{from.from, from.to, to.to}, {inner[0], outer[0], outer[1]}});
                    picture.scene.patches.push_back({{from.from, to.to, to.from}, {inner[0], outer[1], inner[1]}});
                    picture.scene.line(from.to, to.to, inkAt(now.t, 1), 1.6);
                }
            }
        }
    }
}

} // namespace tiltyard
