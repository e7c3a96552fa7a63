#include "tests/support/MoveSetProject.h"
#include "tests/support/ScenarioRun.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/play/ChaseCamera.h"
#include "widgets/playtest/play/Hud.h"
#include "widgets/playtest/play/LockOn.h"
#include "widgets/playtest/play/PlayerInputMapper.h"
#include "widgets/render/RenderList.h"
#include "widgets/scene/Drawing.h"
#include "widgets/scene/Preview.h"

#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::playtest;
using devices::GamepadButton;

class MoveSetPlayTest : public QObject {
    Q_OBJECT

    using Steps = std::vector<ScriptStep>;

    /// `red` under a player's control.
    struct Player {
        explicit Player(const Project& project)
            : worldDef(test::firstWorldDefOf(project)), world(sim::startWorld(*worldDef)) {}

        Steps tick() {
            Steps steps = mapper.nextSteps(worldDef->project(), *world.find("red"));
            std::vector<sim::LiveInput> inputs;
            for (const ScriptStep& step : steps) {
                inputs.push_back({"red", step});
            }
            sim::step(*worldDef, world, inputs);
            return steps;
        }

        std::shared_ptr<const sim::WorldDef> worldDef;
        sim::World world;
        PlayerInputMapper mapper;
    };

    /// The HUD of `red` and the effects, at a time of the project's scenario.
    static render::RenderList drawnAt(const Project& project, double time) {
        document::Document document(project);
        document.waitForValidation();
        scene::Preview preview(document);
        preview.seek(time);
        render::RenderList renderList;
        Hud::drawStatus(renderList, preview.snapshot(), "red");
        scene::drawEffects(renderList, preview.snapshot(), {});
        return renderList;
    }

    static QStringList captionsAt(const render::RenderList& renderList, render::Anchor anchor) {
        QStringList texts;
        for (const render::Caption& caption : renderList.captions) {
            if (caption.anchor == anchor) {
                texts << (caption.heading.isEmpty() ? caption.text : caption.heading);
            }
        }
        return texts;
    }

private slots:
    void buttonsGetDefaultsThenWhatIsFreeAndKeepTheirBindingsByName() {
        const QTemporaryDir folder;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        Bindings bindings;
        bindings.setButtons({"attack", "a/b", "dodge", "heavy", "kick", "parry"});
        QCOMPARE(bindings.controls().size(), playActionCount + 4);
        QCOMPARE(bindings.keyName("heavy") + bindings.keyName("parry") + bindings.keyName("kick") +
                     bindings.keyName("a/b"),
                 "RFVG");
        QCOMPARE(bindings.gamepadButtonOf("parry"), GamepadButton::LeftBumper);
        QCOMPARE(bindings.gamepadButtonOf("a/b"), GamepadButton::Down);
        QVERIFY(!bindings.gamepadButtonOf(PlayAction::Walk));

        bindings.bind("a/b", {.button = Qt::MiddleButton});
        bindings.bindGamepad("heavy", GamepadButton::Y);
        bindings.save();
        Bindings loaded = Bindings::load();
        QCOMPARE(loaded.gamepadButtonOf(PlayAction::Walk), GamepadButton::LeftBumper);
        loaded.setButtons({"a/b", "heavy"});
        QCOMPARE(loaded.keyName("a/b"), "Middle click");
        QCOMPARE(loaded.gamepadButtonOf("heavy"), GamepadButton::Y);
        QCOMPARE(loaded.gamepadButtonOf(PlayAction::NextStance), GamepadButton::RightBumper);
        loaded.reset();
        QCOMPARE(loaded.keyName("a/b"), "G");
    }

    void aButtonIsHeldReleasedOrTapped() {
        Player player(test::moveSetProject());
        player.mapper.press("heavy");
        player.mapper.press(PlayAction::Attack);
        QVERIFY(player.tick() == (Steps{{.attack = true}, {.hold = "heavy"}}));
        QVERIFY(player.tick().empty());
        player.mapper.release("heavy");
        QVERIFY(player.tick() == Steps{{.release = "heavy"}});
        player.mapper.press("heavy");
        player.mapper.release("heavy");
        QVERIFY(player.tick() == Steps{{.press = "heavy"}});

        Bindings bindings;
        bindings.setButtons({"heavy"});
        bindings.reset();
        devices::GamepadState pad;
        pad.pressed = pad.held.set(static_cast<std::size_t>(GamepadButton::RightBumper));
        player.mapper.setGamepad(pad, bindings);
        QVERIFY(player.tick() == Steps{{.hold = "heavy"}});
        player.mapper.releaseAll();
        QVERIFY(player.tick() == Steps{{.release = "heavy"}});
    }

    void theAttackIsHeldWhereItChargesAndADodgeMoveHasEightDirections() {
        Project project = test::moveSetProject();
        const auto dodgeIn = [](const Project& played) {
            Player player(played);
            for (const PlayAction action : {PlayAction::Forward, PlayAction::Left, PlayAction::Dodge}) {
                player.mapper.press(action);
            }
            return player.tick().front().dodge;
        };
        QCOMPARE(dodgeIn(project), Movement::Forward);
        project.tables.edit(0).attacks = {{.attack = "heavy"}, {.attack = "stagger", .button = "dodge"}};
        QCOMPARE(dodgeIn(project), Movement::ForwardLeft);
        Player player(project);
        player.mapper.press(PlayAction::Attack);
        QVERIFY(player.tick() == Steps{{.hold = "attack"}});
    }

