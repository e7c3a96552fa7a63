#include "core/io/QtText.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"
#include "core/sim/Fighting.h"
#include "core/sim/Stage.h"
#include "core/sim/World.h"
#include "core/solids/SolidSet.h"
#include "widgets/picture/Picture.h"
#include "widgets/scene/BladeDrawing.h"
#include "widgets/scene/Colors.h"
#include "widgets/scene/Drawing.h"

#include <algorithm>

namespace tiltyard {
namespace {

/// A crowd larger than this has no names or goals.
constexpr std::size_t mostNamed = 24;

class BodyArtist {
public:
    BodyArtist(Picture& picture, const Moment& moment, const Overlays& overlays, const Body& body)
        : picture_(picture), scene_(picture.scene), inks_(picture.inks), moment_(moment), stage_(moment.stage),
          overlays_(overlays), body_(body), place_(body.placeAt(moment.time)),
          centre_(place_.position + worldUp * (body.height / 2)), color_(colorOf(*body.role, picture.inks)),
          shape_(uprightCapsule(place_.position, body.radius, body.height)) {}

    void drawFigure() {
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
            scene_.sphere(centre_, body_.radius, inks_.blade, Finish::Flat);
            scene_.sprites.push_back({centre_, faded(inks_.warning, 0.5), body_.radius * 3, Glyph::Glow});
            scene_.line(centre_, centre_ - body_.velocity * std::min(0.08, moment_.time - body_.appearedAt),
                        faded(inks_.warning, 0.6), 3);
            break;
        case ActorKind::Pickup:
            scene_.box({centre_, rotationFromDegrees({35, moment_.time * 90, 45})}, Vec3(body_.radius * 1.15),
                       inks_.good);
            scene_.sprites.push_back({centre_, faded(inks_.good, 0.3), body_.radius * 2.4, Glyph::Glow});
            break;
        case ActorKind::Emitter:
            drawEmitter();
            break;
        case ActorKind::Launcher:
            drawLauncher();
            break;
        }
        if (overlays_.shows(Overlay::Bodies)) {
            scene_.wireCapsule(shape_.axis.from, shape_.axis.to, shape_.radius, faded(inks_.text, 0.55), 1.1);
        }
    }

    void drawShadow() {
        constexpr double reach = 12;
        const auto ground = stage_.solids().ray({centre_, place_.position - worldUp * reach}, moment_.time);
        if (ground && ground->fraction > 0) {
            const double height = std::max(place_.position.y - ground->point.y, 0.0) / reach;
            scene_.sprites.push_back({ground->point, faded(Qt::black, (inks_.dark ? 0.36 : 0.24) * (1 - height)),
                                      body_.radius * (1.5 + height), Glyph::Glow, ground->normal});
        }
    }

    void drawTags(bool named) {
        const Vec3 top = place_.position + worldUp * (body_.height + 0.08);
        const bool dead = body_.diedAt <= moment_.time;
        const double share = body_.health / body_.actor().health;
        const bool hurt = overlays_.shows(Overlay::Health) && isPawn(body_.kind) && share < 1 && !dead;
        if (hurt) {
            const QColor& color = share > 0.5 ? inks_.good : share > 0.25 ? inks_.warning : inks_.danger;
            picture_.meters.push_back({top, share, color, {0, -6}});
        }
        if (named && body_.launcher.empty() && (isPawn(body_.kind) || glm::length(body_.velocity) < 0.5)) {
            picture_.labels.push_back(
                {top, toQt(body_.name), faded(inks_.text, dead ? 0.5 : 0.9), Lettering::Tag, {0, hurt ? -21 : -12}});
        }
    }

    void drawGoal() {
        if (const std::optional<Vec3>& aim = body_.flight.aim; aim && body_.alive()) {
            scene_.dashes(centre_, *aim, faded(inks_.goal, 0.55), 1.3);
            scene_.dot(*aim, inks_.goal, 15, Glyph::Ring);
        }
    }

private:
    /// A flash for a moment after a hit or a pulse of pain.
    QColor flash() const {
        constexpr double lasts = 0.22;
        const auto first = std::ranges::lower_bound(moment_.events, moment_.time - lasts, {}, &Event::t);
        for (auto event = moment_.events.end(); event != first;) {
            --event;
            const double age = moment_.time - event->t;
            const auto* pain = event->as<PainEvent>();
            if (age >= 0 &&
                (pain ? event->actor == body_.name : event->as<HitEvent>() && targetOf(*event) == body_.name)) {
                return faded(pain && pain->damage < 0 ? inks_.good : inks_.danger, 0.55 * (1 - age / lasts));
            }
        }
        return {};
    }

    /// Plays its clip `idle`, if it has one. Returns whether the model is there.
    bool drawModel(std::string_view source, const Mat4& transform) {
        const SharedModel model = stage_.models().find(source);
        if (model) {
            picture_.models.push_back({.model = model, .transform = transform, .team = color_, .glow = flash()});
        }
        if (const Clip* idle = model ? model->findClip("idle") : nullptr) {
            const double t = loopedTime(*idle, std::min(moment_.time, body_.diedAt));
            picture_.models.back().joints = modelMatrices(model->skeleton, poseOf(model->skeleton, *idle, t));
        }
        return model != nullptr;
    }

