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

    void addCharacter(Character character, const ModelSet& models, const Weapon& weapon,
                      std::vector<std::string> clips) {
        character.name = "cast";
        const OracleSubject& subject =
            subjects_.emplace_back(OracleSubject{character, models, Rig(character, models), weapon, std::move(clips)});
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
        addCharacter(io::guessCharacter(**model, source), models, weapon, clips);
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

    std::deque<OracleSubject> subjects_;
    std::vector<std::pair<const OracleSubject*, std::string>> clips_;

private slots:
    void initTestCase() {
        addCharacter(pivotProject().characters[0], pivotModels(), pivotProject().weapons[0], {"sweep", "chop"});
        const Weapon sword{.name = "sword", .bones = {{"base", {0, 0.15, 0}}, {"tip", {0, 1.05, 0}}}};
        std::set<std::string> clips;
        for (const Attack& attack : io::armoury().attacks) {
            clips.insert(attack.clip);
        }
        addCharacter(io::armoury().characters[0], io::loadModels(io::armoury()), sword, {clips.begin(), clips.end()});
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
        std::array<int, 4> seen{};
        QStringList wrong;
        std::uint64_t seed = 0;
        for (int checked = 0; checked < wanted; ++seed) {
            const OracleCase testCase = caseNumber(seed);
            const std::optional<OracleOutcome> expected = bruteForce(testCase).outcome;
            if (!expected) {
                continue;
            }
            ++checked;
            ++seen[expected->blocked ? 1 : expected->wall ? 2 : expected->hit ? 0 : 3];
            Project project = projectOf(testCase);
            Project classic = project;
            classic.settings.meleeRule = MeleeRule::Classic;

            // Classic plays every clip at rate 1, so only at that rate is it the same swing.
            const bool sameSwing =
                testCase.attacker.attack.rate == 1 && (!testCase.defenderArmed || testCase.defender.attack.rate == 1);
            Misses& misses = expected->blocked             ? blocks
                             : expected->wall              ? walls
                             : testCase.targetRadius < 0.1 ? thinTargets
                                                           : bodies;
            const auto kind = expected->blocked ? &OracleOutcome::blocked
                              : expected->wall  ? &OracleOutcome::wall
                                                : &OracleOutcome::hit;
            const bool counts = full() && sameSwing && *expected != OracleOutcome{};
            misses.found += counts ? 1 : 0;
            for (std::size_t i = 0; i < tickRates.size(); ++i) {
                const OracleOutcome outcome = outcomeOf(runCase(testCase, project, tickRates[i]));
                if (outcome != *expected) {
                    wrong << QStringLiteral("seed %1 at %2 Hz").arg(seed).arg(tickRates[i]);
                }
                misses.swept[i] += counts && !(outcome.*kind) ? 1 : 0;
            }
            for (std::size_t i = 0; counts && i < tickRates.size(); ++i) {
                misses.classic[i] += outcomeOf(runCase(testCase, classic, tickRates[i])).*kind ? 0 : 1;
            }
        }
        if (full()) {
            qInfo("%d clear cases of %d on %d clips: %d hits, %d blocks, %d walls, %d misses", wanted,
                  static_cast<int>(seed), static_cast<int>(clips_.size()), seen[0], seen[1], seen[2], seen[3]);
            print("hits on a body", bodies);
            print("hits on a 4 cm post", thinTargets);
            print("blocks", blocks);
            print("walls", walls);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(", ")));
        QVERIFY(std::ranges::min(seen) > wanted / 12);
    }

    void aStatedMissIsTheOraclesAndItsSuggestionWorks() {
        const int wanted = full() ? 500 : 40;
        int measured = 0;
        int suggestions = 0;
        for (std::uint64_t seed = 1000000; measured < wanted; ++seed) {
            const OracleCase testCase = caseNumber(seed);
            Project project = projectOf(testCase);
            const double tickRate = tickRates[seed % tickRates.size()];
            const std::vector<Event> events = runCase(testCase, project, tickRate, true);
            const Reason& reason = events.back().reason;
            const auto measure = std::ranges::find(reason.debugShapes, DebugShape::Role::Measure, &DebugShape::role);
            if (toString(reason.sentence).starts_with("Missed defender by") && measure != reason.debugShapes.end()) {
                COMPARE_NEAR(glm::distance(measure->from, measure->to), bruteForce(testCase).minBodyDistance, 0.005);
                ++measured;
            }
            if (reason.suggestion) {
                ValueRef(project).find(reason.suggestion->field)->number() = reason.suggestion->value;
                QVERIFY2(outcomeOf(runCase(testCase, project, tickRate)) != outcomeOf(events),
                         qPrintable(QString::number(seed) + ": " + toString(reason.suggestion->sentence).c_str()));
                ++suggestions;
            }
        }
        QVERIFY(suggestions > wanted / 2);
    }
};

TILTYARD_TEST(OracleTest)
#include "OracleTest.moc"
