#include "core/geometry/Random.h"
#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "core/model/ValueRef.h"
#include "tests/core/melee/oracle/BruteForce.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

using namespace tiltyard;
using namespace tiltyard::test;

/// With `TILTYARD_TEST_FULL=1` it checks 10,000 cases, and prints the miss rates of both rules.
class OracleTest : public QObject {
    Q_OBJECT

    static constexpr std::array<double, 5> tickRates{10, 20, 30, 60, 240};

    /// Of the contacts of one kind that the oracle found, how many a rule did not, at each tick rate.
    struct Misses {
        int found = 0;
        std::array<int, tickRates.size()> classic{};
        std::array<int, tickRates.size()> swept{};
    };

    static bool full() { return qEnvironmentVariableIsSet("TILTYARD_TEST_FULL"); }

    /// Capsules on up to five joints that are spread over the skeleton, in order of falling damage.
    static std::vector<HurtZone> hurtZonesOn(const Skeleton& skeleton) {
        std::vector<HurtZone> zones;
        for (int joint = skeleton.size() - 1; joint > 0; joint -= 1 + skeleton.size() / 5) {
            const auto count = static_cast<double>(zones.size());
            zones.push_back({"zone " + std::to_string(joint),
                             skeleton[joint].name,
                             {0, 0, 0.05},
                             {0, 0.3, 0},
                             0.08 + 0.03 * count,
                             2 - 0.3 * count});
        }
        return zones;
    }

    void addCharacter(Character character, const ModelSet& models, const Weapon& weapon,
                      std::vector<std::string> attackClips, std::vector<std::string> guardClips) {
        character.name = "cast";
        character.locomotion.reset();
        const Rig rig(character, models);
        const OracleSubject& subject =
            subjects_.emplace_back(OracleSubject{character, models, rig, weapon, std::move(attackClips),
                                                 std::move(guardClips), hurtZonesOn(rig.skeleton())});
        for (const std::string& clip : subject.attackClips) {
            clips_.emplace_back(&subject, clip);
        }
    }

    void addRealCharacter(const QString& file, const Weapon& weapon) {
        const std::string source = realAsset(file).toStdString();
        const Result<SharedModel> model = io::loadModel(source);
        QVERIFY(model);
        ModelSet models;
        models.set(source, model);
        std::vector<std::string> clips;
        for (const Clip& clip : (*model)->clips) {
            if (clip.duration > 0 && QString::fromStdString(clip.name).contains("attack", Qt::CaseInsensitive)) {
                clips.push_back(clip.name);
            }
        }
        QVERIFY(!clips.empty());
        addCharacter(io::guessCharacter(**model, source), models, weapon, clips, clips);
    }

    OracleCase caseNumber(std::uint64_t seed) const {
        const auto& [subject, clip] = clips_[seed % clips_.size()];
        return makeOracleCase(*subject, clip, seed);
    }

    static void print(const char* what, const Misses& misses) {
        QString line = QStringLiteral("%1 (%2 cases), classic / swept:").arg(what).arg(misses.found);
        for (std::size_t i = 0; i < tickRates.size(); ++i) {
            line += QString::asprintf("  %g Hz %.1f%% / %.1f%%", tickRates[i], 100.0 * misses.classic[i] / misses.found,
                                      100.0 * misses.swept[i] / misses.found);
        }
        qInfo().noquote() << line;
    }

    static bool has(const OracleOutcome& outcome, EventKind kind, std::string_view striker = "attacker") {
        return std::ranges::any_of(
            outcome, [&](const OracleContact& contact) { return contact.kind == kind && contact.striker == striker; });
    }

    static QString describe(const OracleOutcome& outcome) {
        QStringList parts;
        for (const OracleContact& contact : outcome) {
            parts << QString::fromStdString(contact.striker + " " + std::string(keyOf(contact.kind)) + " " +
                                            contact.zone);
        }
        return "[" + parts.join(", ") + "]";
    }

