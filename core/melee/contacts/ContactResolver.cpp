#include "core/melee/contacts/ContactResolver.h"

#include "core/melee/motion/AnimTracks.h"
#include "core/melee/reasons/ContactReasons.h"
#include "core/melee/reasons/SwingReasons.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace tiltyard::melee {

namespace {

/// The effects on one combatant, applied once all the simultaneous contacts have been evaluated.
struct PendingEffects {
    std::optional<SwingOutcome> stopped;
    Reason stopReason;
    double stun = 0;
    bool interrupted = false;
    double flinch = 0;
    std::optional<std::size_t> stunnedBy;
    std::optional<std::size_t> killedBy;
};

class ContactResolver {
public:
    ContactResolver(MeleeScene& scene, double t) : scene_(scene), tick_(scene.tick()), t_(t) {}

    bool apply(std::vector<Contact> contacts) {
        addMutualBlocks(contacts);
        sortContacts(contacts);
        const Contact* last = nullptr;
        for (const Contact& contact : contacts) {
            const bool repeats = last && last->kind == contact.kind && last->striker == contact.striker &&
                                 last->target == contact.target &&
                                 (contact.kind != Contact::Kind::Body || last->window == contact.window ||
                                  !isPawn(scene_[contact.target].actor->kind));
            last = &contact;
            if (repeats) {
                continue;
            }
            if (contact.kind == Contact::Kind::Block) {
                resolveBlock(contact);
            } else if (effects_[contact.striker].stopped != SwingOutcome::Blocked) {
                contact.kind == Contact::Kind::Wall ? resolveWall(contact) : resolveBody(contact);
            }
        }
        applyEffects();
        for (const auto& [projectile, striker] : touchedProjectiles_) {
            tick_.listener.onProjectileTouch(projectile, striker, t_);
        }
        return !touchedProjectiles_.empty();
    }

private:
    /// Two weapons with open windows block each other, even if the contact is so slight that only one sweep found it.
    void addMutualBlocks(std::vector<Contact>& contacts) {
        for (std::size_t i = 0, count = contacts.size(); i < count; ++i) {
            Contact reverse = contacts[i];
            if (reverse.kind != Contact::Kind::Block) {
                continue;
            }
            const PoseSampler& defender = scene_.sampler(reverse.target);
            const Weapon& weapon = *defender.collider(reverse.targetHand)->weapon;
            const TimedWindow* open = defender.swing().windowAt(reverse.sample.t, reverse.targetHand, weapon);
            if (open && !weapon.shield) {
                DistanceSample& sample = reverse.sample;
                std::swap(reverse.striker, reverse.target);
                std::swap(reverse.hand, reverse.targetHand);
                std::swap(sample.trace, sample.object.axis);
                std::swap(sample.onTrace, sample.onObject);
                reverse.window = open->index;
                contacts.push_back(reverse);
            }
        }
    }

    /// Of several contacts with one target the earliest counts, and on a tie the one with the most damage.
    void sortContacts(std::vector<Contact>& contacts) {
        std::ranges::stable_sort(contacts, {}, [this](const Contact& contact) {
            const bool body = contact.kind == Contact::Kind::Body;
            return std::tuple(contact.kind, contact.striker, contact.target, body ? contact.window : 0,
                              std::round(contact.sample.t * 1e6), body ? -damageOf(contact).total() : 0);
        });
    }

    DamageFactors damageOf(const Contact& contact) {
        const PoseSampler& striker = scene_.sampler(contact.striker);
        const Stance* stance = tick_.assets.project().stances.find(striker.state().swing->stance);
        return {striker.collider(contact.hand)->weapon->damage, stance ? stance->damageScale : 1,
                striker.swing().attack().damageScale, contact.zone ? contact.zone->damageScale : 1};
    }

    const Attack& attackOf(const Contact& contact) { return scene_.sampler(contact.striker).swing().attack(); }
    std::string nameOf(std::size_t index) const { return std::string(scene_[index].name); }

    void stopSwing(const Contact& contact, SwingOutcome outcome, const Reason& reason) {
        PendingEffects& effects = effects_[contact.striker];
        if (!effects.stopped) {
            effects.stopped = outcome;
            effects.stopReason = reason;
            effects.stun = std::max(effects.stun, attackOf(contact).recoil);
        }
    }

    void addStun(const Contact& contact, double seconds, bool interrupts) {
        PendingEffects& effects = effects_[contact.target];
        effects.stun = std::max(effects.stun, seconds);
        if (seconds > 0 && interrupts && !effects.interrupted) {
            effects.interrupted = true;
            effects.stunnedBy = contact.striker;
        }
    }

