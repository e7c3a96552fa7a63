#include "core/io/Armoury.h"
#include "core/io/Guesses.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Slot.h"
#include "tests/core/melee/oracle/BruteForce.h"
#include "tests/support/Files.h"
#include "tests/support/Near.h"
#include "tests/support/PivotRig.h"
#include "tests/support/Suites.h"

#include <algorithm>
#include <array>
#include <deque>
#include <set>

using namespace tiltyard;
using namespace tiltyard::test;

/// With `TILTYARD_TEST_FULL=1` it judges 10,000 cases, and prints the miss rates of both rules.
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

    void addCast(Character character, const ModelSet& models, const Weapon& weapon, std::vector<std::string> clips) {
        character.name = "cast";
        const OracleCast& cast =
            casts_.emplace_back(OracleCast{character, models, Rig(character, models), weapon, std::move(clips)});
        for (const std::string& clip : cast.attackClips) {
            clips_.emplace_back(&cast, clip);
        }
    }

    void addRealCast(const QString& file, const Weapon& weapon) {
        const std::string source = realAsset(file).toStdString();
        const Result<SharedModel> model = loadModel(source);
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
        addCast(guessCharacter(**model, source), models, weapon, clips);
    }

    OracleCase caseNumber(std::uint64_t seed) const {
        const auto& [cast, clip] = clips_[seed % clips_.size()];
        return makeOracleCase(*cast, clip, seed);
    }

    static void print(const char* what, const Misses& misses) {
        QString line = QStringLiteral("%1 (%2 cases), classic / swept:").arg(what).arg(misses.found);
        for (std::size_t i = 0; i < tickRates.size(); ++i) {
            line += QString::asprintf("  %g Hz %.1f%% / %.1f%%", tickRates[i], 100.0 * misses.classic[i] / misses.found,
                                      100.0 * misses.swept[i] / misses.found);
        }
        qInfo().noquote() << line;
    }

    std::deque<OracleCast> casts_;
    std::vector<std::pair<const OracleCast*, std::string>> clips_;

private slots:
    void initTestCase() {
        addCast(pivotProject().characters[0], pivotModels(), pivotProject().weapons[0], {"sweep", "chop"});
        const Weapon sword{.name = "sword", .bones = {{"base", {0, 0.15, 0}}, {"tip", {0, 1.05, 0}}}};
        std::set<std::string> clips;
        for (const Attack& attack : armoury().attacks) {
            clips.insert(attack.clip);
        }
        addCast(armoury().characters[0], loadModels(armoury()), sword, {clips.begin(), clips.end()});
        if (hasRealAssets()) {
            addRealCast("kaykit/characters/Knight.glb", sword);
            addRealCast("quaternius/knight/KnightCharacter.fbx", sword);
            addRealCast("quaternius/ual/AnimationLibrary_Godot_Standard.gltf", sword);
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
        for (int judged = 0; judged < wanted; ++seed) {
            const OracleCase trial = caseNumber(seed);
            const std::optional<OracleOutcome> truth = bruteForce(trial).outcome;
            if (!truth) {
                continue;
            }
            ++judged;
            ++seen[truth->blocked ? 1 : truth->wall ? 2 : truth->hit ? 0 : 3];
            Project project = projectOf(trial);
            Project classic = project;
            classic.settings.meleeRule = MeleeRule::Classic;

            // Classic plays every clip at rate 1, so only at that rate is it the same swing.
            const bool sameSwing =
                trial.attacker.attack.rate == 1 && (!trial.defenderArmed || trial.defender.attack.rate == 1);
            Misses& misses = truth->blocked             ? blocks
                             : truth->wall              ? walls
                             : trial.targetRadius < 0.1 ? thinTargets
                                                        : bodies;
            const auto kind = truth->blocked ? &OracleOutcome::blocked
                              : truth->wall  ? &OracleOutcome::wall
                                             : &OracleOutcome::hit;
            const bool counts = full() && sameSwing && *truth != OracleOutcome{};
            misses.found += counts ? 1 : 0;
            for (std::size_t i = 0; i < tickRates.size(); ++i) {
                const OracleOutcome outcome = outcomeOf(playCase(trial, project, tickRates[i]));
                if (outcome != *truth) {
                    wrong << QStringLiteral("seed %1 at %2 Hz").arg(seed).arg(tickRates[i]);
                }
                misses.swept[i] += counts && !(outcome.*kind) ? 1 : 0;
            }
            for (std::size_t i = 0; counts && i < tickRates.size(); ++i) {
                misses.classic[i] += outcomeOf(playCase(trial, classic, tickRates[i])).*kind ? 0 : 1;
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
            const OracleCase trial = caseNumber(seed);
            Project project = projectOf(trial);
            const double tickRate = tickRates[seed % tickRates.size()];
            const std::vector<Event> events = playCase(trial, project, tickRate, true);
            const Reason& reason = events.back().reason;
            const auto measure = std::ranges::find(reason.marks, Mark::Role::Measure, &Mark::role);
            if (render(reason.sentence).starts_with("Missed defender by") && measure != reason.marks.end()) {
                COMPARE_NEAR(glm::distance(measure->from, measure->to), bruteForce(trial).leastBodyGap, 0.005);
                ++measured;
            }
            if (reason.suggestion) {
                Slot(project).find(reason.suggestion->field)->number() = reason.suggestion->value;
                QVERIFY2(outcomeOf(playCase(trial, project, tickRate)) != outcomeOf(events),
                         qPrintable(QString::number(seed) + ": " + render(reason.suggestion->sentence).c_str()));
                ++suggestions;
            }
        }
        QVERIFY(suggestions > wanted / 2);
    }
};

TILTYARD_TEST(OracleTest)
#include "OracleTest.moc"
