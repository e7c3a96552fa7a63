#include "tests/core/melee/oracle/BruteForce.h"

#include "tests/core/melee/oracle/ReferenceFighter.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

namespace tiltyard::test {

namespace {

constexpr double noTouch = 1e9;
constexpr double instant = 0.001;

/// A contact is judged twice: when it is within a centimetre of happening, and when it is a centimetre past that.
constexpr std::array<double, 2> contactMargins{0.01, -0.01};
using FirstTimes = std::array<double, 2>;

Vec3 nearestOnLine(const ReferenceLine& line, const Vec3& point) {
    const Vec3 along = line.b - line.a;
    const double squared = glm::dot(along, along);
    return squared == 0 ? line.a : line.a + along * std::clamp(glm::dot(point - line.a, along) / squared, 0.0, 1.0);
}

/// The shortest line from one to the other: from one of the four ends, or else square to both.
ReferenceLine shortestBetween(const ReferenceLine& p, const ReferenceLine& q) {
    std::array<ReferenceLine, 5> tries{{{p.a, nearestOnLine(q, p.a)},
                                        {p.b, nearestOnLine(q, p.b)},
                                        {nearestOnLine(p, q.a), q.a},
                                        {nearestOnLine(p, q.b), q.b},
                                        {p.a, q.a}}};
    const Vec3 across = glm::cross(p.b - p.a, q.b - q.a);
    if (const double squared = glm::dot(across, across); squared > 1e-18) {
        const double fraction = glm::dot(glm::cross(q.a - p.a, q.b - q.a), across) / squared;
        const Vec3 point = p.a + (p.b - p.a) * std::clamp(fraction, 0.0, 1.0);
        tries[4] = {point, nearestOnLine(q, point)};
    }
    return std::ranges::min(tries, {},
                            [](const ReferenceLine& line) { return glm::dot(line.b - line.a, line.b - line.a); });
}

double lengthOfLine(const ReferenceLine& line) {
    return glm::distance(line.a, line.b);
}

/// The wall is so tall that only its plan counts. `growth` moves its faces outwards.
double lineToWall(const OracleWall& wall, const ReferenceLine& line, double t, double growth = 0) {
    const Transform back = wall.motion.at(t).inverse();
    const ReferenceLine flat{horizontal(back * line.a), horizontal(back * line.b)};
    const Vec3 half = glm::max(wall.size / 2.0 + growth, Vec3(0));
    if (std::abs(flat.a.x) <= half.x && std::abs(flat.a.z) <= half.z) {
        return 0;
    }
    const std::array<Vec3, 4> corners{
        {{half.x, 0, half.z}, {-half.x, 0, half.z}, {-half.x, 0, -half.z}, {half.x, 0, -half.z}}};
    double minDistance = noTouch;
    for (std::size_t i = 0; i < 4; ++i) {
        minDistance = std::min(minDistance, lengthOfLine(shortestBetween(flat, {corners[i], corners[(i + 1) % 4]})));
    }
    return minDistance;
}

std::optional<ReferenceLine> partHigherThan(ReferenceLine line, double height) {
    if (line.a.y > line.b.y) {
        std::swap(line.a, line.b);
    }
    if (line.b.y <= height) {
        return std::nullopt;
    }
    line.a = line.a.y < height ? glm::mix(line.a, line.b, (height - line.a.y) / (line.b.y - line.a.y)) : line.a;
    return line;
}

using ReferencePoses = std::array<ReferencePose, 2>;

double farthestMove(const ReferencePoses& from, const ReferencePoses& to) {
    double farthest = 0;
    for (std::size_t fighter = 0; fighter < 2; ++fighter) {
        const ReferencePose& a = from[fighter];
        const ReferencePose& b = to[fighter];
        for (std::size_t i = 0; i < a.weapons.size(); ++i) {
            for (std::size_t bone = 0; bone < a.weapons[i].size(); ++bone) {
                farthest = std::max(farthest, glm::distance(a.weapons[i][bone], b.weapons[i][bone]));
            }
        }
        for (std::size_t i = 0; i < a.hurtboxes.size(); ++i) {
            farthest = std::max({farthest, glm::distance(a.hurtboxes[i].axis.a, b.hurtboxes[i].axis.a),
                                 glm::distance(a.hurtboxes[i].axis.b, b.hurtboxes[i].axis.b)});
        }
    }
    return farthest;
}

/// Only a hit has a window and a hurtbox.
struct PossibleContact {
    EventKind kind = EventKind::Hit;
    std::size_t striker = 0;
    std::size_t window = 0;
    std::size_t hurtbox = 0;