    /// Which of the things that the cases must cover this one shows.
    static std::map<std::string, bool> coverageOf(const OracleCase& testCase, const OracleOutcome& outcome) {
        const auto& [attacker, defender] = testCase.fighters;
        const bool hit = has(outcome, EventKind::Hit);
        const bool blocked = has(outcome, EventKind::Block);
        const bool wall = has(outcome, EventKind::Wall);
        const bool contact = hit || blocked || wall;
        return {{"hits", hit},
                {"blocks", blocked},
                {"walls", wall},
                {"misses", outcome.empty()},
                {"hits on a hurt zone", hit && testCase.hasHurtZones},
                {"blocks by a raised guard", blocked && defender.guard},
                {"contacts with root motion", contact && attacker.attack->rootMotion == RootMotion::Move},
                {"contacts with phase rates", contact && attacker.attack->windUpRate != attacker.attack->strikeRate},
                {"contacts with two weapons", contact && attacker.hands.size() == 2},
                {"moving walls", wall && testCase.wall->moves()},
                {"mutual blocks", blocked && has(outcome, EventKind::Block, "defender")},
                {"hits by the defender", has(outcome, EventKind::Hit, "defender")}};
    }

    std::deque<OracleSubject> subjects_;
    std::vector<std::pair<const OracleSubject*, std::string>> clips_;

private slots:
    void initTestCase() {
        addCharacter(pivotProject().characters[0], pivotModels(), pivotProject().weapons[0], {"sweep", "chop", "lunge"},
                     {"upright"});
        const Weapon sword{.name = "sword", .bones = {{"base", {0, 0.15, 0}}, {"tip", {0, 1.05, 0}}}};
        std::set<std::string> clips;
        for (const Attack& attack : io::armoury().attacks) {
            clips.insert(attack.clip);
        }
        std::set<std::string> guardClips;
        for (const Guard& guard : io::armoury().guards) {
            guardClips.insert(guard.clip);
        }
        addCharacter(io::armoury().characters[0], io::loadModels(io::armoury()), sword, {clips.begin(), clips.end()},
                     {guardClips.begin(), guardClips.end()});
        if (hasRealAssets()) {
            addRealCharacter("kaykit/characters/Knight.glb", sword);
            addRealCharacter("quaternius/knight/KnightCharacter.fbx", sword);
            addRealCharacter("quaternius/ual/AnimationLibrary_Godot_Standard.gltf", sword);
        }
    }