    void resolveBlock(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainBlock(scene_, contact) : Reason{};
        const Vec3 point = (contact.sample.onTrace + contact.sample.onObject) / 2.0;
        tick_.events.push_back({t_, nameOf(contact.striker), BlockEvent{nameOf(contact.target), point}, reason});
        stopSwing(contact, SwingOutcome::Blocked, reason);
        const ActiveAttack& defenderAttack = scene_.sampler(contact.target).swing();
        const bool windingUp =
            defenderAttack && t_ < defenderAttack.start + defenderAttack.timing->windUp() - timeEpsilon;
        addStun(contact, attackOf(contact).blockStun, !windingUp);
    }

    void resolveWall(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainWallHit(scene_, contact) : Reason{};
        tick_.events.push_back(
            {t_, nameOf(contact.striker),
             WallEvent{contact.solid->name, contact.surface, contact.sample.onObject, contact.normal}, reason});
        stopSwing(contact, SwingOutcome::Wall, reason);
    }

    void recordHit(const Contact& contact) {
        std::vector<HitRecord>& records = scene_[contact.striker].state->swing->hitRecords;
        std::erase_if(records, [&](const HitRecord& record) {
            return record.window == contact.window && record.actor == scene_[contact.target].name;
        });
        records.push_back({nameOf(contact.target), contact.window, contact.sample.t});
    }

    void resolveBody(const Contact& contact) {
        recordHit(contact);
        const Combatant& target = scene_[contact.target];
        if (isPawn(target.actor->kind)) {
            resolveHit(contact);
            return;
        }
        tick_.events.push_back({t_, nameOf(contact.striker),
                                TouchEvent{nameOf(contact.target), contact.sample.onObject},
                                tick_.withReasons ? explainTouch(scene_, contact) : Reason{}});
        if (target.actor->kind == ActorKind::Projectile) {
            touchedProjectiles_.emplace(contact.target, contact.striker);
        }
    }

    void resolveHit(const Contact& contact) {
        const Attack& attack = attackOf(contact);
        const DamageFactors damage = damageOf(contact);
        double& health = *scene_[contact.target].health;
        health -= damage.total();
        ++scene_[contact.striker].state->swing->hits;
        tick_.events.push_back({t_, nameOf(contact.striker),
                                HitEvent{nameOf(contact.target), damage.total(), contact.sample.onObject,
                                         contact.zone ? contact.zone->name : std::string()},
                                tick_.withReasons ? explainHit(scene_, contact, damage) : Reason{}});
        addStun(contact, attack.hitStun, true);
        PendingEffects& effects = effects_[contact.target];
        effects.flinch = std::max(effects.flinch, attack.hitStun);
        // Sums of damage such as 5 x 19.999999999999996 must kill as the designer's arithmetic says they do.
        if (health <= 1e-9 && !effects.killedBy) {
            health = std::min(health, 0.0);
            effects.killedBy = contact.striker;
        }
        if (attack.knockback != 0) {
            const Vec3 away =
                horizontal(scene_.sampler(contact.target).centreAt(t_) - scene_.sampler(contact.striker).centreAt(t_));
            const Vec3 ahead = facing(scene_[contact.striker].path->at(t_).yaw);
            tick_.listener.onKnockback(contact.target, normalisedOr(away, ahead) * attack.knockback);
        }
    }

    void applyEffects() {
        for (auto& [index, effects] : effects_) {
            ActionStateMachine machine = scene_.stateMachine(index);
            if (effects.stopped) {
                machine.endSwing(t_, effects.stopped, std::move(effects.stopReason));
            }
            if (effects.killedBy) {
                machine.die(t_);
                tick_.listener.onKill(index, t_, tick_.withReasons ? explainKill(nameOf(*effects.killedBy)) : Reason{});
            } else {
                if (effects.interrupted) {
                    machine.endSwing(t_, SwingOutcome::Interrupted,
                                     tick_.withReasons ? explainStunInterrupt(nameOf(*effects.stunnedBy), effects.stun)
                                                       : Reason{});
                }
                machine.stun(t_, effects.stun);
                machine.flinch(t_, effects.flinch);
                machine.applyDueChanges(t_);
            }
            scene_.invalidate(index);
        }
    }

    MeleeScene& scene_;
    const MeleeTick& tick_;
    double t_;
    std::map<std::size_t, PendingEffects> effects_;
    std::map<std::size_t, std::size_t> touchedProjectiles_; ///< Each with the first striker to touch it.
};

} // namespace

bool resolveContacts(MeleeScene& scene, double t, std::vector<Contact> contacts) {
    return ContactResolver(scene, t).apply(std::move(contacts));
}

} // namespace tiltyard::melee