    auto operator<=>(const PossibleContact&) const = default;
};

/// Samples a case, and keeps the first times of every contact.
class ContactSampler {
public:
    explicit ContactSampler(const OracleCase& testCase)
        : case_(testCase), fighters_{{{testCase, testCase.fighters[0]}, {testCase, testCase.fighters[1]}}} {
        std::set<double> edges;
        for (const ReferenceFighter& fighter : fighters_) {
            for (const ReferenceWindow& window : fighter.windows()) {
                edges.insert({window.opens, window.closes});
            }
        }
        for (auto to = std::next(edges.begin()); to != edges.end(); ++to) {
            const double from = *std::prev(to);
            if (hasOpenWindow(0, (from + *to) / 2) || hasOpenWindow(1, (from + *to) / 2)) {
                sample(from, *to);
            }
        }
    }

    const std::map<PossibleContact, FirstTimes>& contacts() const { return contacts_; }
    double minBodyDistance() const { return minBodyDistance_; }

private:
    bool hasOpenWindow(std::size_t fighter, double t, std::optional<Hand> hand = {}) const {
        return std::ranges::any_of(fighters_[fighter].windows(), [&](const ReferenceWindow& window) {
            return window.isOpenAt(t) && window.hand == hand.value_or(window.hand);
        });
    }

    bool canBlock(std::size_t fighter, Hand hand, double t) const {
        const OracleFighter& own = case_.fighters[fighter];
        return case_.idleWeaponsBlock || (own.guard && t >= own.start) || hasOpenWindow(fighter, t, hand);
    }

    void sample(double t, double end) {
        constexpr double maxMove = 0.002;
        constexpr double maxStep = 0.0004; // No wall moves 2 mm in this time.
        ReferencePoses poses{fighters_[0].poseAt(t), fighters_[1].poseAt(t)};
        measure(t, poses);
        for (double step = maxStep; t < end && t <= stoppedAt_ + instant;) {
            const double later = std::min(end, t + step);
            ReferencePoses next{fighters_[0].poseAt(later), fighters_[1].poseAt(later)};
            const double moved = farthestMove(poses, next);
            if (moved > maxMove && step > 1e-8) {
                step /= 2;
                continue;
            }
            t = later;
            poses = std::move(next);
            measure(t, poses);
            step = std::min(maxStep, step * std::min(2.0, 0.95 * maxMove / std::max(moved, 1e-9)) + 1e-9);
        }
    }

    void measure(double t, const ReferencePoses& poses) {
        for (std::size_t striker = 0; striker < 2; ++striker) {
            const std::vector<ReferenceWindow>& windows = fighters_[striker].windows();
            for (std::size_t window = 0; window < windows.size(); ++window) {
                if (!windows[window].isOpenAt(t)) {
                    continue;
                }
                const std::vector<Vec3>& bones = poses[striker].weapons[windows[window].hand == Hand::Left ? 1 : 0];
                for (std::size_t i = 1; i < bones.size(); ++i) {
                    const ReferenceLine trace{bones[i - 1], bones[i]};
                    measureBody({EventKind::Hit, striker, window}, trace, t, poses);
                    measureBlocks(striker, trace, t, poses[1 - striker]);
                    measureWall(striker, trace, t);
                }
            }
        }
    }

    void measureBody(PossibleContact hit, const ReferenceLine& trace, double t, const ReferencePoses& poses) {
        for (const auto& [axis, radius] : poses[1 - hit.striker].hurtboxes) {
            const ReferenceLine toAxis = shortestBetween(trace, axis);
            const double distance = lengthOfLine(toAxis);
            const Vec3 contact = distance <= radius ? toAxis.a : glm::mix(toAxis.b, toAxis.a, radius / distance);
            const double separation = distance - radius - case_.weapon.traceRadius;
            noteInSight(hit, t, separation, {poses[hit.striker].centre, contact});
            minBodyDistance_ = hit.striker == 0 ? std::min(minBodyDistance_, separation) : minBodyDistance_;
            ++hit.hurtbox;
        }
    }

    void measureBlocks(std::size_t striker, const ReferenceLine& trace, double t, const ReferencePose& other) {
        for (std::size_t held = 0; held < other.weapons.size(); ++held) {
            const std::vector<Vec3>& bones = other.weapons[held];
            for (std::size_t i = 1; i < bones.size() && canBlock(1 - striker, held == 0 ? Hand::Right : Hand::Left, t);
                 ++i) {
                const ReferenceLine between = shortestBetween(trace, {bones[i - 1], bones[i]});
                noteInSight({EventKind::Block, striker}, t, lengthOfLine(between) - case_.blockDistance, between);
            }
        }
    }