    void everyClearCaseHasTheOraclesOutcomeAtEveryTickRate() {
        const int wanted = full() ? 10000 : 300;
        Misses bodies;
        Misses thinTargets;
        Misses blocks;
        Misses walls;
        std::map<std::string, int> seen;
        QStringList wrong;
        std::uint64_t seed = 0;
        for (int checked = 0; checked < wanted; ++seed) {
            const OracleCase testCase = caseNumber(seed);
            const std::optional<OracleOutcome> expected = bruteForce(testCase).outcome;
            if (!expected) {
                continue;
            }
            ++checked;
            for (const auto& [what, shown] : coverageOf(testCase, *expected)) {
                seen[what] += shown ? 1 : 0;
            }
            const Project project = projectOf(testCase);
            Project classic = project;
            classic.settings.meleeRule = MeleeRule::Classic;

            // Classic plays every clip at rate 1, so only at that rate is it the same swing.
            const bool sameSwing = std::ranges::all_of(
                testCase.fighters, [](const OracleFighter& each) { return !each.attack || each.attack->rate == 1; });
            const EventKind kind = has(*expected, EventKind::Block)  ? EventKind::Block
                                   : has(*expected, EventKind::Wall) ? EventKind::Wall
                                                                     : EventKind::Hit;
            const bool thin = testCase.fighters[1].radius < 0.1 && !testCase.hasHurtZones;
            Misses& misses = kind == EventKind::Block  ? blocks
                             : kind == EventKind::Wall ? walls
                             : thin                    ? thinTargets
                                                       : bodies;
            const bool counts = full() && sameSwing && has(*expected, kind);
            misses.found += counts ? 1 : 0;
            for (std::size_t i = 0; i < tickRates.size(); ++i) {
                const OracleOutcome outcome = outcomeOf(runCase(testCase, project, tickRates[i]));
                if (outcome != *expected) {
                    wrong << QStringLiteral("seed %1 at %2 Hz: %3, not %4")
                                 .arg(seed)
                                 .arg(tickRates[i])
                                 .arg(describe(outcome), describe(*expected));
                }
                misses.swept[i] += counts && !has(outcome, kind) ? 1 : 0;
                misses.classic[i] += counts && !has(outcomeOf(runCase(testCase, classic, tickRates[i])), kind) ? 1 : 0;
            }
        }
        if (full()) {
            qInfo("%d clear cases of %d on %d clips", wanted, static_cast<int>(seed), static_cast<int>(clips_.size()));
            for (const auto& [what, count] : seen) {
                qInfo("%d %s", count, what.c_str());
            }
            print("hits on a body", bodies);
            print("hits on a 4 cm post", thinTargets);
            print("blocks", blocks);
            print("walls", walls);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join('\n')));
        for (const auto& [what, count] : seen) {
            QVERIFY2(count >= wanted / 100, what.c_str());
        }
    }

    void aShapedSwingHasTheOraclesOutcomeAtEveryTickRate() {
        const int wanted = full() ? 1000 : 25;
        int contacts = 0;
        std::uint64_t seed = 2000000;
        for (int checked = 0; checked < wanted; ++seed) {
            OracleCase testCase = caseNumber(seed);
            Random random(seed, "shape");
            const auto upTo = [&](double most) { return random.between(-most, most); };
            Attack& attack = *testCase.fighters[0].attack;
            attack.aim = {upTo(30), upTo(30)};
            attack.corrections = {
                {attack.windows->front().from, {upTo(0.2), upTo(0.2), upTo(0.2)}, {upTo(30), upTo(30), upTo(30)}}};
            const std::optional<OracleOutcome> expected = bruteForce(testCase).outcome;
            if (!expected) {
                continue;
            }
            ++checked;
            contacts += expected->empty() ? 0 : 1;
            for (const double tickRate : tickRates) {
                const OracleOutcome outcome = outcomeOf(runCase(testCase, projectOf(testCase), tickRate));
                QVERIFY2(outcome == *expected, qPrintable(QStringLiteral("seed %1 at %2 Hz").arg(seed).arg(tickRate)));
            }
        }
        QVERIFY(contacts > wanted / 4);
    }

    void aStatedMissIsTheOraclesAndItsSuggestionWorks() {
        const int wanted = full() ? 500 : 40;
        int measured = 0;
        int suggestions = 0;
        for (std::uint64_t seed = 1000000; measured < wanted || suggestions <= wanted / 2; ++seed) {
            QVERIFY(seed < 1000000U + 30U * static_cast<unsigned>(wanted));
            const OracleCase testCase = caseNumber(seed);
            Project project = projectOf(testCase);
            const double tickRate = tickRates[seed % tickRates.size()];
            const std::vector<Event> events = runCase(testCase, project, tickRate, true);
            const auto end = std::ranges::find_if(events, [](const Event& event) {
                return event.kind() == EventKind::SwingEnd && event.actor == "attacker";
            });
            QVERIFY(end != events.end());
            const Reason& reason = end->reason;

            // The oracle does not follow a defender whose own swing is stopped.
            if (has(outcomeOf(events), EventKind::Block, "defender") ||
                has(outcomeOf(events), EventKind::Wall, "defender")) {
                continue;
            }
            const auto measure = std::ranges::find(reason.debugShapes, DebugShape::Role::Measure, &DebugShape::role);
            if (toString(reason.sentence).starts_with("Missed defender") && measure != reason.debugShapes.end()) {
                COMPARE_NEAR(glm::distance(measure->from, measure->to), bruteForce(testCase).minBodyDistance, 0.005);
                ++measured;
            }
            if (reason.suggestion && !toString(reason.suggestion->sentence).starts_with("Try ")) {
                ValueRef(project).find(reason.suggestion->field)->number() = reason.suggestion->value;
                QVERIFY2(outcomeOf(runCase(testCase, project, tickRate)) != outcomeOf(events),
                         qPrintable(QString::number(seed) + ": " + toString(reason.suggestion->sentence).c_str()));
                ++suggestions;
            }
        }
    }
};

TILTYARD_TEST(OracleTest)
#include "OracleTest.moc"
