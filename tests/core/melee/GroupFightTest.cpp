#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <map>

using namespace tiltyard;
using namespace tiltyard::test;

/// Many fighters at once, with the built-in armoury.
class GroupFightTest : public QObject {
    Q_OBJECT

    static MeleeFixture armouryFixture(double duration) {
        MeleeFixture fixture{.project = io::armoury(), .models = io::loadModels(io::armoury()), .duration = duration};
        fixture.project.solids = pivotProject().solids;
        return fixture;
    }

    /// Five fighters in a ring, who stand still and attack and guard at random times.
    static std::vector<Actor> ringOfFighters(std::uint64_t seed) {
        const std::vector<std::pair<std::string, std::string>> loadouts{
            {"sword", ""}, {"dagger", "dagger"}, {"hammer", ""}, {"mace", "shield"}, {"great axe", ""}};
        Random random(seed);
        std::vector<Actor> actors;
        for (int i = 0; i < 5; ++i) {
            const auto& [weapon, offhand] = loadouts[random.below(loadouts.size())];
            Actor actor{.name = std::string(1, static_cast<char>('a' + i)),
                        .weapon = weapon,
                        .offhand = offhand,
                        .stance = io::armoury().stances[random.below(3)].name,
                        .position = facing(72 * i) * random.between(0.9, 1.2),
                        .yaw = 72 * i + random.between(130, 230),
                        .health = 60};
            for (int step = 0; step < 6; ++step) {
                // Round times, so that many things happen at once.
                actor.script.push_back({.at = static_cast<double>(random.below(40)) / 10,
                                        .block = random.chance(0.3),
                                        .attack = random.chance(0.8)});
            }
            actors.push_back(actor);
        }
        return actors;
    }

    /// What each actor did, in order, and when.
    static std::map<std::string, std::vector<std::pair<QString, double>>>
    eventsByActor(const std::vector<Event>& events, bool renamed) {
        const auto original = [&](std::string_view name) {
            return renamed && !name.empty() ? std::string(1, static_cast<char>('a' + 'e' - name[0]))
                                            : std::string(name);
        };
        std::map<std::string, std::vector<std::pair<QString, double>>> byActor;
        for (const Event& event : events) {
            const QString what =
                summariseEvents({event}).section(' ', 1, 1) + QString::fromStdString(original(targetOf(event)));
            byActor[original(event.actor)].emplace_back(what, event.t);
        }
        for (auto& [name, own] : byActor) {
            std::ranges::sort(own);
        }
        return byActor;
    }

    static QString differenceBetween(const std::vector<Event>& first, const std::vector<Event>& second, bool renamed) {
        const auto sameEvent = [](const auto& a, const auto& b) {
            return a.first == b.first && absoluteError(a.second, b.second) < 1e-6;
        };
        const auto sameEvents = [&](const auto& a, const auto& b) {
            return std::ranges::equal(a.second, b.second, sameEvent);
        };
        return std::ranges::equal(eventsByActor(first, false), eventsByActor(second, renamed), sameEvents)
                   ? QString()
                   : summariseEvents(first) + "\n" + summariseEvents(second);
    }

    static Actor bot(std::string name, double z, double aggression) {
        return {.name = std::move(name),
                .weapon = "sword",
                .position = {0, 0, z},
                .behaviour = Behaviour::Bot,
                .aggression = aggression};
    }

private slots:
    void namesAndOrderChangeNothing() {
        const MeleeFixture fixture = armouryFixture(5);
        std::size_t contacts = 0;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            std::vector<Actor> actors = ringOfFighters(seed);
            const std::vector<Event> events = fixture.run(actors);
            contacts += eventsOfKind(events, EventKind::Hit).size() + eventsOfKind(events, EventKind::Block).size();
            std::ranges::rotate(actors, actors.begin() + 2);
            for (Actor& actor : actors) {
                actor.name[0] = static_cast<char>('a' + 'e' - actor.name[0]);
            }
            QCOMPARE(differenceBetween(events, fixture.run(actors), true), QString());
        }
        QVERIFY(contacts > 150);
    }

    void theTickRateChangesNothing() {
        MeleeFixture fixture = armouryFixture(5);
        for (std::uint64_t seed = 0; seed < 15; ++seed) {
            fixture.project.settings.tickRate = 240;
            const std::vector<Event> events = fixture.run(ringOfFighters(seed));
            for (const double rate : {10, 37}) {
                fixture.project.settings.tickRate = rate;
                QCOMPARE(differenceBetween(events, fixture.run(ringOfFighters(seed)), false), QString());
            }
        }
    }

    void aBotClosesInAndKills() {
        const auto events = armouryFixture(20).run({bot("bot", -8, 1), dummyAt("post", {3, 0, 0})});
        QCOMPARE(eventsOfKind(events, EventKind::Death).size(), 1U);
        QVERIFY(eventsOfKind(events, EventKind::Hit).size() * 4 > eventsOfKind(events, EventKind::Swing).size() * 3);
    }

    void aBotIgnoresItsTeamAndWhatAWallHides() {
        MeleeFixture fixture = armouryFixture(5);
        std::vector actors{bot("bot", -3, 1), dummyAt("post", Vec3(0))};
        actors[0].team = actors[1].team = "reds";
        QCOMPARE(summariseEvents(fixture.run(actors)), "");
        actors[1].team.clear();
        fixture.addWall({1, 3, 0.1}, {0, 1.5, -0.6});
        QCOMPARE(summariseEvents(fixture.run(actors)), "");
    }

    void aBotOfNoAggressionOnlyGuards() {
        MeleeFixture fixture = armouryFixture(12);
        fixture.project.settings.idleWeaponsBlock = false;
        const Actor attacker{.name = "drill", .weapon = "sword", .behaviour = Behaviour::RepeatAttack, .interval = 1.5};
        Actor guard = bot("guard", 1.6, 0);
        guard.health = 1e6;
        guard.reactionTime = 0.05;
        const auto events = fixture.run({attacker, guard});
        QCOMPARE(eventsOfKind(events, EventKind::Swing).size(), 8U);
        COMPARE_NEAR(eventsOfKind(events, EventKind::Swing).back().t, 10.5, 1e-9);
        QVERIFY(eventsOfKind(events, EventKind::Block).size() >= 6);
    }
};

TILTYARD_TEST(GroupFightTest)
#include "GroupFightTest.moc"
