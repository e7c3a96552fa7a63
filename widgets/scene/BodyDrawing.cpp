#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"
#include "core/sim/ActionSystem.h"
#include "core/sim/World.h"
#include "core/sim/WorldDef.h"
#include "core/solids/SolidSet.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/WeaponDrawing.h"

#include <algorithm>

namespace tiltyard::scene {
namespace {

/// A crowd larger than this has no names or goals.
constexpr std::size_t maxLabelledActors = 24;

class BodyDrawer {
public:
    BodyDrawer(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays,
               const sim::Body& body)
        : renderList_(renderList), scene_(renderList.scene), palette_(renderList.palette), snapshot_(snapshot),
          worldDef_(snapshot.worldDef), overlays_(overlays), body_(body), transform_(body.transformAt(snapshot.time)),
          centre_(transform_.position + worldUp * (body.height / 2)), color_(colorOf(*body.def, renderList.palette)),
          shape_(uprightCapsule(transform_.position, body.radius, body.height)) {}

    void drawBody() {
        switch (body_.kind) {
        case ActorKind::Fighter:
        case ActorKind::Dummy:
            drawPawn();
            break;
        case ActorKind::Flyer:
            drawFlyer();
            break;
        case ActorKind::Prop:
            scene_.capsule(shape_.axis.from, shape_.axis.to, shape_.radius, color_);
            break;
        case ActorKind::Projectile:
            scene_.sphere(centre_, body_.radius, palette_.blade, render::Shading::Flat);
            scene_.sprites.push_back(
                {centre_, render::faded(palette_.warning, 0.5), body_.radius * 3, render::MarkerShape::Glow});
            scene_.line(centre_, centre_ - body_.velocity * std::min(0.08, snapshot_.time - body_.appearedAt),
                        render::faded(palette_.warning, 0.6), 3);
            break;
        case ActorKind::Pickup:
            scene_.box({centre_, rotationFromDegrees({35, snapshot_.time * 90, 45})}, Vec3(body_.radius * 1.15),
                       palette_.good);
            scene_.sprites.push_back(
                {centre_, render::faded(palette_.good, 0.3), body_.radius * 2.4, render::MarkerShape::Glow});
            break;
        case ActorKind::Emitter:
            drawEmitter();
            break;
        case ActorKind::Launcher:
            drawLauncher();
            break;
        }
        if (overlays_.shows(Overlay::Bodies)) {
            scene_.wireCapsule(shape_.axis.from, shape_.axis.to, shape_.radius, render::faded(palette_.text, 0.55),
                               1.1);
        }
    }

    void drawShadow() {
        constexpr double maxDistance = 12;
        const auto ground =
            worldDef_.solids().raycast({centre_, transform_.position - worldUp * maxDistance}, snapshot_.time);
        if (ground && ground->fraction > 0) {
            const double height = std::max(transform_.position.y - ground->point.y, 0.0) / maxDistance;
            scene_.sprites.push_back({ground->point,
                                      render::faded(Qt::black, (palette_.dark ? 0.36 : 0.24) * (1 - height)),
                                      body_.radius * (1.5 + height), render::MarkerShape::Glow, ground->normal});
        }
    }

    void drawNameAndHealth(bool named) {
        const Vec3 top = transform_.position + worldUp * (body_.height + 0.08);
        const bool dead = body_.diedAt <= snapshot_.time;
        const double fraction = body_.health / body_.actor().health;
        const bool hurt = overlays_.shows(Overlay::Health) && isPawn(body_.kind) && fraction < 1 && !dead;
        if (hurt) {
            const QColor& color = fraction > 0.5 ? palette_.good : fraction > 0.25 ? palette_.warning : palette_.danger;
            renderList_.statusBars.push_back({top, fraction, color, {0, -6}});
        }
        if (named && !body_.launcher && (isPawn(body_.kind) || glm::length(body_.velocity) < 0.5)) {
            renderList_.labels.push_back({top,
                                          io::toQt(body_.name),
                                          render::faded(palette_.text, dead ? 0.5 : 0.9),
                                          render::LabelStyle::Tag,
                                          {0, hurt ? -21 : -12},
                                          shape_});
        }
    }

