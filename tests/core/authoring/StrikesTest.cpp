#include "core/authoring/attacks/Strikes.h"

#include "core/animation/Model.h"
#include "core/authoring/attacks/CutTake.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace tiltyard;
using namespace tiltyard::authoring;
using namespace tiltyard::test;

class StrikesTest : public QObject {
    Q_OBJECT

    /// The armoury, whose mannequin also has the clip `take`.
    struct Take {
        Project project = io::armoury();
        ModelSet models = io::loadModels(project);
        std::vector<double> strikes; ///< The middles of the windows that the armoury gives those attacks.

        ResolvedLoadout loadout() const { return {project, models, {"mannequin", "sword"}}; }
    };

    /// The attacks one after another with `pause` between them, while the performer drifts and turns steadily.
    static Take takeOf(const std::vector<std::string>& attacks, double pause, double speed = 0, double turnRate = 0) {
        Take take;
        Model model = *take.models.find("builtin:mannequin");
        Clip joined{"take", 0, std::vector<Track>(model.skeleton.joints.size())};
        const auto hips = static_cast<std::size_t>(model.skeleton.find("hips"));
        int frame = 0;
        for (const std::string& name : attacks) {
            const Attack& attack = *take.project.attacks.find(name);
            const Clip& clip = *model.findClip(attack.clip);
            take.strikes.push_back(frame / 30.0 + (attack.windows->front().from + attack.windows->front().to) / 2);
            for (int own = 0; own < 30 * (clip.duration + pause); ++own, ++frame) {
                joined.duration = frame / 30.0;
                Pose pose = poseOf(model.skeleton, clip, own / 30.0);
                const Quat turn = yawRotation(turnRate * joined.duration);
                pose[hips] = {turn * pose[hips].position + Vec3(speed * joined.duration, 0, 0),
                              turn * pose[hips].rotation};
                for (std::size_t joint = 0; joint < pose.size(); ++joint) {
                    Track& track = joined.tracks[joint];
                    track.rotation.times.push_back(joined.duration);
                    track.rotation.values.push_back(pose[joint].rotation);
                }
                joined.tracks[hips].position.times.push_back(joined.duration);
                joined.tracks[hips].position.values.push_back(pose[hips].position);
            }
        }
        model.clips.push_back(joined);
        take.models.set("builtin:mannequin", SharedModel(std::make_shared<const Model>(std::move(model))));
        return take;
    }

    static void compareWithStrikes(const std::vector<HitWindow>& windows, const std::vector<double>& strikes) {
        QString found;
        for (const HitWindow& window : windows) {
            found += QString(" %1-%2").arg(window.from).arg(window.to);
        }
        QVERIFY2(windows.size() == strikes.size(), qPrintable(found));
        for (std::size_t i = 0; i < strikes.size(); ++i) {
            QVERIFY2(windows[i].from < strikes[i] && strikes[i] < windows[i].to &&
                         windows[i].to - windows[i].from < 0.6,
                     qPrintable(QString::number(strikes[i]) + " in" + found));
        }
    }

private slots:
    void everyStrikeOfACombinationGetsAWindow() {
        const Take take = takeOf({"slash", "backhand", "chop"}, 0);
        compareWithStrikes(suggestWindows(take.loadout(), {.clip = "take"}), take.strikes);
        compareWithStrikes(suggestWindows(take.loadout(), {.clip = "take", .mirror = true}), take.strikes);
        compareWithStrikes(suggestWindows(take.loadout(), {.clip = "take", .trimFrom = take.strikes[0] + 0.4}),
                           {take.strikes[1], take.strikes[2]});
    }

    void aThrustCountsAmongFasterCuts() {
        const Take take = takeOf({"cleave", "short thrust", "overhead", "lunge"}, 0);
        compareWithStrikes(suggestWindows(take.loadout(), {.clip = "take"}), take.strikes);
    }

    void aPerformerMayWalkAndTurnThroughALongTake() {
        std::vector<std::string> attacks;
        for (int round = 0; round < 6; ++round) {
            attacks.insert(attacks.end(), {"slash", "chop", "back cleave", "rising cut"});
        }
        const Take take = takeOf(attacks, 0.7, 0.2, 20);
        compareWithStrikes(suggestWindows(take.loadout(), {.clip = "take"}), take.strikes);
    }

    void eachAttackCutFromATakeHitsOnceFromWhereTheFighterStands() {
        Take take = takeOf({"slash", "chop", "backhand", "cleave"}, 0.5, 0.3);
        Project& project = take.project;
        const std::vector<std::string> names = cutTakeIntoAttacks(project, take.loadout(), "take");
        QVERIFY((names == std::vector<std::string>{"take 1", "take 2", "take 3", "take 4"}));
        project.solids.add({.name = "floor", .shape = BoxShape{{60, 1, 60}}, .position = {0, -0.5, 0}});
        for (std::size_t i = 0; i < names.size(); ++i) {
            const Attack& attack = *project.attacks.find(names[i]);
            compareWithStrikes(*attack.windows, {take.strikes[i]});
            QVERIFY(attack.trimFrom < attack.windows->front().from);
            QVERIFY(attack.windows->front().to < *attack.trimTo);
            QVERIFY(*attack.trimTo - attack.trimFrom < 1.7);
            project.tables.edit(*project.tables.indexOf("sword")).attacks = {{.attack = names[i]}};
            const Scenario scenario{
                .duration = 2,
                .actors = {{.name = "red", .character = "mannequin", .weapon = "sword", .script = {{.attack = true}}},
                           {.name = "post", .kind = ActorKind::Dummy, .position = {0.2, 0, 1.2}}}};
            QCOMPARE(std::ranges::count(sim::simulate({project, take.models, scenario}), EventKind::Hit, &Event::kind),
                     1);
        }
    }

    /// The performer turns a quarter to the left, and then makes three cuts, whose tips pass in front at these times.
    void aRealCaptureIsCutIntoAttacksThatHitWhatIsAhead() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project = io::armoury();
        project.characters.edit(0).clipSources = {realAsset("rigs/cmu/02_09.bvh").toStdString()};
        project.solids.add({.name = "floor", .shape = BoxShape{{60, 1, 60}}, .position = {0, -0.5, 0}});
        const ModelSet models = io::loadModels(project);
        const std::vector<std::string> names =
            cutTakeIntoAttacks(project, {project, models, {"mannequin", "sword"}}, "02_09");
        const std::vector<double> cuts{2.15, 4.2, 6.4};
        QCOMPARE(names.size(), cuts.size());
        for (std::size_t i = 0; i < names.size(); ++i) {
            const HitWindow window = project.attacks.find(names[i])->windows->front();
            QVERIFY(window.from < cuts[i] && cuts[i] < window.to);
            project.tables.edit(*project.tables.indexOf("sword")).attacks = {{.attack = names[i]}};
            const Scenario scenario{
                .duration = 2.5,
                .actors = {{.name = "red", .character = "mannequin", .weapon = "sword", .script = {{.attack = true}}},
                           {.name = "post", .kind = ActorKind::Dummy, .position = {0, 0, 1.1}, .height = 2}}};
            QCOMPARE(std::ranges::count(sim::simulate({project, models, scenario}), EventKind::Hit, &Event::kind), 1);
        }
    }

    void aClipWithNoStrikeGivesNothing() {
        Take take;
        for (const char* clip : {"idle", "no such clip"}) {
            QVERIFY(cutTakeIntoAttacks(take.project, take.loadout(), clip).empty());
        }
    }
};

TILTYARD_TEST(StrikesTest)
#include "StrikesTest.moc"
