#include "core/previews/AimSearch.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard::previews {
namespace {

/// Whole degrees from the present aim.
struct AimChange {
    int pitch = 0;
    int yaw = 0;

    int sizeSquared() const { return pitch * pitch + yaw * yaw; }
    AimChange longerBy(int degrees) const {
        const double factor = 1 + degrees / std::sqrt(sizeSquared());
        return {static_cast<int>(std::lround(pitch * factor)), static_cast<int>(std::lround(yaw * factor))};
    }
    auto operator<=>(const AimChange&) const = default;
};

class AimSearch {
public:
    AimSearch(const sim::WorldDef& def, std::span<const sim::LiveInput> inputs, const std::string& actor,
              const NearestPass& miss, std::size_t attack, const io::CancelCheck& cancelled)
        : def_(def), inputs_(inputs), actor_(actor), miss_(miss), attack_(attack), cancelled_(cancelled) {}

    std::optional<AimThatHits> run() {
        findSwing();
        std::optional<AimChange> best = searchOutwards();
        if (!best) {
            return std::nullopt;
        }
        while (const std::optional<AimChange> smaller = smallerNear(*best)) {
            best = smaller;
        }
        const AimChange least = *best;
        int margin = 0;
        while (margin < aimMargin && least != AimChange{} && hits(least.longerBy(margin + 1))) {
            best = least.longerBy(++margin);
        }
        return AimThatHits{aimWith(*best), margin, hitTimes_.at(*best).value_or(0)};
    }

private:
    std::vector<Event> advance(const sim::WorldDef& def, sim::World& world) const {
        world.clock.setRate(def.settings().tickRate, world.tick);
        const auto firstFrom = [this](double time) {
            return std::ranges::lower_bound(inputs_, time - sim::tickTolerance, {},
                                            [](const sim::LiveInput& input) { return input.step.at; });
        };
        return sim::step(def, world, {firstFrom(world.time), firstFrom(world.clock.timeOf(world.tick + 1))},
                         {.reasons = false});
    }

    void findSwing() {
        constexpr double longestRest = 10;
        std::int64_t startTick = 0;
        endsAt_ = miss_.t + longestRest;
        for (sim::World world = sim::startWorld(def_); world.time < endsAt_;) {
            for (const Event& event : advance(def_, world)) {
                if (event.actor == actor_ && event.kind() == EventKind::Swing && event.t <= miss_.t) {
                    startTick = world.tick - 1;
                } else if (event.actor == actor_ && event.kind() == EventKind::SwingEnd && event.t >= miss_.t) {
                    endsAt_ = std::min(endsAt_, event.t);
                }
            }
        }
        for (beforeSwing_ = sim::startWorld(def_); beforeSwing_.tick < startTick;) {
            advance(def_, beforeSwing_);
        }
    }

    Aim aimWith(const AimChange& change) const {
        Aim aim = def_.project().attacks[attack_].aim;
        aim.pitch = std::clamp(aim.pitch + change.pitch, -90.0, 90.0);
        aim.yaw = std::clamp(aim.yaw + change.yaw, -90.0, 90.0);
        return aim;
    }

    /// The time of the attack's last hit on the target, up to the end of the missed swing.
    std::optional<double> hitTimeFrom(const sim::WorldDef& def, sim::World world) const {
        std::optional<double> hitsAt;
        for (bool swinging = false; world.time < endsAt_;) {
            for (const Event& event : advance(def, world)) {
                if (event.actor != actor_) {
                    continue;
                }
                swinging = event.as<SwingEvent>() ? event.as<SwingEvent>()->attack == miss_.attack : swinging;
                if (swinging && event.kind() == EventKind::Hit && targetOf(event) == miss_.target) {
                    hitsAt = event.t;
                }
            }
        }
        return hitsAt;
    }

    bool hits(const AimChange& change) {
        const auto [known, isNew] = hitTimes_.try_emplace(change);
        if (isNew && !io::isCancelled(cancelled_)) {
            Project project = def_.project();
            project.attacks.edit(attack_).aim = aimWith(change);
            const sim::WorldDef aimed(std::move(project), def_.models(), def_.scenario(), &def_);
            if (hitTimeFrom(aimed, beforeSwing_)) {
                known->second = hitTimeFrom(aimed, sim::startWorld(aimed));
            }
        }
        return known->second.has_value();
    }

    /// In rings, each from the plainest directions to the most oblique.
    std::optional<AimChange> searchOutwards() {
        constexpr int ringSpacing = 4;
        for (int radius = 0; radius <= aimSearchRange; radius += ringSpacing) {
            for (const int sixteenths : {8, 0, 4, 12, 6, 10, 2, 14, 7, 9, 1, 15, 3, 5, 11, 13}) {
                const Vec3 direction = facing(22.5 * sixteenths) * static_cast<double>(radius);
                const AimChange change{static_cast<int>(std::lround(direction.z)),
                                       static_cast<int>(std::lround(direction.x))};
                if (hits(change)) {
                    return change;
                }
            }
        }
        return std::nullopt;
    }

    /// The smallest change that hits, among those within a few degrees of this one or on the axes.
    std::optional<AimChange> smallerNear(const AimChange& change) {
        constexpr int reach = 3;
        std::vector<AimChange> candidates;
        for (int pitch = -reach; pitch <= reach; ++pitch) {
            for (int yaw = -reach; yaw <= reach; ++yaw) {
                candidates.push_back({change.pitch + pitch, change.yaw + yaw});
            }
        }
        const auto size = static_cast<int>(std::sqrt(change.sizeSquared()));
        candidates.insert(candidates.end(), {{-size, 0}, {size, 0}, {0, -size}, {0, size}});
        std::erase_if(candidates, [&](const AimChange& each) { return each.sizeSquared() >= change.sizeSquared(); });
        std::ranges::stable_sort(candidates, {}, &AimChange::sizeSquared);
        const auto found = std::ranges::find_if(candidates, [this](const AimChange& each) { return hits(each); });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    }

    const sim::WorldDef& def_;
    std::span<const sim::LiveInput> inputs_;
    const std::string& actor_;
    const NearestPass& miss_;
    std::size_t attack_;
    const io::CancelCheck& cancelled_;
    sim::World beforeSwing_;
    double endsAt_ = 0;
    std::map<AimChange, std::optional<double>> hitTimes_;
};

} // namespace

std::optional<AimThatHits> findAimThatHits(const sim::WorldDef& def, std::span<const sim::LiveInput> inputs,
                                           const std::string& actor, const NearestPass& miss,
                                           const io::CancelCheck& cancelled) {
    const std::optional<std::size_t> attack = def.project().attacks.indexOf(miss.attack);
    return attack ? AimSearch(def, inputs, actor, miss, *attack, cancelled).run() : std::nullopt;
}

} // namespace tiltyard::previews
