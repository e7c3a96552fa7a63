#include "core/authoring/posing/KeyedMoves.h"
#include "core/checks/CheckProject.h"
#include "core/exchange/Export.h"
#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/model/Defaults.h"
#include "core/model/Names.h"
#include "core/posing/Capture.h"
#include "core/posing/KeyedModels.h"
#include "core/runtime/Bundle.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class KeyedClipsTest : public QObject {
    Q_OBJECT

    /// The blade is raised at 0.4 s, level at 0.6 s and low at 0.7 s. A fighter swings it at a dummy at once.
    static Project overheadProject() {
        return test::sceneWith(
            test::wideFloor, "",
            R"({"name": "a", "kind": "fighter", "weapon": "stick", "script": [{"at": 0, "attack": true}]},
               {"name": "b", "kind": "dummy", "position": [-0.15, 0, 1.1]})",
            1.5,
            R"("keyedClips": [{"name": "down", "keys": [
                 {"at": 0},
                 {"at": 0.4, "rightHand": [-0.2, 1.85, 0.1], "rightBlade": [0, 1, 0], "rightEdge": [0, 0, 1]},
                 {"at": 0.6, "rightHand": [-0.15, 1.4, 0.5], "rightBlade": [0, 0, 1]},
                 {"at": 0.7, "rightHand": [-0.15, 1.1, 0.4], "rightBlade": [0, -1, 1], "rightEdge": [0, -1, -1]},
                 {"at": 1.2}]}],
               "attacks": [{"name": "strike", "clip": "down", "windows": [{"from": 0.4, "to": 0.7}]}],
               "tables": [{"name": "t", "attacks": [{"attack": "strike"}]}],
               "weapons": [{"name": "stick", "table": "t", "bones": [{"name": "base", "position": [0, 0.1, 0]},
                                                                     {"name": "tip", "position": [0, 0.9, 0]}]}])");
    }

    static Transform socketAt(const Rig& rig, const std::string& clip, double time) {
        const Layer layer{rig.clip(clip), time};
        return rig.socket({&layer, 1}, Hand::Right);
    }

    /// Of the hand, a tip and the feet, over the frames of the first clip.
    static double widestGap(const Rig& rig, const std::string& a, const std::string& b) {
        double gap = 0;
        for (int frame = 0; frame <= 30 * rig.clip(a)->duration; ++frame) {
            const double time = frame / 30.0;
            for (const Vec3& point : {Vec3(0), Vec3(0, 0.9, 0)}) {
                gap = std::max(gap, glm::distance(socketAt(rig, a, time) * point, socketAt(rig, b, time) * point));
            }
            const Layer first{rig.clip(a), time};
            const Layer second{rig.clip(b), time};
            for (const char* name : {"foot.l", "foot.r", "head"}) {
                const int joint = rig.skeleton().find(name);
                gap = std::max(gap, glm::distance(rig.joint({&first, 1}, joint).position,
                                                  rig.joint({&second, 1}, joint).position));
            }
        }
        return gap;
    }

    static Rig mannequinWith(KeyedClip keys) {
        keys.name = "copy";
        return {mannequin(), io::loadModels({.keyedClips = {keys}})};
    }

    static std::vector<Problem> problemsOf(const Project& project, std::string_view check) {
        std::vector<Problem> problems = checks::checkProject(project, io::loadModels(project));
        std::erase_if(problems, [check](const Problem& problem) { return problem.check != check; });
        return problems;
    }

    static Character characterFrom(const QString& asset) {
        const std::string source = test::realAsset(asset).toStdString();
        return io::guessCharacter(**io::loadModel(source), source);
    }

