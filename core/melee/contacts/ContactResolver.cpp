#include "core/melee/contacts/ContactResolver.h"

#include "core/melee/actions/Meters.h"
#include "core/melee/contacts/Defence.h"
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

/// These count once for each window. The others count once.
bool isOnBody(const Contact& contact) {
    return contact.kind == Contact::Kind::Body || contact.kind == Contact::Kind::Evade;
}

class ContactResolver {
public:
    ContactResolver(MeleeScene& scene, double t) : scene_(scene), tick_(scene.tick()), t_(t), effects_{.t = t} {}

    ContactEffects resolve(std::vector<Contact> contacts) {
        addMutualBlocks(contacts);
        for (Contact& contact : contacts) {
            applyDefence(scene_, contact);
        }
        if (contacts.size() > 1) {
            sortContacts(contacts);
        }
        const Contact* last = nullptr;
        for (const Contact& contact : contacts) {
            const bool repeats =
                last && last->kind == contact.kind && last->striker == contact.striker &&
                last->target == contact.target &&
                (!isOnBody(contact) || last->window == contact.window || !isPawn(scene_[contact.target].actor->kind));
            last = &contact;
            if (!repeats) {
                resolveOne(contact);
            }
        }
        for (auto& [index, reaction] : reactions_) {
            if (const auto stunner = interruptedBy_.find(index);
                stunner != interruptedBy_.end() && !reaction.endsSwing) {
                reaction.endsSwing = SwingOutcome::Interrupted;
                reaction.reason =
                    tick_.withReasons ? explainStunInterrupt(scene_[stunner->second].name, reaction.stun) : Reason{};
            }
            if (scene_[index].timeline) {
                effects_.reactions.push_back({scene_[index].id, std::move(reaction)});
            }
        }
        for (const auto& [projectile, striker] : touchedProjectiles_) {
            effects_.projectileTouches.push_back({scene_[striker].id, scene_[projectile].id});
        }
        return std::move(effects_);
    }

private:
    void resolveOne(const Contact& contact) {
        if (contact.kind == Contact::Kind::Parry) {
            resolveParry(contact);
        } else if (contact.kind == Contact::Kind::Block) {
            resolveBlock(contact);
        } else if (isBlocked(contact.striker)) {
            return;
        } else if (contact.kind == Contact::Kind::Evade) {
            resolveEvade(contact);
        } else if (contact.kind == Contact::Kind::Wall) {
            resolveWall(contact);
        } else {
            resolveBody(contact);
        }
    }

    /// Two weapons with open windows block each other, even if the contact is so slight that only one sweep found it.
    void addMutualBlocks(std::vector<Contact>& contacts) {
        for (std::size_t i = 0, count = contacts.size(); i < count; ++i) {
            Contact reverse = contacts[i];
            if (reverse.kind != Contact::Kind::Block || reverse.hitbox ||
                scene_.sampler(reverse.striker).swing().isProtectedAt(WindowKind::Invulnerable, reverse.sample.t)) {
                continue;
            }
            const PoseSampler& defender = scene_.sampler(reverse.target);
            const Weapon& weapon = *defender.collider(reverse.targetHand)->weapon;
            if (const TimedWindow* open =
                    defender.swing().strikeWindowAt(reverse.sample.t, reverse.targetHand, weapon)) {
                DistanceSample& sample = reverse.sample;
                std::swap(reverse.striker, reverse.target);
                std::swap(reverse.hand, reverse.targetHand);
                std::swap(sample.trace, sample.object.axis);
                std::swap(sample.onTrace, sample.onObject);
                sample.traceIndex = 0;
                reverse.window = open->index;
                contacts.push_back(reverse);
            }
        }
    }

    /// Of several contacts with one target the earliest counts, and on a tie the one with the most damage.
    void sortContacts(std::vector<Contact>& contacts) {
        std::ranges::stable_sort(contacts, {}, [this](const Contact& contact) {
            const bool body = isOnBody(contact);
            return std::tuple(contact.kind, contact.striker, contact.target, body ? contact.window : 0,
                              std::round(contact.sample.t * 1e6), body ? -damageOf(contact).total() : 0);
        });
    }

