#include "core/sim/Immersing.h"

#include "core/model/Defaults.h"
#include "core/sim/Splashes.h"
#include "core/volumes/Stretches.h"
#include "core/volumes/VolumeReasons.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tiltyard {
namespace {

/// How long a pickup lasts in a volume that clears pickups, in seconds.
constexpr double pickupGrace = 1.5;

std::string_view nameOrEmpty(const PlacedVolume* volume) {
    return volume ? std::string_view(volume->name()) : std::string_view();
}

std::string_view placeOrEmpty(const PlacedVolume* volume) {
    return volume ? std::string_view(volume->location) : std::string_view();
}

/// Takes one body along its path, through every change in the volumes round it.
class Immerser {
public:
    Immerser(const Tick& tick, Body& body, std::vector<PainSpell>& spells)
        : tick_(tick), body_(body), spells_(spells), firstSpell_(spells.size()),
          timers_(std::exchange(body.immersion.pain, {})),
          classic_(tick.stage.settings().splashRule != SplashRule::Priority) {}

    void follow() {
        const std::span<const Waypoint> points = body_.path.points();
        Bounds region;
        for (const Waypoint& point : points) {
            region.include(uprightCapsule(point.position, body_.radius, body_.height).bounds());
        }
        candidates_ = tick_.stage.volumes().near(region.grown(feetHeight));
        if (candidates_.empty()) {
            meet(points.front(), {}, {}, {});
            return;
        }
        if (points.size() == 1) {
            follow(points.front(), points.front());
        }
        for (std::size_t i = 1; i < points.size(); ++i) {
            follow(points[i].leap ? points[i] : points[i - 1], points[i]);
        }
    }

private:
    void follow(const Waypoint& a, const Waypoint& b) {
        const VolumeSet& volumes = tick_.stage.volumes();
        const TimedWay way{{a.position, b.position}, a.t, b.t};
        const auto atHeight = [&](double height) {
            return stretchesAlong(volumes, candidates_, {way.line.moved(worldUp * height), a.t, b.t});
        };
        const std::array lanes{atHeight(feetHeight), atHeight(body_.height / 2),
                               classic_ ? touchesAlong(volumes, candidates_, way, body_.radius, body_.height)
                                        : std::vector<Stretch>(1)};
        std::array<std::size_t, 3> at{};
        for (double share = 0; share <= 1;) {
            double next = notYet;
            for (std::size_t i = 0; i < lanes.size(); ++i) {
                while (at[i] + 1 < lanes[i].size() && lanes[i][at[i] + 1].start <= share) {
                    ++at[i];
                }
                next = at[i] + 1 < lanes[i].size() ? std::min(next, lanes[i][at[i] + 1].start) : next;
            }
            meet({way.timeAt(share), way.line.at(share), a.velocity + (b.velocity - a.velocity) * share},
                 lanes[0][at[0]].volumes, lanes[1][at[1]].volumes, lanes[2][at[2]].volumes);
            share = next;
        }
    }

    void meet(const Waypoint& at, const VolumeList& atFeet, const VolumeList& atCentre, const VolumeList& touched) {
        Immersion& immersion = body_.immersion;
        const PlacedVolume* feet = winnerOf(atFeet);
        const PlacedVolume* centre = winnerOf(atCentre);
        if (classic_) {
            splashByTouch(tick_, body_, at, touched, atFeet);
            suffer(at.t, touched);
        } else {
            splashByWinner(tick_, body_, at, atFeet);
            suffer(at.t, std::array{feet, centre});
            immersion.touchedWater.reset();
        }
        immersion.feet = nameOrEmpty(feet);
        immersion.feetWet = isWater(feet);
        noteCentre(at, atCentre);
        for (const PlacedVolume* winner : {feet, centre}) {
            if (body_.kind == ActorKind::Pickup && winner && winner->volume->clearsPickups) {
                immersion.clearAt = std::min(immersion.clearAt, at.t + pickupGrace);
            }
        }
    }