private slots:
    void aKeyedClipStrikesInTheSimulation() {
        const Project project = overheadProject();
        const Rig rig(mannequin(), io::loadModels(project));
        COMPARE_NEAR(socketAt(rig, "down", 0.6).position, Vec3(-0.15, 1.4 - 0.055, 0.5), 0.001);
        QCOMPARE(std::ranges::count(rig.clipNames(), "down"), 1);
        const std::vector<Event> hits = test::ScenarioRun(project).eventsOf(EventKind::Hit);
        QCOMPARE(hits.size(), 1U);
        QVERIFY(hits[0].t > 0.45 && hits[0].t < 0.6);
    }

    void anEditReachesAWorldThatIsBuiltOnTheLastOne() {
        Project project = overheadProject();
        const auto before = test::firstWorldDefOf(project);
        for (KeyPose& key : project.keyedClips.edit(0).keys) {
            key.spin = 180;
        }
        int hits = 0;
        sim::run(*test::firstWorldDefOf(project, before.get()), [&](const sim::World&, std::span<const Event> events) {
            hits += static_cast<int>(std::ranges::count(events, EventKind::Hit, &Event::kind));
            return true;
        });
        QCOMPARE(hits, 0);
    }

    void anUnchangedClipIsNotBakedAgain() {
        Project project = overheadProject();
        const ModelSet models = io::loadModels(project);
        project.keyedClips.edit(0).note = "heavy";
        QVERIFY(io::loadModels(project) == models);
        QVERIFY(posing::withKeyedClips(models, {}) == io::loadModels({}));
    }

    void aRenameReachesAttacksGuardsAndAliases() {
        Project project = overheadProject();
        project.guards = {{.name = "high", .clip = "down"}, {.name = "front", .clip = "guardFront"}};
        project.characters.add({.name = "c", .clips = {{"slash", "down"}}});
        rename(project, Path("keyedClips") / 0, "split");
        QCOMPARE(project.attacks[0].clip, "split");
        QCOMPARE(project.guards[0].clip, "split");
        QCOMPARE(project.guards[1].clip, "guardFront");
        const Rig rig(project.characters[0], io::loadModels(project));
        QCOMPARE(rig.clip("slash"), rig.clip("split"));
        QVERIFY(rig.clip("split") != nullptr && rig.clip("down") == nullptr);
    }

    void badKeysAreReported() {
        Project project = overheadProject();
        QVERIFY(problemsOf(project, "bad-keys").empty());
        project.keyedClips.edit(0).keys.push_back({.at = 0.4});
        const std::vector<Problem> twice = problemsOf(project, "bad-keys");
        QCOMPARE(twice.size(), 1U);
        twice[0].fix->apply(project);
        QVERIFY(project == overheadProject());

        project.keyedClips.edit(0).keys.back().at = 1e12;
        QCOMPARE(problemsOf(project, "out-of-range").at(0).path.text(), "keyedClips[0].keys[4].at");
        QVERIFY(exchange::makeExport(ExportFormat::Json, project, io::loadModels(project)).files.empty());
    }

    void aCharacterThatIsNoHumanoidLacksTheClip() {
        const Rig rig({.source = "builtin:flyer"}, io::loadModels(overheadProject()));
        QVERIFY(rig.clip("down") == nullptr);
        QCOMPARE(std::ranges::count(rig.clipNames(), "down"), 0);
    }

    void everyBuiltInMoveIsItsKeysBaked() {
        QCOMPARE(io::armouryKeys().size(), io::armoury().attacks.size() + io::armoury().guards.size());
        for (const KeyedClip& keys : io::armouryKeys()) {
            // The stored keys are rounded to a millimetre and a tenth of a degree.
            QVERIFY2(widestGap(mannequinWith(keys), keys.name, "copy") < 0.005, keys.name.c_str());
        }
    }

    void aClipWithoutKeysIsCapturedInFew() {
        const ModelSet models = io::loadModels({});
        const Rig rig(mannequin(), models);
        for (const char* name : {"kick", "parry", "run", "roll", "rollLeft", "death"}) {
            const Result<KeyedClip> keys = authoring::keysOfClip(rig, models, name);
            QVERIFY(keys);
            const double gap = widestGap(mannequinWith(*keys), name, "copy");
            QVERIFY2(gap < posing::captureTolerance + 0.005, qPrintable(QString("%1: %2").arg(name).arg(gap)));
        }
        QVERIFY(authoring::keysOfClip(rig, models, "idle")->keys.size() <= 4);
    }

    void aFrameIsCapturedWithItsGrip() {
        const ModelSet models = io::loadModels({});
        const Rig rig(mannequin(), models);
        const KeyPose pose = posing::capturePose(rig, models, "heavyChop", 0.7).value();
        QCOMPARE(pose.bothHands, 1.0);
        COMPARE_NEAR(pose.handSpacing, 0.22, 0.005);
        const Rig held = mannequinWith(authoring::clipHolding(pose, "held"));
        COMPARE_NEAR(socketAt(held, "copy", 0.5) * worldUp, socketAt(rig, "heavyChop", 0.7) * worldUp, 0.01);
    }

    void aSuggestedWindowFollowsTheKeysUntilItIsSet() {
        Project project;
        KeyedClip keys = overheadProject().keyedClips[0];
        keys.name = "slash";
        authoring::addKeyedMove(project, io::loadModels(project), keys);
        QCOMPARE(project.attacks[0].clip, "slash 2");
        const HitWindow first = project.attacks[0].windows->at(0);
        QVERIFY(first.from > 0.35 && first.from < 0.55 && first.to > 0.6 && first.to < 0.75);

        project.attacks.add({.name = "set", .clip = "slash 2", .windows = std::vector<HitWindow>{{0.1, 0.2}}});
        authoring::WindowFollower follower(project, io::loadModels(project), "slash 2");
        for (std::size_t key = 1; key < keys.keys.size(); ++key) {
            project.keyedClips.edit(0).keys[key].at += 0.3;
        }
        follower.update(project);
        COMPARE_NEAR(project.attacks[0].windows->at(0).from, first.from + 0.3, 0.03);
        QCOMPARE(project.attacks[1].windows->at(0).from, 0.1);
    }

    void otherRigsPlayItInTheEditorAndInABundle() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project = overheadProject();
        for (const char* asset : {"kaykit/characters/Knight.glb", "rigs/mesh2motion/human-male.glb"}) {
            Character& character = project.characters.add(characterFrom(asset));
            character.name = asset;
            character.clipSources.clear();
        }
        // A fit of an earlier version must not be used for a later one.
        Project earlier = project;
        earlier.keyedClips.edit(0).keys[2].rightBlade = {1, 0, 0};
        QVERIFY(Rig(project.characters[0], io::loadModels(earlier)).clip("down") != nullptr);

        const ModelSet models = io::loadModels(project);
        const Result<runtime::Bundle> bundle =
            runtime::readBundle(exchange::makeExport(ExportFormat::Bundle, project, models).files.at(0).bytes);
        QVERIFY(bundle);
        for (std::size_t i = 0; i < project.characters.size(); ++i) {
            const Rig rig(project.characters[i], models);
            COMPARE_NEAR(socketAt(rig, "down", 0.4).rotation * worldUp, worldUp, 0.03);
            COMPARE_NEAR(socketAt(rig, "down", 0.6).rotation * worldUp, Vec3(0, 0, 1), 0.03);
            const Rig shipped(bundle->project.characters[i], bundle->models);
            QVERIFY(socketAt(shipped, "down", 0.55) == socketAt(rig, "down", 0.55));
        }
        QVERIFY(socketAt(Rig(mannequin(), bundle->models), "down", 0.55) ==
                socketAt(Rig(mannequin(), models), "down", 0.55));
    }

    void anotherMakersClipIsOpenedAsKeys() {
        SKIP_WITHOUT_REAL_ASSETS();
        Project project{.characters = {characterFrom("kaykit/characters/Knight.glb")}};
        const ModelSet models = io::loadModels(project);
        const std::string chop = "1H_Melee_Attack_Chop";
        Result<KeyedClip> keys = authoring::keysOfClip(Rig(project.characters[0], models), models, chop);
        QVERIFY(keys);
        QVERIFY(keys->keys.size() < 24);
        keys->name = "copy";
        const Rig rig(project.characters[0], posing::withKeyedClips(models, {*keys}));
        for (const double time : {0.0, 0.3, 0.6, 0.9}) {
            COMPARE_NEAR(socketAt(rig, "copy", time).rotation * worldUp, socketAt(rig, chop, time).rotation * worldUp,
                         0.1);
        }
    }
};

TILTYARD_TEST(KeyedClipsTest)
#include "KeyedClipsTest.moc"