    Damage damageOf(const Contact& contact) {
        const PoseSampler& striker = scene_.sampler(contact.striker);
        const Stance* stance = tick_.assets.project().stances.find(striker.state().swing->stance);
        const WeaponCollider& collider = scene_.strikerOf(contact).collider();
        const ActiveAttack& swing = striker.swing();
        Damage damage(collider.weapon, stance, &swing.attack(),
                      contact.kind == Contact::Kind::Body ? contact.zone : nullptr);
        damage.window = swing.resolved->window(contact.window).damageScale;
        // A block takes the blow as a whole, wherever the weapon met it.
        damage.trace = contact.kind == Contact::Kind::Body ? collider.traceDamageScales[contact.sample.traceIndex] : 1;
        damage.charge = swing.chargeScaleAt(contact.sample.t);
        return damage;
    }

    const Attack& attackOf(const Contact& contact) { return scene_.sampler(contact.striker).swing().attack(); }
    std::string nameOf(std::size_t index) const { return std::string(scene_[index].name); }

    bool isBlocked(std::size_t striker) const {
        const auto found = reactions_.find(striker);
        return found != reactions_.end() &&
               (found->second.endsSwing == SwingOutcome::Blocked || found->second.endsSwing == SwingOutcome::Parried);
    }

    void stopSwing(const Contact& contact, SwingOutcome outcome, const Reason& reason, double stun) {
        Reaction& reaction = reactions_[contact.striker];
        if (!reaction.endsSwing) {
            reaction.endsSwing = outcome;
            reaction.reason = reason;
            reaction.stun = std::max(reaction.stun, stun);
        }
    }

    void addStun(const Contact& contact, double seconds, bool interrupts) {
        Reaction& reaction = reactions_[contact.target];
        reaction.stun = std::max(reaction.stun, seconds);
        if (seconds > 0 && interrupts) {
            interruptedBy_.emplace(contact.target, contact.striker);
        }
    }

    static Vec3 midpointOf(const Contact& contact) { return (contact.sample.onTrace + contact.sample.onObject) / 2.0; }

    void resolveParry(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainParry(scene_, contact) : Reason{};
        tick_.events.push_back(
            {t_, nameOf(contact.striker), ParryEvent{nameOf(contact.target), midpointOf(contact)}, reason});
        stopSwing(contact, SwingOutcome::Parried, reason,
                  scene_.sampler(contact.target).swing().sourceOf(*contact.targetWindow).stun);
        reactions_[contact.target].contacts.add(LinkCondition::Parry);
    }

    void resolveEvade(const Contact& contact) {
        SwingRecord& record = scene_[contact.striker].timeline->swingRecord();
        const EvadeRecord evade{scene_[contact.target].id, contact.window,
                                scene_.sampler(contact.target).swing().localStart, contact.targetWindow->index};
        if (std::ranges::count(record.evadeRecords, evade) > 0) {
            return;
        }
        record.evadeRecords.push_back(evade);
        record.evadedBy = nameOf(contact.target);
        tick_.events.push_back({t_, nameOf(contact.striker),
                                EvadeEvent{nameOf(contact.target), contact.sample.onObject},
                                tick_.withReasons ? explainEvade(scene_, contact) : Reason{}});
    }

    void resolveBlock(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainBlock(scene_, contact) : Reason{};
        const Guard* guard = raisedGuardOf(scene_, contact.target);
        const double chip = guard ? guard->chipDamage * damageOf(contact).total() : 0;
        tick_.events.push_back(
            {t_, nameOf(contact.striker), BlockEvent{nameOf(contact.target), midpointOf(contact), chip}, reason});
        stopSwing(contact, SwingOutcome::Blocked, reason, attackOf(contact).recoil);
        reactions_[contact.striker].contacts.add(LinkCondition::Blocked);
        const ActiveAttack& defenderAttack = scene_.sampler(contact.target).swing();
        const bool windingUp =
            defenderAttack && t_ < defenderAttack.timeAt(defenderAttack.timing->windUp()) - timeEpsilon;
        addStun(contact, attackOf(contact).blockStun, !windingUp);
        if (chip > 0) {
            effects_.hits.push_back({scene_[contact.striker].id, scene_[contact.target].id, chip});
        }
        if (guard) {
            payForBlock(contact, *guard);
        }
    }

    /// The guard breaks if that empties a meter, or if the attack breaks any guard.
    void payForBlock(const Contact& contact, const Guard& guard) {
        Reaction& reaction = reactions_[contact.target];
        const Meter* emptied = nullptr;
        for (const MeterAmount& cost : guard.costs) {
            const Meter* meter = tick_.assets.project().meters.find(cost.meter);
            const double amount = cost.amount * damageOf(contact).total();
            if (!meter || amount <= 0) {
                continue;
            }
            reaction.drains.push_back({cost.meter, amount});
            double left = meterValueAt(*meter, *scene_[contact.target].action, t_);
            for (const MeterAmount& drain : reaction.drains) {
                left -= drain.meter == cost.meter ? drain.amount : 0;
            }
            emptied = left <= meterEpsilon ? meter : emptied;
        }
        if ((emptied || attackOf(contact).breaksGuard) && !reaction.guardBroken) {
            tick_.events.push_back({t_, nameOf(contact.striker),
                                    GuardBreakEvent{nameOf(contact.target), midpointOf(contact)},
                                    tick_.withReasons ? explainGuardBreak(scene_, contact, emptied) : Reason{}});
            reaction.guardBroken = true;
            stagger(contact, guard.breakStun);
        }
    }