    /// The ground hides the foot of the wall.
    void measureWall(std::size_t striker, const ReferenceLine& trace, double t) {
        const double radius = case_.weapon.traceRadius;
        for (std::size_t i = 0; i < 2 && case_.wall; ++i) {
            const auto exposed = partHigherThan(trace, i == 0 ? -radius : radius + 0.02);
            if (exposed && lineToWall(*case_.wall, *exposed, t) - radius <= contactMargins[i]) {
                note({EventKind::Wall, striker}, i, t);
            }
        }
    }

    /// Neither the ground nor the wall may cross `sight`.
    void noteInSight(const PossibleContact& contact, double t, double separation, const ReferenceLine& sight) {
        for (std::size_t i = 0; i < 2; ++i) {
            const double margin = contactMargins[i];
            if (separation <= margin && std::min(sight.a.y, sight.b.y) > -margin &&
                !(case_.wall && lineToWall(*case_.wall, sight, t, -margin) < 1e-9)) {
                note(contact, i, t);
            }
        }
    }

    void note(const PossibleContact& contact, std::size_t margin, double t) {
        double& first = contacts_.try_emplace(contact, FirstTimes{noTouch, noTouch}).first->second[margin];
        first = std::min(first, t);
        stoppedAt_ = margin == 1 && contact.kind != EventKind::Hit ? std::min(stoppedAt_, t) : stoppedAt_;
    }

    const OracleCase& case_;
    std::array<ReferenceFighter, 2> fighters_;
    std::map<PossibleContact, FirstTimes> contacts_;
    double minBodyDistance_ = noTouch;
    double stoppedAt_ = noTouch; ///< A swing has surely been stopped by then.
};

struct TimedContact : PossibleContact {
    double t = 0;
};

/// The manual's rules. The subject's hurt zones are in order of falling damage, which breaks ties.
OracleOutcome outcomeOfContacts(const OracleCase& testCase, std::vector<TimedContact> contacts) {
    std::ranges::sort(contacts, {}, [](const TimedContact& each) { return std::tuple(each.t, each.hurtbox); });
    OracleOutcome outcome;
    std::set<std::pair<std::size_t, std::size_t>> spentWindows;
    bool stopped = false;
    while (!stopped && !contacts.empty() && contacts.front().t < noTouch) {
        const auto end = std::ranges::upper_bound(contacts, contacts.front().t + instant, {}, &TimedContact::t);
        for (auto each = contacts.begin(); each != end; ++each) {
            const bool blocked = std::any_of(contacts.begin(), end, [&](const TimedContact& other) {
                return other.kind == EventKind::Block && other.striker == each->striker;
            });
            const bool hit = each->kind == EventKind::Hit;
            if ((blocked && each->kind != EventKind::Block) ||
                (hit && !spentWindows.emplace(each->striker, each->window).second)) {
                continue;
            }
            outcome.push_back({testCase.fighters[each->striker].name, each->kind,
                               hit && testCase.hasHurtZones ? testCase.subject->hurtZones[each->hurtbox].name : ""});
            stopped = stopped || !hit;
        }
        contacts.erase(contacts.begin(), end);
        std::erase_if(contacts, [&](const TimedContact& each) {
            return each.kind == EventKind::Hit && spentWindows.contains({each.striker, each.window});
        });
    }
    std::ranges::sort(outcome, std::less<>());
    return outcome;
}

/// The outcome, if it is the same for every mix of early and late contacts. The two sides of a mutual block have the
/// same times, and are early or late together.
std::optional<OracleOutcome> unambiguousOutcome(const OracleCase& testCase,
                                                const std::map<PossibleContact, FirstTimes>& contacts) {
    std::map<FirstTimes, std::size_t> bits;
    for (const auto& [contact, times] : contacts) {
        bits.try_emplace(times, bits.size());
    }
    std::optional<OracleOutcome> first;
    for (std::size_t mix = 0; mix < std::size_t{1} << bits.size(); ++mix) {
        std::vector<TimedContact> timed;
        timed.reserve(contacts.size());
        for (const auto& [contact, times] : contacts) {
            timed.push_back({contact, times[(mix >> bits[times]) & 1U]});
        }
        const OracleOutcome outcome = outcomeOfContacts(testCase, std::move(timed));
        if (first.value_or(outcome) != outcome) {
            return std::nullopt;
        }
        first = outcome;
    }
    return first;
}

} // namespace

double distanceToWall(const OracleWall& wall, const Vec3& point, double t) {
    return lineToWall(wall, {point, point}, t);
}

OracleResult bruteForce(const OracleCase& testCase) {
    const ContactSampler sampler(testCase);
    return {unambiguousOutcome(testCase, sampler.contacts()), sampler.minBodyDistance()};
}

} // namespace tiltyard::test
