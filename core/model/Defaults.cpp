#include "core/model/Defaults.h"

#include <algorithm>

namespace tiltyard::inline model {
namespace {

constexpr double fluidFrictionOfWater = 2.4;
constexpr double defaultPropRadius = 0.2;

} // namespace

DefaultVolume physicsOf(const Volume& volume, const DefaultVolume& fallback) {
    return {
        .gravity = volume.gravity.value_or(fallback.gravity),
        .groundFriction = volume.groundFriction.value_or(fallback.groundFriction),
        .fluidFriction = volume.fluidFriction.value_or(volume.water ? fluidFrictionOfWater : fallback.fluidFriction),
        .terminalVelocity = volume.terminalVelocity.value_or(fallback.terminalVelocity),
    };
}

std::string locationNameOf(const Volume& volume) {
    return volume.locationName.value_or(volume.water ? "under water" : "");
}

std::vector<Trace> tracesOf(const Weapon& weapon) {
    if (weapon.traces) {
        return *weapon.traces;
    }
    std::vector<Trace> traces;
    for (std::size_t i = 1; i < weapon.bones.size(); ++i) {
        traces.push_back({weapon.bones[i - 1].name, weapon.bones[i].name});
    }
    return traces;
}

const Character& mannequin() {
    static const Character character{
        .name = "mannequin",
        .sockets = {.right = {.joint = "socket.r"}, .left = {.joint = "socket.l"}},
        .upperBody = "spine",
    };
    return character;
}

const Character* characterOf(const Project& project, const Actor& actor) {
    const bool hasCharacter = actor.kind == ActorKind::Fighter || actor.kind == ActorKind::Dummy;
    if (const Character* named = hasCharacter ? project.characters.find(actor.character) : nullptr) {
        return named;
    }
    return actor.kind == ActorKind::Fighter ? &mannequin() : nullptr;
}

const FlyerType& flyerTypeOf(const Project& project, const Actor& actor) {
    static const FlyerType standard;
    const FlyerType* named = project.flyers.find(actor.flyer);
    return named ? *named : standard;
}

const Locomotion& locomotionOf(const Project& project, const Actor& actor) {
    const Character* character = characterOf(project, actor);
    return character && character->locomotion ? *character->locomotion : project.locomotion;
}

const Stance* stanceOf(const Project& project, const Actor& actor) {
    for (const std::string_view name : {std::string_view(actor.stance), std::string_view("medium")}) {
        if (const Stance* stance = project.stances.find(name)) {
            return stance;
        }
    }
    return project.stances.empty() ? nullptr : &project.stances[0];
}

double radiusOf(const Project& project, const Actor& actor) {
    if (actor.radius) {
        return *actor.radius;
    }
    if (actor.kind == ActorKind::Flyer) {
        return flyerTypeOf(project, actor).radius;
    }
    if (const Character* character = characterOf(project, actor)) {
        return character->radius;
    }
    return isPawn(actor.kind) ? mannequin().radius : defaultPropRadius;
}

double heightOf(const Project& project, const Actor& actor) {
    double defaultHeight = isPawn(actor.kind) ? mannequin().height : 0;
    if (actor.kind == ActorKind::Flyer) {
        defaultHeight = flyerTypeOf(project, actor).height;
    } else if (const Character* character = characterOf(project, actor)) {
        defaultHeight = character->height;
    }
    return std::max(actor.height.value_or(defaultHeight), 2 * radiusOf(project, actor));
}

double buoyancyOf(const Project& project, const Actor& actor) {
    return actor.buoyancy.value_or(actor.kind == ActorKind::Fighter ? locomotionOf(project, actor).buoyancy : 0);
}

bool isPawn(ActorKind kind) {
    return kind == ActorKind::Fighter || kind == ActorKind::Dummy || kind == ActorKind::Flyer;
}

} // namespace tiltyard::inline model