    void drawGoal() {
        if (body_.flight && body_.flight->destination && body_.alive()) {
            const flight::ActiveRoute& route = body_.flight->route;
            Vec3 last = centre_;
            for (std::size_t i = route.next; i + 1 < route.points.size(); ++i) {
                scene_.dashedLine(last, route.points[i].position, render::faded(palette_.goal, 0.55), 1.3);
                last = route.points[i].position;
            }
            scene_.dashedLine(last, route.failure ? route.points.back().position : *body_.flight->destination,
                              render::faded(route.failure ? palette_.danger : palette_.goal, 0.55), 1.3);
            scene_.dot(*body_.flight->destination, palette_.goal, 15, render::MarkerShape::Ring);
        }
    }

private:
    /// A brief flash after a hit or a pulse of pain.
    QColor hitFlashColor() const {
        constexpr double duration = 0.22;
        const auto first = std::ranges::lower_bound(snapshot_.events, snapshot_.time - duration, {}, &Event::t);
        for (auto event = snapshot_.events.end(); event != first;) {
            --event;
            const double age = snapshot_.time - event->t;
            const auto* pain = event->as<PainEvent>();
            if (age >= 0 &&
                (pain ? event->actor == body_.name : event->as<HitEvent>() && targetOf(*event) == body_.name)) {
                return render::faded(pain && pain->damage < 0 ? palette_.good : palette_.danger,
                                     0.55 * (1 - age / duration));
            }
        }
        return {};
    }

    /// Plays its clip `idle`, if it has one. Returns whether the model is there.
    bool drawModel(std::string_view source, const Mat4& transform) {
        const SharedModel model = worldDef_.models().find(source);
        if (model) {
            renderList_.models.push_back(
                {.model = model, .transform = transform, .team = color_, .glow = hitFlashColor(), .actor = body_.name});
        }
        if (const Clip* idle = model ? model->findClip("idle") : nullptr) {
            const double t = loopedTime(*idle, std::min(snapshot_.time, body_.diedAt));
            renderList_.models.back().joints = modelMatrices(model->skeleton, poseOf(model->skeleton, *idle, t));
        }
        return model != nullptr;
    }

    void drawPlaceholder() {
        scene_.capsule(shape_.axis.from, shape_.axis.to, shape_.radius, color_);
        const Vec3 ahead = transform_.rotation * Vec3(0, 0, body_.radius);
        scene_.cone(shape_.axis.to + ahead * 0.8, shape_.axis.to + ahead * 1.5, body_.radius * 0.3, palette_.text);
    }

    void drawPawn() {
        const melee::ActorPose pose = sim::actorPoseOf(worldDef_, body_, snapshot_.time);
        if (pose.rig && pose.rig->hasModel()) {
            const Skeleton& skeleton = pose.rig->skeleton();
            renderList_.models.push_back({.model = pose.rig->sharedModel(),
                                          .transform = pose.transform.matrix() * pose.rig->modelToActor(),
                                          .joints = modelMatrices(skeleton, poseOf(skeleton, pose.layers)),
                                          .hiddenMeshes = pose.rig->character().hiddenMeshes,
                                          .team = color_,
                                          .glow = hitFlashColor(),
                                          .actor = body_.name});
        } else {
            // The built-in dummy is 0.3 in radius and 1.8 tall. A dead one falls over.
            const double fallen = std::clamp((snapshot_.time - body_.diedAt) / 0.5, 0.0, 1.0);
            const Transform leaning =
                transform_ * Transform{Vec3(0), rotationFromDegrees({-84 * fallen * fallen, 0, 0})};
            const Vec3 size(body_.radius / 0.3, body_.height / 1.8, body_.radius / 0.3);
            if (pose.rig || !drawModel("builtin:dummy", render::scaledMatrix(leaning, size))) {
                drawPlaceholder();
            }
        }
        for (const melee::HeldWeapon& held : pose.weapons) {
            drawHeldWeapon(renderList_, worldDef_, held, color_, overlays_);
        }
        for (const Capsule& hitbox : pose.hitboxes) {
            scene_.capsule(hitbox.axis.from, hitbox.axis.to, hitbox.radius, render::faded(palette_.danger, 0.35),
                           render::Shading::Flat);
            renderList_.overlay.wireCapsule(hitbox.axis.from, hitbox.axis.to, hitbox.radius, palette_.danger, 1.5);
        }
        if (overlays_.shows(Overlay::Bodies)) {
            for (const Capsule& zone : pose.hurtZones) {
                scene_.wireCapsule(zone.axis.from, zone.axis.to, zone.radius, palette_.warning, 1.1);
            }
        }
    }

