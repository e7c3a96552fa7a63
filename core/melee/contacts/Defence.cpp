#include "core/melee/contacts/Defence.h"

#include <cmath>

namespace tiltyard::melee {
namespace {

HitDirection directionOf(double bearing) {
    if (std::abs(bearing) <= 45) {
        return HitDirection::Front;
    }
    if (std::abs(bearing) >= 135) {
        return HitDirection::Back;
    }
    return bearing > 0 ? HitDirection::Left : HitDirection::Right;
}

bool isWithinArc(MeleeScene& scene, const Contact& contact, double arc) {
    return std::abs(bearingOfStriker(scene, contact)) <= arc / 2 + 1e-9;
}

} // namespace

double bearingOfStriker(MeleeScene& scene, const Contact& contact) {
    const double t = contact.sample.t;
    const Vec3 toStriker =
        horizontal(scene.sampler(contact.striker).centreAt(t) - scene.sampler(contact.target).centreAt(t));
    return toStriker == Vec3(0) ? 0 : wrapDegrees(yawOf(toStriker) - scene[contact.target].path->at(t).yaw);
}

const Guard* raisedGuardOf(MeleeScene& scene, std::size_t index) {
    const PoseSampler& sampler = scene.sampler(index);
    const ResolvedGuard* resolved = sampler.moveSet() ? sampler.moveSet()->guard(sampler.state().guard) : nullptr;
    return resolved ? resolved->guard : nullptr;
}

void applyDefence(MeleeScene& scene, Contact& contact) {
    if (contact.kind == Contact::Kind::Wall) {
        return;
    }
    const ActiveAttack& move = scene.sampler(contact.target).swing();
    for (const WindowKind kind : {WindowKind::Invulnerable, WindowKind::Parry}) {
        for (const TimedWindow& window : move ? move.timing->windowsOf(kind) : std::span<const TimedWindow>()) {
            const bool parries = kind == WindowKind::Parry;
            if (move.protectsAt(window, contact.sample.t) &&
                (!parries || isWithinArc(scene, contact, move.sourceOf(window).arc))) {
                contact.kind = parries ? Contact::Kind::Parry : Contact::Kind::Evade;
                contact.targetWindow = &window;
                return;
            }
        }
    }
    const Guard* guard = raisedGuardOf(scene, contact.target);
    if (contact.kind == Contact::Kind::Body && guard && guard->arc && isWithinArc(scene, contact, *guard->arc)) {
        contact.kind = Contact::Kind::Block;
        contact.byArc = true;
    }
}

const HitReaction* hitReactionFor(const Project& project, HitStrength strength, double bearing) {
    const HitReaction* anySide = nullptr;
    for (const HitReaction& reaction : project.reactions) {
        if (reaction.strength == strength && reaction.direction == directionOf(bearing)) {
            return &reaction;
        }
        if (reaction.strength == strength && !reaction.direction && !anySide) {
            anySide = &reaction;
        }
    }
    return anySide;
}

} // namespace tiltyard::melee
