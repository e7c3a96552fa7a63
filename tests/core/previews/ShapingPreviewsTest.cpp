#include "core/authoring/attacks/CorrectionEdits.h"
#include "core/model/Defaults.h"
#include "core/previews/AimSearch.h"
#include "core/previews/MovePreview.h"
#include "core/previews/StrikeRange.h"
#include "core/previews/SwingTrace.h"
#include "tests/support/CompareNear.h"
#include "tests/support/PivotRig.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/ShortEnemy.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::previews;
using namespace tiltyard::test;

class ShapingPreviewsTest : public QObject {
    Q_OBJECT

    static Actor& goblinOf(Project& project) { return project.scenarios.edit(0).actors.edit(1); }

    static bool hitsWith(Project project, const Aim& aim) {
        slashOf(project).aim = aim;
        return ScenarioRun(project).count(EventKind::Hit) > 0;
    }

    static std::optional<AimThatHits> cureOf(const Project& project) {
        const Event end = ScenarioRun(project).eventsOf(EventKind::SwingEnd).at(0);
        return findAimThatHits(*firstWorldDefOf(project), {}, end.actor, end.reason.nearestPass.value());
    }

private slots:
    void theAimThatHitsIsTheSmallestWithAMargin() {
        const Project project = shortEnemyProject();
        const std::optional<AimThatHits> found = cureOf(project);
        QVERIFY(found && found->aim.pitch < 0);
        QVERIFY(hitsWith(project, found->aim));
        QCOMPARE(found->margin, 3);
        // Three degrees are 5 cm at the goblin's distance.
        QVERIFY(hitsWith(shortEnemyProject(0.9 - 0.04), found->aim));
        const double smaller = std::hypot(found->aim.pitch, found->aim.yaw) - 3 - 1.5;
        for (int degrees = 0; degrees < 360; degrees += 30) {
            const Vec3 aim = facing(degrees) * smaller;
            QVERIFY(!hitsWith(project, {aim.z, aim.x}));
        }
    }

    void aThrustThatGoesWideIsTurned() {
        Project project = shortEnemyProject(1.8);
        slashOf(project).clip = "shortThrust";
        slashOf(project).windows = {{{0.23, 0.36}}};
        goblinOf(project).position = {0.7, 0, 1};
        const std::optional<AimThatHits> found = cureOf(project);
        QVERIFY(found && found->aim.yaw > std::abs(found->aim.pitch));
        QVERIFY(hitsWith(project, found->aim));
    }

    void noAimReachesATargetThatIsTooFar() {
        Project project = shortEnemyProject(1.8);
        project.settings.tickRate = 5;
        goblinOf(project).position.z = 2.9;
        QVERIFY(!cureOf(project));
    }

    void aPlayersSwingIsReplayedFromItsInput() {
        Project project = shortEnemyProject();
        project.scenarios.edit(0).actors.edit(0).script.clear();
        const std::vector<sim::LiveInput> inputs{{"hero", {.at = 0.5, .attack = true}}};
        const auto found = findAimThatHits(*firstWorldDefOf(project), inputs, "hero", {0.97, "slash", "goblin"});
        QVERIFY(found && found->hitsAt > 0.5 + 0.38 && found->hitsAt < 0.5 + 0.55);
    }

    void theRangeOfAPlainSweepIsAHalfRing() {
        const Project project = pivotProject();
        const ResolvedLoadout loadout(project, pivotModels(), {"pivot", "sword"});
        const std::array<TargetSize, 2> sizes{{{1.1, 0.3}, {1.8, 0.3}}};
        const StrikeRange range = strikeRangeOf(loadout, project.attacks[0], sizes);
        QVERIFY(std::ranges::none_of(range.targets[0].byBearing, [](const auto& hit) { return hit.has_value(); }));
        for (const std::size_t bearing : {0U, 20U, 100U}) {
            COMPARE_NEAR(range.targets[1].byBearing.at(bearing).value().farthest, 1.5 + 0.02 + 0.3, 0.01);
        }
        QVERIFY(!range.targets[1].byBearing[60]);
    }

    void theRangeIsWhereTheSimulationHits() {
        Project project = shortEnemyProject();
        slashOf(project).aim.pitch = -10;
        slashOf(project).autoAim = AutoAim{};
        const ResolvedLoadout loadout(project, io::loadModels(project), {"", "sword"});
        const std::array<TargetSize, 2> sizes{{{0.9, 0.25}, {1.8, 0.25}}};
        for (const TargetRange& target : strikeRangeOf(loadout, slashOf(project), sizes).targets) {
            for (const double beyond : {-0.03, 0.03}) {
                goblinOf(project).height = target.size.height;
                goblinOf(project).position.z = target.ahead().value().farthest + beyond;
                QCOMPARE(ScenarioRun(project).count(EventKind::Hit), beyond < 0 ? 1 : 0);
            }
        }
    }

    void aShortDummyStaysOnTheGroundWhileTheSwingIsAimed() {
        Project project = shortEnemyProject();
        const ModelSet models = io::loadModels(project);
        const MovePreviewRequest request{.loadout = {"", "sword"}, .move = "slash", .opponentBody = {.scale = 0.5}};
        const auto outcomeOf = [&](const MovePreview& preview) {
            const sim::WorldDef def(preview.project, models, preview.scenario);
            return traceSwing(def, previewFighterName, "slash", true).outcome.value().kind();
        };
        const MovePreview level = makeMovePreview(project, models, request);
        QCOMPARE(outcomeOf(level), EventKind::SwingEnd);
        slashOf(project).aim.pitch = -30;
        const MovePreview lowered = makeMovePreview(project, models, request);
        QVERIFY(lowered.scenario == level.scenario);
        QCOMPARE(outcomeOf(lowered), EventKind::Hit);
    }

    void aDraggedTipIsFollowed() {
        const Project project = shortEnemyProject();
        const Rig rig(mannequin(), io::loadModels(project));
        const Vec3 tip(0, 0.96, 0);
        for (const bool mirror : {false, true}) {
            for (const Vec3& by : {Vec3(0, -0.4, -0.15), Vec3(0.2, 0.3, -0.2), Vec3(-0.3, -0.7, -0.5)}) {
                Attack attack = *project.attacks.find("slash");
                attack.mirror = mirror;
                attack.aim.yaw = 10;
                const auto tipNow = [&] { return *authoring::correctedSocketAt(rig, attack, Hand::Right, 0.47) * tip; };
                const Vec3 wanted = tipNow() + by;
                authoring::placeTip(rig, attack, Hand::Right, 0.47, tip, wanted);
                QCOMPARE(attack.corrections.size(), 1U);
                COMPARE_NEAR(tipNow(), wanted, 0.01);
            }
        }
    }
};

TILTYARD_TEST(ShapingPreviewsTest)
#include "ShapingPreviewsTest.moc"
