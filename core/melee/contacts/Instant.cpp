#include "core/melee/contacts/Instant.h"

#include "core/melee/motion/Cues.h"
#include "core/melee/reasons/ContactReasons.h"
#include "core/melee/reasons/SwingReasons.h"
#include "core/model/Defaults.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace tiltyard {

namespace {

/// What an instant does to one combatant once all its contacts have been judged.
struct Fate {
    std::optional<SwingOutcome> stopped;
    Reason whyStopped;
    double stun = 0;
    bool interrupted = false;
    double flinch = 0;
    std::optional<std::size_t> stunnedBy;
    std::optional<std::size_t> killedBy;
};

class Judgement {
public:
    Judgement(Lineup& lineup, double t) : lineup_(lineup), ring_(lineup.ring()), t_(t) {}

    bool apply(std::vector<Contact> contacts) {
        answerBlocks(contacts);
        putInOrder(contacts);
        const Contact* last = nullptr;
        for (const Contact& contact : contacts) {
            const bool repeats = last && last->kind == contact.kind && last->striker == contact.striker &&
                                 last->target == contact.target &&
                                 (contact.kind != Contact::Kind::Body || last->window == contact.window ||
                                  !isPawn(lineup_[contact.target].actor->kind));
            last = &contact;
            if (repeats) {
                continue;
            }
            if (contact.kind == Contact::Kind::Block) {
                block(contact);
            } else if (fates_[contact.striker].stopped != SwingOutcome::Blocked) {
                contact.kind == Contact::Kind::Wall ? wall(contact) : body(contact);
            }
        }
        settle();
        for (const auto& [projectile, striker] : toldProjectiles_) {
            ring_.aftermath.answerTouch(projectile, striker, t_);
        }
        return !toldProjectiles_.empty();
    }

private:
    /// Two open windows that meet block each other, even if the meeting is so slight that only one sweep found it.
    void answerBlocks(std::vector<Contact>& contacts) {
        for (std::size_t i = 0, count = contacts.size(); i < count; ++i) {
            Contact answer = contacts[i];
            if (answer.kind != Contact::Kind::Block) {
                continue;
            }
            const Poser& defender = lineup_.poser(answer.target);
            const Weapon& weapon = *defender.blade(answer.targetHand)->weapon;
            const TimedWindow* open = defender.swing().windowAt(answer.reading.t, answer.targetHand, weapon);
            if (open && !weapon.shield) {
                Reading& reading = answer.reading;
                std::swap(answer.striker, answer.target);
                std::swap(answer.hand, answer.targetHand);
                std::swap(reading.trace, reading.object.axis);
                std::swap(reading.onTrace, reading.onObject);
                answer.window = open->index;
                contacts.push_back(answer);
            }
        }
    }

    /// Of several contacts with one target the earliest counts, and of those at one time the one that hurts most.
    void putInOrder(std::vector<Contact>& contacts) {
        std::ranges::stable_sort(contacts, {}, [this](const Contact& contact) {
            const bool body = contact.kind == Contact::Kind::Body;
            return std::tuple(contact.kind, contact.striker, contact.target, body ? contact.window : 0,
                              std::round(contact.reading.t * 1e6), body ? -damageOf(contact).total() : 0);
        });
    }

    Damage damageOf(const Contact& contact) {
        const Poser& striker = lineup_.poser(contact.striker);
        const Stance* stance = ring_.armament.project().stances.find(striker.state().swing->stance);
        return {striker.blade(contact.hand)->weapon->damage, stance ? stance->damageScale : 1,
                striker.swing().attack().damageScale, contact.zone ? contact.zone->damageScale : 1};
    }

    const Attack& attackOf(const Contact& contact) { return lineup_.poser(contact.striker).swing().attack(); }
    std::string nameOf(std::size_t index) const { return std::string(lineup_[index].name); }

    void stop(const Contact& contact, SwingOutcome outcome, const Reason& reason) {
        Fate& fate = fates_[contact.striker];
        if (!fate.stopped) {
            fate.stopped = outcome;
            fate.whyStopped = reason;
            fate.stun = std::max(fate.stun, attackOf(contact).recoil);
        }
    }

    void stun(const Contact& contact, double seconds, bool interrupts) {
        Fate& fate = fates_[contact.target];
        fate.stun = std::max(fate.stun, seconds);
        if (seconds > 0 && interrupts && !fate.interrupted) {
            fate.interrupted = true;
            fate.stunnedBy = contact.striker;
        }
    }

