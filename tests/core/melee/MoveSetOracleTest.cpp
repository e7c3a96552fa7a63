#include "core/geometry/Random.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/core/melee/oracle/ReferenceDuel.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <array>

using namespace tiltyard;
using namespace tiltyard::test;

namespace {

/// A duel with a random move set and random presses. Two that have one seed differ only by a millisecond in each time.
class RandomDuel {
public:
    RandomDuel(std::uint64_t seed, std::uint64_t variant)
        : random_(seed, "duel"), jitter_(variant, "jitter"), jitterSize_(variant == 0 ? 0 : 0.001) {}

    Project project() {
        Project made = pivotProject();
        made.settings.idleWeaponsBlock = false;
        made.settings.inputBuffer = time(0.05, 0.3);
        made.meters.add({"stamina", 100, random_.between(0, 60), time(0, 0.8), random_.chance(0.4) ? "stagger" : ""});
        made.guards = {{.name = "upright",
                        .clip = "chop",
                        .blend = 0,
                        .arc = random_.between(20, 200),
                        .chipDamage = random_.between(0, 0.3),
                        .costs = {{"stamina", random_.between(0.5, 5)}},
                        .breakStun = time(0.2, 1)}};
        made.attacks = {};
        made.tables.edit(0).attacks.clear();
        for (const char* name : moves) {
            made.attacks.add(move(name));
            made.tables.edit(0).attacks.push_back({.attack = name, .button = name});
        }
        made.attacks.add({.name = "stagger",
                          .clip = "sweep",
                          .rate = 2,
                          .windows = std::vector<HitWindow>(),
                          .blend = 0,
                          .blendOut = 0});
        const Vec3 apart(0, 0, random_.between(0.9, 1.7));
        made.scenarios.add({.name = "duel",
                            .duration = time(2, 2.1),
                            .actors = {fighter("blue", apart, 180), fighter("red", Vec3(0), 0)}});
        return made;
    }

private:
    static constexpr std::array moves{"light", "heavy", "defend"};

    double time(double from, double to) {
        return std::max(0.0, random_.between(from, to) + jitter_.between(-jitterSize_, jitterSize_));
    }
    const char* anyMove() { return moves[random_.below(moves.size())]; }

    Attack move(const std::string& name) {
        Attack attack{.name = name,
                      .clip = "sweep",
                      .rate = random_.between(1, 3),
                      .blend = 0,
                      .blendOut = 0,
                      .hitStun = time(0.05, 0.5),
                      .blockStun = time(0.05, 0.3),
                      .recoil = time(0.05, 0.5)};
        std::vector<HitWindow>& windows = attack.windows.emplace();
        if (name == "defend") {
            windows.push_back({.from = time(0.01, 0.2),
                               .to = time(0.4, 0.95),
                               .kind = random_.chance(0.5) ? WindowKind::Parry : WindowKind::Invulnerable,
                               .arc = random_.between(30, 200),
                               .stun = time(0.1, 0.8)});
        } else {
            windows.push_back({.from = time(0.25, 0.5), .to = time(0.52, 0.8), .damageScale = random_.between(0.5, 2)});
            windows.push_back({.from = time(0.05, 0.95), .kind = WindowKind::Cue, .name = "swish"});
            attack.drains = {{"stamina", random_.between(1, 70)}};
            attack.hitStop = random_.chance(0.6) ? time(0.02, 0.2) : 0;
        }
        if (name == "heavy") {
            windows.push_back({.from = time(0.01, 0.2), .to = time(0.3, 0.9), .kind = WindowKind::Armour});
            attack.charge = {time(0.05, 0.24), time(0.2, 0.6), random_.between(1, 2)};
            attack.breaksGuard = random_.chance(0.3);
        }
        attack.costs = {{"stamina", random_.between(1, 45)}};
        if (random_.chance(0.4)) {
            attack.cancelFrom = time(0.3, 0.95);
        }
        for (std::size_t count = random_.below(4); count > 0; --count) {
            Link link{.from = time(0.05, 0.6),
                      .to = time(0.62, 0.98),
                      .button = random_.chance(0.8) ? anyMove() : "",
                      .attack = anyMove()};
            if (random_.chance(0.5)) {
                link.after = name == "defend"      ? LinkCondition::Parry
                             : random_.chance(0.5) ? LinkCondition::Hit
                                                   : LinkCondition::Blocked;
            }
            attack.links.push_back(link);
        }
        return attack;
    }