    void lockOnPicksTheNearestEnemyInView() {
        Project project = test::moveSetProject();
        project.solids.add({"pillar", BoxShape{{0.5, 3, 0.5}}, {1, 1.5, 2}});
        Items<Actor>& actors = project.scenarios.edit(0).actors;
        actors.edit(0).team = "ours";
        actors.edit(1).position = {-1, 0, 6};
        actors.add({.name = "ally", .team = "ours", .position = {-1, 0, 2}});
        actors.add({.name = "behind", .position = {0, 0, -4}});
        actors.add({.name = "behind the pillar", .position = {2, 0, 4}});
        actors.add({.name = "far", .position = {0, 0, 9}});
        const Player player(project);
        const render::Camera view{.yaw = 0, .pitch = 0, .distance = 3};
        const sim::Body* target = lockOnTarget(*player.worldDef, player.world, *player.world.find("red"), view);
        QVERIFY(target);
        QCOMPARE(target->name, "blue");
    }

    void theLockedCameraShowsBothFighters() {
        for (const Vec3& place : {Vec3(0, 0, 1), Vec3(-15, 0, -9), Vec3(3, 4, 0), Vec3(0, -3, -3)}) {
            Project project = test::moveSetProject();
            project.solids = {};
            project.scenarios.edit(0).actors.edit(1).position = place;
            const Player player(project);
            const sim::Body& red = *player.world.find("red");
            const sim::Body& blue = *player.world.find("blue");
            const CameraSettings settings;
            const LookAngles angles = LockOnView().update({}, red, &blue, settings.distance * red.height, 0);
            tools::CameraControl control;
            control.resize({1280, 720});
            control.setViewpoint(ChaseCamera().update(
                player.worldDef->solids(), {red, {red.radius, red.height}, 0, angles.yaw, angles.pitch}, settings));
            render::Camera view = control.camera();
            view.fieldOfView = settings.fieldOfView;
            for (const sim::Body* body : {&red, &blue}) {
                const Vec2 pixel = view.pixelOf(body->centre()).value();
                QVERIFY(pixel == glm::clamp(pixel, Vec2(0), view.size));
            }
        }
    }

    void theHudShowsMetersChargeLockOnAndWhyAPressDidNothing() {
        Project project = test::moveSetProject();
        project.attacks.edit(0).links[0].after.reset();
        project.settings.inputBuffer = 0.1;
        Items<Actor>& actors = project.scenarios.edit(0).actors;
        actors.edit(0).script = {
            {.at = 0, .lockOn = "blue", .attack = true}, {.at = 0.25, .attack = true}, {.at = 1.5, .hold = "heavy"}};
        const render::RenderList early = drawnAt(project, 0.7);
        QCOMPARE(captionsAt(early, render::Anchor::Bottom), (QStringList{"stamina: 85", "poise: 40"}));
        QVERIFY(captionsAt(early, render::Anchor::BottomRight).contains("poise: 30"));
        const QStringList history = captionsAt(early, render::Anchor::TopLeft);
        QCOMPARE(history.size(), 2);
        QVERIFY2(history[0].startsWith("attack: 18 frame") && history[0].endsWith("before the link to punch opened"),
                 qPrintable(history[0]));
        QCOMPARE(history[1], "attack: light");
        QCOMPARE(std::ranges::count(early.overlay.dots, render::MarkerShape::Ring, &render::Dot::marker), 1);
        QCOMPARE(captionsAt(drawnAt(project, 2.3), render::Anchor::Bottom).back(),
                 QStringLiteral("Charge: 1.5 × damage"));
    }

    void aParryAnEvadeAndAGuardBreakHaveEffects() {
        const auto showsAgainst = [](WindowKind kind, const ScriptStep& defence, const QString& label) {
            Project project = test::moveSetProject();
            project.attacks.edit(0).breaksGuard = true;
            project.attacks.edit(1) = {
                .name = "heavy", .clip = "overhead", .windows = std::vector<HitWindow>{{.to = 0.7, .kind = kind}}};
            Items<Actor>& actors = project.scenarios.edit(0).actors;
            actors.edit(0).script = {{.attack = true}};
            actors.edit(1).script = {defence};
            const render::RenderList drawn = drawnAt(project, 0.6);
            return std::ranges::count(drawn.labels, label, &render::Label::text) == 1 && !drawn.scene.sprites.empty();
        };
        QVERIFY(showsAgainst(WindowKind::Parry, {.press = "heavy"}, "Parried"));
        QVERIFY(showsAgainst(WindowKind::Invulnerable, {.press = "heavy"}, "Evaded"));
        QVERIFY(showsAgainst(WindowKind::Armour, {.block = true}, "Guard broken"));
    }
};

TILTYARD_TEST(MoveSetPlayTest)
#include "MoveSetPlayTest.moc"