    void drawFlyer() {
        const FlyerType& type = body_.def->flyerType;
        const Transform attitude{centre_, transform_.rotation *
                                              rotationFromDegrees({-body_.flight->pitch, 0, -body_.flight->bank})};
        const bool own = !type.source.empty();
        const double scale = type.scale * (own ? 1 : 2.4 * body_.radius);
        if (!drawModel(own ? std::string_view(type.source) : "builtin:flyer",
                       render::scaledMatrix(attitude, Vec3(scale)))) {
            drawPlaceholder();
        }
    }

    void drawEmitter() {
        scene_.sphere(centre_, body_.radius * 0.5, palette_.goal, render::Shading::Flat);
        for (int i = 0; i < 10; ++i) {
            const double life = glm::fract(snapshot_.time * 0.7 + i * 0.1);
            const Vec3 drift = facing(i * 137.5) * (0.25 * life) + worldUp * life - body_.velocity * (0.4 * life);
            scene_.sprites.push_back({centre_ + drift, render::faded(palette_.goal, 0.7 * (1 - life)),
                                      0.08 + 0.16 * life, render::MarkerShape::Glow});
        }
    }

    void drawLauncher() {
        const Vec3 aim = normalisedOr(body_.def->projectileDef ? body_.def->projectileDef->actor.velocity : Vec3(0),
                                      transform_.rotation * Vec3(0, 0, 1));
        const double size = std::max(body_.radius, 0.14);
        const QColor metal = colorOf(Surface::Metal, palette_);
        scene_.sphere(centre_ - aim * size, size * 1.5, metal);
        scene_.cylinder(centre_ - aim * size, centre_ + aim * size * 2.4, size * 0.9, metal);
        scene_.cylinder(centre_ + aim * size * 2.0, centre_ + aim * size * 2.6, size * 1.1, palette_.warning);
    }

    render::RenderList& renderList_;
    render::ShapeList& scene_;
    const render::ViewportPalette& palette_;
    const SceneSnapshot& snapshot_;
    const sim::WorldDef& worldDef_;
    const Overlays& overlays_;
    const sim::Body& body_;
    Transform transform_;
    Vec3 centre_;
    QColor color_;
    Capsule shape_;
};

} // namespace

void drawBodies(render::RenderList& renderList, const SceneSnapshot& snapshot, const Overlays& overlays) {
    renderList.shadows = overlays.shows(Overlay::Shadows);
    const bool few = snapshot.worldDef.actorDefs().size() <= maxLabelledActors;
    for (const sim::Body& body : snapshot.world.bodies) {
        if (!body.presentAt(snapshot.time) || body.actor().hidden || snapshot.view.cutsAway(body.position.y)) {
            continue;
        }
        BodyDrawer drawer(renderList, snapshot, overlays, body);
        drawer.drawBody();
        drawer.drawNameAndHealth(few && overlays.shows(Overlay::Names));
        if (overlays.shows(Overlay::Shadows)) {
            drawer.drawShadow();
        }
        if (few && overlays.shows(Overlay::Goals)) {
            drawer.drawGoal();
        }
    }
    if (overlays.shows(Overlay::Ribbons)) {
        drawRibbons(renderList, snapshot);
    }
}

} // namespace tiltyard::scene