    Actor fighter(const char* name, const Vec3& position, double yaw) {
        Actor actor = pivotFighter(name, position, yaw + random_.between(-40, 40));
        actor.health = 1e5;
        for (int i = 0; i < 5; ++i) {
            const double at = time(0.01, 1.6);
            const char* button = anyMove();
            if (random_.chance(0.6)) {
                actor.script.push_back({.at = at, .press = button});
            } else {
                actor.script.push_back({.at = at, .hold = button});
                actor.script.push_back({.at = at + time(0.05, 0.7), .release = button});
            }
        }
        if (random_.chance(0.5)) {
            actor.script.push_back({.at = time(0.01, 1), .block = true});
        }
        std::ranges::sort(actor.script, {}, &ScriptStep::at);
        return actor;
    }

    Random random_;
    Random jitter_;
    double jitterSize_;
};

} // namespace

/// With `TILTYARD_TEST_FULL=1` it checks 10,000 duels.
class MoveSetOracleTest : public QObject {
    Q_OBJECT

    static DuelLog simulated(Project project, double tickRate) {
        project.settings.tickRate = tickRate;
        DuelLog log;
        for (const Event& event : sim::simulate({project, pivotModels(), project.scenarios[0]}, {.reasons = false})) {
            DuelEvent entry{event.t};
            if (const auto* swing = event.as<SwingEvent>()) {
                entry.detail = swing->attack;
            } else if (const auto* end = event.as<SwingEndEvent>()) {
                entry.detail = keyOf(end->outcome);
            } else if (const auto* cue = event.as<CueEvent>()) {
                entry.detail = cue->name;
            } else if (const auto* hit = event.as<HitEvent>()) {
                entry.damage = hit->damage;
            } else if (const auto* block = event.as<BlockEvent>()) {
                entry.damage = block->damage;
            }
            log[{event.actor, event.kind()}].push_back(entry);
        }
        return log;
    }

    static QString describe(const DuelLog& log) {
        QStringList lines;
        for (const auto& [key, events] : log) {
            for (const DuelEvent& event : events) {
                lines << QString::asprintf("%.4f %s %s %s %.1f", event.t, key.first.c_str(), keyOf(key.second).data(),
                                           event.detail.c_str(), event.damage);
            }
        }
        lines.sort();
        return lines.join("; ");
    }

    /// Whether a millisecond more or less in the times, and 4 mm in the contacts, leave the outcome as it is.
    static bool isClear(std::uint64_t seed, const DuelLog& expected) {
        for (std::uint64_t variant = 1; variant <= 12; ++variant) {
            if (!agree(expected, referenceDuel(RandomDuel(seed, variant).project(), variant % 2 == 0 ? 0.004 : -0.004),
                       0.02)) {
                return false;
            }
        }
        return true;
    }

    /// The oracle starts a move up to two of its steps late, and in a chain of moves that adds up.
    static double oracleDriftOf(const DuelLog& log) {
        double drift = 0;
        for (const auto& [key, events] : log) {
            drift += key.second == EventKind::Swing ? 2e-4 * static_cast<double>(events.size()) : 0;
        }
        return drift;
    }

private slots:
    void everyClearDuelHasTheOraclesEventsAtEveryTickRate() {
        const int wanted = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 10000 : 200;
        std::map<EventKind, int> seen;
        QStringList wrong;
        std::uint64_t seed = 0;
        for (int checked = 0; checked < wanted; ++seed) {
            const Project project = RandomDuel(seed, 0).project();
            const DuelLog expected = referenceDuel(project, 0);
            if (!isClear(seed, expected)) {
                continue;
            }
            ++checked;
            for (const auto& [key, events] : expected) {
                seen[key.second] += static_cast<int>(events.size());
            }
            for (const double rate : {10.0, 20.0, 30.0, 60.0, 240.0}) {
                if (const DuelLog log = simulated(project, rate);
                    !agree(expected, log, 0.002 + oracleDriftOf(expected))) {
                    wrong << QStringLiteral("seed %1 at %2 Hz:\n%3\nnot\n%4")
                                 .arg(seed)
                                 .arg(rate)
                                 .arg(describe(log), describe(expected));
                    break;
                }
            }
        }
        qInfo("%d clear duels of %d, %d wrong", wanted, static_cast<int>(seed), static_cast<int>(wrong.size()));
        for (const EventKind kind : {EventKind::Swing, EventKind::Hit, EventKind::Block, EventKind::Parry,
                                     EventKind::Evade, EventKind::GuardBreak, EventKind::Cue}) {
            qInfo("%d %s", seen[kind], keyOf(kind).data());
            QVERIFY2(seen[kind] >= wanted / 100, keyOf(kind).data());
        }
        for (const QString& each : wrong.mid(0, 10)) {
            qInfo().noquote() << each;
        }
        QCOMPARE(wrong.size(), 0);
    }
};

TILTYARD_TEST(MoveSetOracleTest)
#include "MoveSetOracleTest.moc"