    void noteCentre(const Waypoint& at, const VolumeList& atCentre) {
        Immersion& immersion = body_.immersion;
        const auto because = [&](Message sentence) {
            const Vec3 centre = at.position + worldUp * (body_.height / 2);
            return Reason{std::move(sentence),
                          {{Mark::Role::Subject, centre, centre, 0, say(TY_TEXT("Volumes", "centre"))}}};
        };
        if (const std::string_view winner = nameOrEmpty(winnerOf(atCentre)); winner != immersion.centre) {
            tick_.log(at.t, body_, VolumeEvent{immersion.centre, std::string(winner)},
                      tick_.explains ? because(whyItWins(atCentre)) : Reason{});
            immersion.centre = winner;
        }
        const PlacedVolume* location = locationOf(atCentre);
        if (placeOrEmpty(location) == immersion.location) {
            return;
        }
        immersion.location = placeOrEmpty(location);
        if (isPawn(body_.kind)) {
            tick_.log(at.t, body_, LocationEvent{immersion.location},
                      tick_.explains ? because(whyItNamesThePlace(location)) : Reason{});
        }
    }

    /// Ends the spells of pain that are not from one of `sources`, and begins those that are.
    void suffer(double t, std::span<const PlacedVolume* const> sources) {
        for (PainSpell& spell : std::span(spells_).subspan(firstSpell_)) {
            if (spell.until == notYet && std::ranges::find(sources, spell.volume) == sources.end()) {
                spell.until = t;
            }
        }
        for (const PlacedVolume* source : sources) {
            if (!source || !source->volume->physics || source->volume->damagePerSecond == 0 || !feelsPain(body_) ||
                std::ranges::any_of(std::span(spells_).subspan(firstSpell_), [&](const PainSpell& spell) {
                    return spell.volume == source && spell.until == notYet;
                })) {
                continue;
            }
            const auto timer = std::ranges::find(timers_, source->name(), &PainTimer::volume);
            const bool entered = timer == timers_.end();
            spells_.push_back({&body_, source, t, notYet, entered, entered ? 0 : timer->nextAt});
        }
        timers_.clear();
    }

    const Tick& tick_;
    Body& body_;
    std::vector<PainSpell>& spells_;
    std::size_t firstSpell_;
    std::vector<PainTimer> timers_; ///< Those that were running as the tick began.
    bool classic_;
    VolumeList candidates_;
};

std::vector<PainSpell> immerse(const Tick& tick, bool (*wanted)(ActorKind)) {
    std::vector<PainSpell> spells;
    for (Body& body : tick.world.bodies) {
        if (wanted(body.kind) && body.appearedAt < tick.to && body.removedAt > tick.from) {
            Immerser(tick, body, spells).follow();
        }
    }
    return spells;
}

} // namespace

void noteSurroundings(const Stage& stage, Body& body, double t) {
    const PlacedVolume* feet = stage.volumes().winnerAt(feetOf(body.position), t);
    const VolumeList atCentre = stage.volumes().containing(body.centre(), t);
    body.immersion.feet = nameOrEmpty(feet);
    body.immersion.feetWet = isWater(feet);
    body.immersion.centre = nameOrEmpty(winnerOf(atCentre));
    body.immersion.location = placeOrEmpty(locationOf(atCentre));
}

std::vector<PainPulse> feelVolumes(const Tick& tick) {
    std::vector<PainPulse> pulses = pulsesOf(tick, immerse(tick, [](ActorKind kind) {
                                                 return kind != ActorKind::Projectile && kind != ActorKind::Launcher;
                                             }));
    foretellDeaths(tick, pulses);
    return pulses;
}

void sufferVolumes(const Tick& tick, std::span<const PainPulse> pulses) {
    for (const PainPulse& pulse : pulses) {
        givePulse(tick, pulse);
    }
    // A projectile feels pain only if that destroys it, so it needs no timer.
    for (const PainSpell& spell : immerse(tick, [](ActorKind kind) { return kind == ActorKind::Projectile; })) {
        if (spell.volume->volume->damagePerSecond > 0) {
            givePulse(tick, {spell.from, spell.body, spell.volume, true});
        }
    }
    for (Body& body : tick.world.bodies) {
        if (body.immersion.clearAt < tick.to - timeSlack && body.present()) {
            removeBody(tick, body, tick.timeOf(body.immersion.clearAt), Cause::Cleared,
                       {say(TY_TEXT("Volumes", "It entered a volume that clears pickups %1 s ago."), pickupGrace)});
        }
    }
    // A body may have moved on, in this tick, from where it turned out to have died or been removed.
    std::erase_if(tick.events, [&](const Event& event) {
        const EventKind kind = event.kind();
        const bool felt = kind == EventKind::Footstep || kind == EventKind::Splash || kind == EventKind::Volume;
        const Body* body = felt ? tick.world.find(event.actor) : nullptr;
        return body && (event.t > body->removedAt || (kind == EventKind::Footstep && event.t > body->diedAt));
    });
}

} // namespace tiltyard