    /// Stuns the target, which plays its hit clip meanwhile.
    void stagger(const Contact& contact, double seconds) {
        addStun(contact, seconds, true);
        Reaction& reaction = reactions_[contact.target];
        reaction.flinch = std::max(reaction.flinch, seconds);
        reaction.stunnedByBlow = reaction.stunnedByBlow || seconds > 0;
    }

    void resolveWall(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainWallHit(scene_, contact) : Reason{};
        tick_.events.push_back(
            {t_, nameOf(contact.striker),
             WallEvent{contact.solid->name, contact.surface, contact.sample.onObject, contact.normal}, reason});
        stopSwing(contact, SwingOutcome::Wall, reason, attackOf(contact).recoil);
    }

    void recordHit(const Contact& contact) {
        std::vector<HitRecord>& records = scene_[contact.striker].timeline->swingRecord().hitRecords;
        std::erase_if(records, [&](const HitRecord& record) {
            return record.window == contact.window && record.actor == scene_[contact.target].id;
        });
        records.push_back({scene_[contact.target].id, contact.window,
                           scene_[contact.striker].action->clock.toLocal(contact.sample.t)});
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

    void reactToHit(const Contact& contact, const Attack& attack) {
        if (attack.hitStop > 0 || !attack.links.empty()) {
            Reaction& own = reactions_[contact.striker];
            own.hitStop = std::max(own.hitStop, attack.hitStop);
            own.contacts.add(LinkCondition::Hit);
        }
        const bool armoured =
            scene_.sampler(contact.target).swing().isProtectedAt(WindowKind::Armour, contact.sample.t);
        stagger(contact, armoured ? 0 : attack.hitStun);
        Reaction& reaction = reactions_[contact.target];
        reaction.hitStop = std::max(reaction.hitStop, attack.hitStop);
        if (scene_[contact.target].actor->kind != ActorKind::Fighter) {
            return;
        }
        std::ranges::copy(attack.drains, std::back_inserter(reaction.drains));
        const HitReaction* chosen =
            armoured ? nullptr
                     : hitReactionFor(tick_.assets.project(), attack.strength, bearingOfStriker(scene_, contact));
        if (chosen && (!reaction.hitReaction || chosen->strength > reaction.hitReaction->strength)) {
            reaction.hitReaction = chosen;
        }
    }

    void resolveHit(const Contact& contact) {
        const Attack& attack = attackOf(contact);
        const Damage damage = damageOf(contact);
        ++scene_[contact.striker].timeline->swingRecord().hits;
        tick_.events.push_back({t_, nameOf(contact.striker),
                                HitEvent{nameOf(contact.target), damage.total(), contact.sample.onObject,
                                         contact.zone ? contact.zone->name : std::string()},
                                tick_.withReasons ? explainHit(scene_, contact, damage) : Reason{}});
        reactToHit(contact, attack);

        const Vec3 away =
            horizontal(scene_.sampler(contact.target).centreAt(t_) - scene_.sampler(contact.striker).centreAt(t_));
        const Vec3 ahead = facing(scene_[contact.striker].path->at(t_).yaw);
        effects_.hits.push_back({scene_[contact.striker].id, scene_[contact.target].id, damage.total(),
                                 normalisedOr(away, ahead) * attack.knockback});
    }

    MeleeScene& scene_;
    const MeleeTick& tick_;
    double t_;
    ContactEffects effects_;

    // By the index of the combatant affected.
    std::map<std::size_t, Reaction> reactions_;
    std::map<std::size_t, std::size_t> interruptedBy_;      ///< Each with the first striker to stun it.
    std::map<std::size_t, std::size_t> touchedProjectiles_; ///< Each with the first striker to touch it.
};

} // namespace

ContactEffects resolveContacts(MeleeScene& scene, double t, std::vector<Contact> contacts) {
    return ContactResolver(scene, t).resolve(std::move(contacts));
}

} // namespace tiltyard::melee
