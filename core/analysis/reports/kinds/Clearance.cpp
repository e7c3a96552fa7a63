#include "core/analysis/reports/kinds/Clearance.h"

#include "core/analysis/bones/WeaponMesh.h"
#include "core/melee/contacts/Lineup.h"
#include "core/melee/contacts/Probes.h"
#include "core/melee/motion/Cues.h"

#include <algorithm>
#include <cmath>

namespace tiltyard {

namespace {

/// A weapon's surface in the space that its grip places.
class WeaponSurface {
public:
    WeaponSurface(const Blade& blade, const ModelSet& models)
        : blade_(blade), mesh_(weaponMeshOf(*blade.weapon, models)), scale_(blade.weapon->scale) {
        if (!mesh_) {
            edges_ = blade.traces;
            thickness_ = blade.weapon->traceRadius;
            return;
        }
        const TriangleMesh& triangles = mesh_->tree.mesh();
        std::vector<std::pair<std::uint32_t, std::uint32_t>> ends;
        for (const Corners& corners : triangles.triangles) {
            for (std::size_t i = 0; i < 3; ++i) {
                ends.emplace_back(std::minmax(corners[i], corners[(i + 1) % 3]));
            }
        }
        std::ranges::sort(ends);
        ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
        for (const auto& [from, to] : ends) {
            edges_.push_back({triangles.vertices[from] * scale_, triangles.vertices[to] * scale_});
        }
    }

    /// How much faster than the fastest bone a point of it can move.
    double leverage() const {
        double bone = 0.05;
        double surface = 0;
        for (const Vec3& each : blade_.bones) {
            bone = std::max(bone, glm::length(blade_.grip * each));
        }
        for (const Segment& edge : edges_) {
            surface = std::max({surface, glm::length(blade_.grip * edge.from), glm::length(blade_.grip * edge.to)});
        }
        return std::max(1.0, surface / bone);
    }

    /// From its edges to the other's surface, if that is less than `best`. `place` takes it into the other's space.
    double gapTo(const WeaponSurface& other, const Transform& place, double best) const {
        const Mat4 matrix = place.matrix();
        const auto moved = [&](const Vec3& point) { return Vec3(matrix * glm::dvec4(point, 1)); };
        // Some edge's answer narrows the search for the rest, and neighbours in the list are neighbours on the mesh.
        constexpr std::size_t stride = 16;
        for (std::size_t first = 0; first < stride; ++first) {
            for (std::size_t i = first; i < edges_.size() && best > 0; i += stride) {
                const Segment edge{moved(edges_[i].from), moved(edges_[i].to)};
                best = other.distanceFrom(edge, best + thickness_) - thickness_;
            }
        }
        return best;
    }

private:
    double distanceFrom(const Segment& edge, double reach) const {
        if (mesh_) {
            const Segment inModel{edge.from / scale_, edge.to / scale_};
            const auto nearest = inModel.bounds().overlaps(mesh_->tree.bounds().grown(reach / scale_))
                                     ? mesh_->tree.nearest(inModel, reach / scale_)
                                     : std::nullopt;
            return nearest ? std::min(reach, nearest->distance * scale_) : reach;
        }
        for (const Segment& trace : edges_) {
            reach = std::min(reach, closestPoints(edge, trace).distance() - thickness_);
        }
        return reach;
    }

    const Blade& blade_;
    std::shared_ptr<const WeaponMesh> mesh_;
    double scale_;
    std::vector<Segment> edges_;
    double thickness_ = 0;
};

class SurfaceProbe final : public Probe {
public:
    SurfaceProbe(Wielded striker, Wielded defender, const ModelSet& models)
        : striker_(striker), defender_(defender), own_(striker.blade(), models), other_(defender.blade(), models),
          ownLeverage_(own_.leverage()), otherLeverage_(other_.leverage()) {}

    Pace pace(double from, double to) override {
        const Pace own = striker_.poser->bladePace(striker_.hand, from, to);
        const Pace other = defender_.poser->bladePace(defender_.hand, from, to);
        return {own.speed * ownLeverage_ + other.speed * otherLeverage_, std::min(own.until, other.until)};
    }

