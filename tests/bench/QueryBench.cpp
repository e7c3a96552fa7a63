#include "core/animation/ModelSet.h"
#include "core/model/Project.h"
#include "core/solids/SolidSet.h"
#include "tests/bench/Bench.h"
#include "tests/bench/Peers.h"
#include "tests/bench/Terrain.h"

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::bench;

namespace {

/// One library's answers to a list of queries, and its best time for them.
struct Competitor {
    std::function<double(const Segment&)> query;
    std::vector<double> answers;
    double microseconds = std::numeric_limits<double>::infinity();
};

/// They take turns, so that background load on the machine affects all alike.
void timeAlternately(const std::vector<Segment>& queries, std::initializer_list<Competitor*> competitors) {
    for (int round = 0; round < 9; ++round) {
        for (Competitor* competitor : competitors) {
            if (competitor->query) {
                competitor->answers.resize(queries.size());
                const double seconds = cpuSeconds(
                    [&] {
                        std::transform(queries.begin(), queries.end(), competitor->answers.begin(), competitor->query);
                    },
                    1);
                competitor->microseconds =
                    std::min(competitor->microseconds, seconds * 1e6 / static_cast<double>(queries.size()));
            }
        }
    }
}

template <class Test>
double percentOf(std::size_t count, const Test& holds) {
    double sum = 0;
    for (std::size_t i = 0; i < count; ++i) {
        sum += holds(i) ? 100 : 0;
    }
    return sum / static_cast<double>(count);
}

} // namespace

TILTYARD_BENCH(rays) {
    const Terrain terrain;
    const solids::SolidSet solids({.solids = {terrain.solid()}}, {});
    Random random(1);
    std::vector<Segment> rays(200'000);
    for (Segment& ray : rays) {
        ray.from = terrain.anyPoint(random) + worldUp * random.between(0.1, 1.5);
        ray.to = ray.from + anyDirection(random) * 2.0;
    }
    const auto bulletPeer = bulletWith(terrain.mesh);
    const auto embreePeer = embreeWith(terrain.mesh);
    Competitor ours{[&](const Segment& ray) {
        const auto impact = solids.raycast(ray, 0);
        return impact ? impact->fraction : missed;
    }};
    Competitor bullet;
    Competitor embree;
    if (bulletPeer) {
        bullet.query = [&](const Segment& ray) { return bulletPeer->ray(ray); };
    }
    if (embreePeer) {
        embree.query = [&](const Segment& ray) { return embreePeer->ray(ray); };
    }
    timeAlternately(rays, {&ours, &bullet, &embree});
    report("2 m rays that hit 100,000 triangles",
           percentOf(rays.size(), [&](std::size_t i) { return ours.answers[i] != missed; }), "%");
    report("Tiltyard", ours.microseconds, "us");
    for (const auto& [name, peer] : {std::pair<std::string, Competitor*>{"Bullet", &bullet}, {"Embree", &embree}}) {
        if (!peer->query) {
            printNote(name + " is not installed.");
            continue;
        }
        const double agreeing = percentOf(rays.size(), [&, other = peer](std::size_t i) {
            return std::abs(other->answers[i] - ours.answers[i]) * 2 < 1e-3;
        });
        report(name, peer->microseconds, "us");
        report("Answers within 1 mm of " + name + "'s", agreeing, "%");
        require(agreeing > 99.9, "rays agree with " + name);
    }
    if (bullet.query) {
        reportAtLeast("Speed against Bullet", bullet.microseconds / ours.microseconds, "x", 3);
    }
    if (embree.query) {
        reportAtMost("Time against Embree", ours.microseconds / embree.microseconds, "x", 1.3);
    }
}

TILTYARD_BENCH(sweeps) {
    const Terrain terrain;
    const solids::SolidSet solids({.solids = {terrain.solid()}}, {});
    const Capsule body{{{0, -0.6, 0}, {0, 0.6, 0}}, 0.3};
    Random random(2);
    std::vector<Segment> moves(30'000);
    for (Segment& move : moves) {
        move.from = terrain.anyPoint(random) + worldUp * random.between(1.1, 1.5);
        move.to = move.from + anyDirection(random);
    }
    const auto peer = bulletWith(terrain.mesh);
    Competitor ours{[&](const Segment& move) {
        const auto impact = solids.sweep(body.moved(move.from), move.span(), 0);
        return impact ? impact->fraction : missed;
    }};
    Competitor bullet;
    if (peer) {
        peer->setCapsule(body.radius, body.axis.length());
        bullet.query = [&](const Segment& move) { return peer->sweep({move.from}, {move.to}); };
    }
    timeAlternately(moves, {&ours, &bullet});
    report("1 m sweeps of a 0.3 m capsule that hit",
           percentOf(moves.size(), [&](std::size_t i) { return ours.answers[i] != missed; }), "%");
    report("Tiltyard", ours.microseconds, "us");
    if (!peer) {
        printNote("Bullet is not installed.");
        return;
    }
    // At a shallow angle a small error of height is a large one along the move, so compare clearances.
    const double agreeing = percentOf(moves.size(), [&](std::size_t i) {
        const Vec3 stop = moves[i].at(std::min(bullet.answers[i], 1.0));
        const auto separation = solids.nearest(body.axis.moved(stop), 1, 0);
        return bullet.answers[i] == ours.answers[i] ||
               (separation && std::abs(separation->distance - body.radius) < 0.01);
    });
    report("Bullet", bullet.microseconds, "us");
    report("Answers within 1 cm of clearance of Bullet's", agreeing, "%");
    require(agreeing > 99.5, "sweeps agree with Bullet");
    reportAtLeast("Speed against Bullet", bullet.microseconds / ours.microseconds, "x", 5);
}