    void drawStandIn() {
        scene_.capsule(shape_.axis.from, shape_.axis.to, shape_.radius, color_);
        const Vec3 ahead = place_.rotation * Vec3(0, 0, body_.radius);
        scene_.cone(shape_.axis.to + ahead * 0.8, shape_.axis.to + ahead * 1.5, body_.radius * 0.3, inks_.text);
    }

    void drawPawn() {
        const Posture posture = postureOf(stage_, body_, moment_.time);
        if (posture.rig && posture.rig->hasModel()) {
            const Skeleton& skeleton = posture.rig->skeleton();
            picture_.models.push_back({.model = posture.rig->sharedModel(),
                                       .transform = posture.place.matrix() * posture.rig->placement(),
                                       .joints = modelMatrices(skeleton, poseOf(skeleton, posture.layers)),
                                       .hiddenMeshes = posture.rig->character().hiddenMeshes,
                                       .team = color_,
                                       .glow = flash()});
        } else {
            // The built-in dummy is 0.3 in radius and 1.8 tall. A dead one falls over.
            const double fallen = std::clamp((moment_.time - body_.diedAt) / 0.5, 0.0, 1.0);
            const Transform leaning = place_ * Transform{Vec3(0), rotationFromDegrees({-84 * fallen * fallen, 0, 0})};
            const Vec3 size(body_.radius / 0.3, body_.height / 1.8, body_.radius / 0.3);
            if (posture.rig || !drawModel("builtin:dummy", stretched(leaning, size))) {
                drawStandIn();
            }
        }
        for (const HeldWeapon& held : posture.weapons) {
            drawHeldWeapon(picture_, stage_, held, color_, overlays_);
        }
        if (overlays_.shows(Overlay::Bodies)) {
            for (const Capsule& zone : posture.hurtZones) {
                scene_.wireCapsule(zone.axis.from, zone.axis.to, zone.radius, inks_.warning, 1.1);
            }
        }
    }

    void drawFlyer() {
        const FlyerType& type = body_.role->flyerType;
        const Transform attitude{centre_,
                                 place_.rotation * rotationFromDegrees({-body_.flight.pitch, 0, -body_.flight.bank})};
        const bool own = !type.source.empty();
        const double scale = type.scale * (own ? 1 : 2.4 * body_.radius);
        if (!drawModel(own ? std::string_view(type.source) : "builtin:flyer", stretched(attitude, Vec3(scale)))) {
            drawStandIn();
        }
    }

    void drawEmitter() {
        scene_.sphere(centre_, body_.radius * 0.5, inks_.goal, Finish::Flat);
        for (int i = 0; i < 10; ++i) {
            const double life = glm::fract(moment_.time * 0.7 + i * 0.1);
            const Vec3 drift = facing(i * 137.5) * (0.25 * life) + worldUp * life - body_.velocity * (0.4 * life);
            scene_.sprites.push_back(
                {centre_ + drift, faded(inks_.goal, 0.7 * (1 - life)), 0.08 + 0.16 * life, Glyph::Glow});
        }
    }

    void drawLauncher() {
        const Vec3 aim =
            directionOr(body_.role->shot ? body_.role->shot->actor.velocity : Vec3(0), place_.rotation * Vec3(0, 0, 1));
        const double size = std::max(body_.radius, 0.14);
        const QColor metal = colorOf(Surface::Metal, inks_);
        scene_.sphere(centre_ - aim * size, size * 1.5, metal);
        scene_.cylinder(centre_ - aim * size, centre_ + aim * size * 2.4, size * 0.9, metal);
        scene_.cylinder(centre_ + aim * size * 2.0, centre_ + aim * size * 2.6, size * 1.1, inks_.warning);
    }

    Picture& picture_;
    Sketch& scene_;
    const Inks& inks_;
    const Moment& moment_;
    const Stage& stage_;
    const Overlays& overlays_;
    const Body& body_;
    Transform place_;
    Vec3 centre_;
    QColor color_;
    Capsule shape_;
};

} // namespace

void drawBodies(Picture& picture, const Moment& moment, const Overlays& overlays) {
    picture.shadows = overlays.shows(Overlay::Shadows);
    const bool few = moment.stage.roles().size() <= mostNamed;
    for (const Body& body : moment.world.bodies) {
        if (!body.presentAt(moment.time) || body.actor().hidden) {
            continue;
        }
        BodyArtist artist(picture, moment, overlays, body);
        artist.drawFigure();
        artist.drawTags(few && overlays.shows(Overlay::Names));
        if (overlays.shows(Overlay::Shadows)) {
            artist.drawShadow();
        }
        if (few && overlays.shows(Overlay::Goals)) {
            artist.drawGoal();
        }
    }
    if (overlays.shows(Overlay::Ribbons)) {
        drawRibbons(picture, moment);
    }
}

} // namespace tiltyard