    Reading read(double t) override {
        constexpr double farEnough = 1;
        const Transform place = defender_.at(t).inverse() * striker_.at(t);
        return {.t = t, .gap = other_.gapTo(own_, place.inverse(), own_.gapTo(other_, place, farEnough))};
    }

private:
    Wielded striker_;
    Wielded defender_;
    WeaponSurface own_;
    WeaponSurface other_;
    double ownLeverage_;
    double otherLeverage_;
};

/// A striking weapon and a guarding one, and the time for which the first can strike.
struct WeaponPair {
    Wielded striker;
    Wielded defender;
    double from = 0;
    double to = 0;
};

/// The classic rule looks from bone to bone, once a tick.
double classicClearance(const WeaponPair& pair, double tickRate) {
    double least = never;
    for (double tick = std::ceil((pair.from - sameTime) * tickRate); tick / tickRate <= pair.to + sameTime; ++tick) {
        const Transform place = pair.defender.at(tick / tickRate).inverse() * pair.striker.at(tick / tickRate);
        for (const Vec3& bone : pair.striker.blade().bones) {
            for (const Vec3& other : pair.defender.blade().bones) {
                least = std::min(least, glm::distance(place * bone, other));
            }
        }
    }
    return least;
}

/// Both fighters as they are once the swing has begun, with the whole ways that they then go.
struct UnblockedRun {
    std::array<FighterState, 2> states;
    std::array<BodyPath, 2> paths;
    double endsAt = never; ///< At the first hit or wall.
};

UnblockedRun runUnblocked(const Stage& stage, const Encounter& encounter) {
    UnblockedRun record;
    const auto watch = [&](const World& world, std::span<const Event> events) {
        for (const Event& event : events) {
            const bool ends = event.kind() == EventKind::Hit || event.kind() == EventKind::Wall;
            record.endsAt = ends ? std::min(record.endsAt, event.t) : record.endsAt;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            const Body& body = world.bodies[i];
            if (!record.states[0].swing || (i == 1 && record.states[0].clock == world.time)) {
                record.states[i] = body.fighter;
            }
            for (const Waypoint& point : body.path.points()) {
                record.paths[i].add(point);
            }
        }
        return record.endsAt == never && world.time <= encounter.decidedBy;
    };
    run(stage, watch, {.reasons = false});
    return record;
}

} // namespace

std::optional<Clearance> clearanceOf(Testbed& testbed, const Pairing& pairing, const Encounter& encounter,
                                     double farthest) {
    Settings settings = testbed.project().settings;
    settings.blockDistance = -1;
    const Stage& stage = testbed.stageOf(scenarioOf(testbed.project(), pairing, encounter), settings);
    UnblockedRun record = runUnblocked(stage, encounter);
    const Items<Actor>& actors = stage.scenario().actors;
    const Combatant attacker{.actor = &actors[0], .path = &record.paths[0], .state = &record.states[0]};
    const Combatant defender{.actor = &actors[1], .path = &record.paths[1], .state = &record.states[1]};
    Poser striking(stage.armament(), attacker);
    Poser guarding(stage.armament(), defender);
    const SwingPlay& swing = striking.swing();
    if (!swing) {
        return std::nullopt;
    }

    std::vector<WeaponPair> pairs;
    for (const TimedWindow& window : swing.timing->windows()) {
        for (const Hand hand : strikingHands(striking, window)) {
            for (const Hand otherHand : {Hand::Right, Hand::Left}) {
                if (guarding.blade(otherHand)) {
                    pairs.push_back({{&striking, hand},
                                     {&guarding, otherHand},
                                     swing.start + window.opens,
                                     std::min(record.endsAt, swing.start + window.closes)});
                }
            }
        }
    }
    Clearance clearance{encounter, never, farthest};
    const auto narrow = [](double& least, Probe& probe, const WeaponPair& pair) {
        if (const auto nearest = closestApproach(probe, pair.from, pair.to, least, 0)) {
            least = std::max(0.0, nearest->gap);
        }
    };
    double swept = farthest;
    for (const WeaponPair& pair : pairs) {
        BlockProbe probe(stage.solids(), pair.striker, pair.defender, 0, Gaps::Exact);
        narrow(swept, probe, pair);
        const bool classic = settings.meleeRule == MeleeRule::Classic;
        clearance.ofTraces = classic ? std::min(clearance.ofTraces, classicClearance(pair, settings.tickRate)) : swept;
    }
    if (swept >= farthest) {
        return std::nullopt;
    }
    for (const WeaponPair& pair : pairs) {
        SurfaceProbe probe(pair.striker, pair.defender, testbed.models());
        narrow(clearance.ofMeshes, probe, pair);
    }
    return clearance;
}

} // namespace tiltyard