    void block(const Contact& contact) {
        const Reason reason = ring_.explains ? whyBlocked(lineup_, contact) : Reason{};
        const Vec3 point = (contact.reading.onTrace + contact.reading.onObject) / 2.0;
        ring_.events.push_back({t_, nameOf(contact.striker), BlockEvent{nameOf(contact.target), point}, reason});
        stop(contact, SwingOutcome::Blocked, reason);
        const SwingPlay& defence = lineup_.poser(contact.target).swing();
        const bool windingUp = defence && t_ < defence.start + defence.timing->windUp() - sameTime;
        stun(contact, attackOf(contact).blockStun, !windingUp);
    }

    void wall(const Contact& contact) {
        const Reason reason = ring_.explains ? whyWall(lineup_, contact) : Reason{};
        ring_.events.push_back(
            {t_, nameOf(contact.striker),
             WallEvent{contact.solid->name, contact.surface, contact.reading.onObject, contact.normal}, reason});
        stop(contact, SwingOutcome::Wall, reason);
    }

    void remember(const Contact& contact) {
        std::vector<Struck>& struck = lineup_[contact.striker].state->swing->struck;
        std::erase_if(struck, [&](const Struck& met) {
            return met.window == contact.window && met.actor == lineup_[contact.target].name;
        });
        struck.push_back({nameOf(contact.target), contact.window, contact.reading.t});
    }

    void body(const Contact& contact) {
        remember(contact);
        const Combatant& target = lineup_[contact.target];
        if (isPawn(target.actor->kind)) {
            hit(contact);
            return;
        }
        ring_.events.push_back({t_, nameOf(contact.striker),
                                TouchEvent{nameOf(contact.target), contact.reading.onObject},
                                ring_.explains ? whyTouched(lineup_, contact) : Reason{}});
        if (target.actor->kind == ActorKind::Projectile) {
            toldProjectiles_.emplace(contact.target, contact.striker);
        }
    }

    void hit(const Contact& contact) {
        const Attack& attack = attackOf(contact);
        const Damage damage = damageOf(contact);
        double& health = *lineup_[contact.target].health;
        health -= damage.total();
        ++lineup_[contact.striker].state->swing->hits;
        ring_.events.push_back({t_, nameOf(contact.striker),
                                HitEvent{nameOf(contact.target), damage.total(), contact.reading.onObject,
                                         contact.zone ? contact.zone->name : std::string()},
                                ring_.explains ? whyHit(lineup_, contact, damage) : Reason{}});
        stun(contact, attack.hitStun, true);
        Fate& fate = fates_[contact.target];
        fate.flinch = std::max(fate.flinch, attack.hitStun);
        // Sums of damage such as 5 x 19.999999999999996 must kill as the designer's arithmetic says they do.
        if (health <= 1e-9 && !fate.killedBy) {
            health = std::min(health, 0.0);
            fate.killedBy = contact.striker;
        }
        if (attack.knockback != 0) {
            const Vec3 away =
                horizontal(lineup_.poser(contact.target).centreAt(t_) - lineup_.poser(contact.striker).centreAt(t_));
            const Vec3 ahead = facing(lineup_[contact.striker].path->at(t_).yaw);
            ring_.aftermath.push(contact.target, directionOr(away, ahead) * attack.knockback);
        }
    }

    void settle() {
        for (auto& [index, fate] : fates_) {
            Fighter fighter = lineup_.fighter(index);
            if (fate.stopped) {
                fighter.endSwing(t_, fate.stopped, std::move(fate.whyStopped));
            }
            if (fate.killedBy) {
                fighter.die(t_);
                ring_.aftermath.kill(index, t_, ring_.explains ? whyKilled(nameOf(*fate.killedBy)) : Reason{});
            } else {
                if (fate.interrupted) {
                    fighter.endSwing(t_, SwingOutcome::Interrupted,
                                     ring_.explains ? whyCutShortByStun(nameOf(*fate.stunnedBy), fate.stun) : Reason{});
                }
                fighter.stun(t_, fate.stun);
                fighter.flinch(t_, fate.flinch);
                fighter.changeAt(t_);
            }
            lineup_.forget(index);
        }
    }

    Lineup& lineup_;
    const Ring& ring_;
    double t_;
    std::map<std::size_t, Fate> fates_;
    std::map<std::size_t, std::size_t> toldProjectiles_; ///< Each with the first striker to touch it.
};

} // namespace

bool applyInstant(Lineup& lineup, double t, std::vector<Contact> contacts) {
    return Judgement(lineup, t).apply(std::move(contacts));
}

} // namespace tiltyard
