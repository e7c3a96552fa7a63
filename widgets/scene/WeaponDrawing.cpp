#include "widgets/scene/WeaponDrawing.h"

#include "core/melee/ActorPose.h"
#include "core/sim/WorldDef.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Trails.h"

namespace tiltyard::scene {
namespace {

void drawBlockDistance(render::RenderList& renderList, const Settings& settings, const melee::HeldWeapon& held) {
    const QColor shell = render::faded(renderList.palette.block, 0.09);
    if (settings.meleeRule == MeleeRule::Classic) {
        for (const Vec3& bone : held.bones) {
            renderList.scene.sphere(bone, settings.blockDistance, shell, render::Shading::Glass);
        }
        return;
    }
    for (const Segment& trace : held.traces) {
        renderList.scene.capsule(trace.from, trace.to, settings.blockDistance, shell, render::Shading::Glass);
    }
}

} // namespace

void drawHeldWeapon(render::RenderList& renderList, const sim::WorldDef& worldDef, const melee::HeldWeapon& held,
                    const QColor& team, const Overlays& overlays) {
    const Weapon& weapon = *held.weapon;
    if (const SharedModel model = worldDef.models().find(weapon.source)) {
        renderList.models.push_back({.model = model,
                                     .transform = render::scaledMatrix(held.transform, Vec3(weapon.scale)),
                                     .node = weapon.node,
                                     .team = team});
    } else {
        for (const Segment& trace : held.traces) {
            renderList.scene.capsule(trace.from, trace.to, std::max(weapon.traceRadius, 0.012),
                                     renderList.palette.faint);
        }
    }
    if (!held.striking) {
        return;
    }
    if (overlays.shows(Overlay::Bones)) {
        for (const Segment& trace : held.traces) {
            renderList.overlay.line(trace.from, trace.to, renderList.palette.blade, 2);
        }
        for (const Vec3& bone : held.bones) {
            renderList.overlay.dot(bone, renderList.palette.blade, 6);
        }
    }
    if (overlays.shows(Overlay::BlockDistance) && worldDef.settings().blockDistance > 0) {
        drawBlockDistance(renderList, worldDef.settings(), held);
    }
}

void drawRibbons(render::RenderList& renderList, const SceneSnapshot& snapshot) {
    const auto colorAt = [&](double t, double strength) {
        const double remaining = std::max(1 - (snapshot.time - t) / Trails::lifetime, 0.0);
        return render::faded(renderList.palette.blade, strength * remaining * remaining);
    };
    const bool swept = snapshot.worldDef.settings().meleeRule == MeleeRule::Swept;
    for (const auto& [key, samples] : snapshot.trails.all()) {
        for (std::size_t i = 0; i < samples.size() && samples[i].t <= snapshot.time + 1e-9; ++i) {
            const Trails::Sample& now = samples[i];
            if (snapshot.time - now.t >= Trails::lifetime) {
                continue;
            }
            for (std::size_t trace = 0; trace < now.traces.size(); ++trace) {
                const Segment& to = now.traces[trace];
                if (!swept) {
                    renderList.scene.line(to.from, to.to, colorAt(now.t, 1), 2);
                } else if (now.joined && i > 0) {
                    const Segment& from = samples[i - 1].traces[trace];
                    const double before = samples[i - 1].t;
                    const std::array inner{colorAt(before, 0.2), colorAt(now.t, 0.2)};
                    const std::array outer{colorAt(before, 0.62), colorAt(now.t, 0.62)};
                    renderList.scene.triangles.push_back({{from.from, from.to, to.to}, {inner[0], outer[0], outer[1]}});
                    renderList.scene.triangles.push_back({{from.from, to.to, to.from}, {inner[0], outer[1], inner[1]}});
                    renderList.scene.line(from.to, to.to, colorAt(now.t, 1), 1.6);
                }
            }
        }
    }
}

} // namespace tiltyard::scene
