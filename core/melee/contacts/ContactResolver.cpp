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

class ContactResolver {
public:
    ContactResolver(MeleeScene& scene, double t) : scene_(scene), tick_(scene.tick()), t_(t), effects_{.t = t} {}

    ContactEffects resolve(std::vector<Contact> contacts) {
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
            } else if (!isBlocked(contact.striker)) {
                contact.kind == Contact::Kind::Wall ? resolveWall(contact) : resolveBody(contact);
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
    /// Two weapons with open windows block each other, even if the contact is so slight that only one sweep found it.
    void addMutualBlocks(std::vector<Contact>& contacts) {
        for (std::size_t i = 0, count = contacts.size(); i < count; ++i) {
            Contact reverse = contacts[i];
            if (reverse.kind != Contact::Kind::Block) {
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

    Damage damageOf(const Contact& contact) {
        const PoseSampler& striker = scene_.sampler(contact.striker);
        const Stance* stance = tick_.assets.project().stances.find(striker.state().swing->stance);
        return {striker.collider(contact.hand)->weapon, stance, &striker.swing().attack(), contact.zone};
    }

    const Attack& attackOf(const Contact& contact) { return scene_.sampler(contact.striker).swing().attack(); }
    std::string nameOf(std::size_t index) const { return std::string(scene_[index].name); }

    bool isBlocked(std::size_t striker) const {
        const auto found = reactions_.find(striker);
        return found != reactions_.end() && found->second.endsSwing == SwingOutcome::Blocked;
    }

    void stopSwing(const Contact& contact, SwingOutcome outcome, const Reason& reason) {
        Reaction& reaction = reactions_[contact.striker];
        if (!reaction.endsSwing) {
            reaction.endsSwing = outcome;
            reaction.reason = reason;
            reaction.stun = std::max(reaction.stun, attackOf(contact).recoil);
        }
    }

    void addStun(const Contact& contact, double seconds, bool interrupts) {
        Reaction& reaction = reactions_[contact.target];
        reaction.stun = std::max(reaction.stun, seconds);
        if (seconds > 0 && interrupts) {
            interruptedBy_.emplace(contact.target, contact.striker);
        }
    }

    void resolveBlock(const Contact& contact) {
        const Reason reason = tick_.withReasons ? explainBlock(scene_, contact) : Reason{};
        const Vec3 point = (contact.sample.onTrace + contact.sample.onObject) / 2.0;
        tick_.events.push_back({t_, nameOf(contact.striker), BlockEvent{nameOf(contact.target), point}, reason});
        stopSwing(contact, SwingOutcome::Blocked, reason);
        const ActiveAttack& defenderAttack = scene_.sampler(contact.target).swing();
        const bool windingUp =
            defenderAttack && t_ < defenderAttack.timeAt(defenderAttack.timing->windUp()) - timeEpsilon;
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
        std::vector<HitRecord>& records = scene_[contact.striker].timeline->swingRecord().hitRecords;
        std::erase_if(records, [&](const HitRecord& record) {
            return record.window == contact.window && record.actor == scene_[contact.target].id;
        });
        records.push_back({scene_[contact.target].id, contact.window, contact.sample.t});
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
        const Damage damage = damageOf(contact);
        ++scene_[contact.striker].timeline->swingRecord().hits;
        tick_.events.push_back({t_, nameOf(contact.striker),
                                HitEvent{nameOf(contact.target), damage.total(), contact.sample.onObject,
                                         contact.zone ? contact.zone->name : std::string()},
                                tick_.withReasons ? explainHit(scene_, contact, damage) : Reason{}});
        addStun(contact, attack.hitStun, true);
        Reaction& reaction = reactions_[contact.target];
        reaction.flinch = std::max(reaction.flinch, attack.hitStun);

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
