#include "core/animation/Model.h"
#include "core/codec/ProjectJson.h"
#include "core/gltf/GlbWriter.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/model/Cells.h"
#include "core/sim/World.h"
#include "tests/journeys/Journey.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/render/Camera.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/tools/CameraControl.h"
#include "widgets/tools/Gizmo.h"
#include "widgets/tools/SelectTool.h"
#include "widgets/viewport/Viewport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>
#include <QUndoStack>

using namespace tiltyard;
using test::around;
using test::differingPixels;
using test::Journey;

/// From two model files to exported tables, through every workspace that it takes.
class FullWorkflowJourneyTest : public QObject {
    Q_OBJECT

    struct Assets {
        QString character;
        QString sword;
        QString attackClip;
        QString guardClip;
        QString meshToHide;
        QString guardDistance;
    };

    static const Actor& selectedActor(const Journey& it) {
        return it.document().scenario()->actors[it.document().selection().front().index(3)];
    }

    static void placeSelected(Journey& it, const QString& x, const QString& y, const QString& z) {
        QVERIFY(it.enter("position.x", x) && it.enter("position.y", y) && it.enter("position.z", z));
    }

    static void lookAt(Journey& it, const tools::Viewpoint& viewpoint) {
        it.editor().camera().setViewpoint(viewpoint);
        it.editor().redraw();
    }

    static void import(Journey& it, const Assets& assets) {
        const auto accept = [&it](QDialog&) { it.click("importButton"); };
        it.chooseNextFile(assets.character);
        it.answerNext(accept);
        it.press(Qt::CTRL | Qt::Key_I);
        it.settle();
        QCOMPARE(it.project().characters.size(), 1U);
        const Character& character = it.project().characters[0];
        QVERIFY(!character.sockets.right.joint.empty());
        it.saveScreenshot("journey-import");

        it.preview().pause();
        const QImage dressed = it.pixels();
        const QRect characterRect = around(it.pixelOf({0, 1, 0}), 150);
        QSet<QRgb> hues;
        test::countPixels(
            dressed, [&](const QColor& colour) { return hues.insert(colour.rgb() & 0xf0f0f0U) != hues.end(); },
            characterRect);
        QVERIFY2(hues.size() > 30, "The character is lit and coloured.");
        it.viewport().setFocus();
        it.press(Qt::Key_Space);
        QVERIFY(it.preview().playing());
        QTRY_VERIFY2_WITH_TIMEOUT(differingPixels(dressed, it.pixels(), characterRect) > 100, "The character moves.",
                                  60'000);
        it.press(Qt::Key_Space);

        const QImage before = it.pixels();
        const QString box =
            "hiddenMeshes." + (assets.meshToHide.isEmpty()
                                   ? io::toQt(it.document().models().find(character.source)->meshNames().front())
                                   : assets.meshToHide);
        QVERIFY(it.click(box));
        QVERIFY2(differingPixels(before, it.pixels(), characterRect) > 300, "The mesh is hidden.");
        QVERIFY(it.click(box));

        it.answerNext(accept);
        it.drop({assets.sword});
        QCOMPARE(it.project().weapons.size(), 1U);
    }

    static void placeBones(Journey& it) {
        const auto bones = [&it]() -> const std::vector<Bone>& { return it.project().weapons[0].bones; };
        while (!bones().empty()) {
            QVERIFY(it.clickRow("outliner", io::toQt(bones().back().name)));
            it.press(Qt::Key_Delete);
        }
        QVERIFY(it.clickRow("outliner", io::toQt(it.project().weapons[0].name)));
        QVERIFY(it.run("view.front") && it.run("view.frame"));
        const QImage bare = it.pixels();
        const Vec3 middle = it.editor().camera().viewpoint().target;
        const QPoint base = it.pixelOf({0, middle.y * 0.8, 0});
        const QPoint tip = it.pixelOf({0, middle.y * 1.8, 0});
        QVERIFY(it.run("weapons.placeBones"));
        it.clickAt(base);
        it.clickAt(tip);
        it.press(Qt::Key_Escape);
        QCOMPARE(bones().size(), 2U);
        const double scale = it.project().weapons[0].scale;
        COMPARE_NEAR((bones()[1].position.y - bones()[0].position.y) * scale, middle.y, 0.03);
        QVERIFY2(differingPixels(bare, it.pixels(), around(base, 6)) > 20, "The bone is drawn where it was placed.");

        it.press(Qt::Key_W);
        it.clickAt(base);
        const Vec3 was = bones()[0].position;
        const QPoint onArrow = base - QPoint(0, static_cast<int>(tools::gizmoPixels * 0.7));
        const double metres = 15 * it.editor().camera().camera().metresPerPixel(middle);
        it.drag(onArrow, onArrow + QPoint(0, 15));
        COMPARE_NEAR(bones()[0].position * scale, was * scale - Vec3(0, metres, 0), 0.004);
        it.saveScreenshot("journey-bones");
        QVERIFY(it.run("weapons.armFighter"));
        QCOMPARE(it.document().scenario()->actors[0].weapon, it.project().weapons[0].name);
    }

    static void fillTable(Journey& it, const Assets& assets) {
        it.press(Qt::CTRL | Qt::Key_3);
        if (it.project().weapons[0].table.empty()) {
            QVERIFY(it.run("attacks.addTable"));
        }
        QVERIFY(it.clickRow("attacks.clips", assets.attackClip) && it.run("attacks.addAttack"));
        const Attack attack = it.project().attacks[it.project().attacks.size() - 1];
        QCOMPARE(io::toQt(attack.clip), assets.attackClip);
        auto* cells = it.find<QTableView>("attacks.cells");
        QVERIFY(cells != nullptr);
        QTest::mouseClick(cells->viewport(), Qt::LeftButton, {},
                          cells->visualRect(cells->model()->index(1, 0)).center());
        QVERIFY(it.clickRow("outliner", io::toQt(attack.name)) && it.run("attacks.put"));
        const AttackTable& table = *it.project().tables.find(it.project().weapons[0].table);
        QCOMPARE(attackIn(table, {"medium"}), attack.name);
        it.saveScreenshot("journey-table");
        QVERIFY(it.clickRow("attacks.clips", assets.guardClip) && it.run("attacks.addGuard") &&
                it.run("attacks.fillEmpty"));
        QVERIFY(!guardIn(*it.project().tables.find(it.project().weapons[0].table), {"medium"}).empty());
    }

    static void hitAndBeBlocked(Journey& it, const Assets& assets) {
        it.press(Qt::CTRL | Qt::Key_1);
        it.preview().pause();
        const std::string attacker = it.document().scenario()->actors[0].name;
        QVERIFY(it.clickRow("outliner", io::toQt(attacker)));
        QVERIFY(it.click("script.add") && it.enter("script[0].at", "0,5") && it.click("script[0].attack"));
        QVERIFY(it.run("level.addDummy"));
        placeSelected(it, "0", "0", "1.2");
        const std::string dummy = selectedActor(it).name;
        lookAt(it, {{0, 1, 0.7}, 80, 15, 4.5});
        it.document().clearSelection();
        QVERIFY(it.run("play.restart"));
        const std::optional<Event> hit = it.playUntil(EventKind::Hit, 3, attacker);
        QVERIFY(hit && targetOf(*hit) == dummy);

        QVERIFY(it.clickRow("outliner", io::toQt(dummy)));
        it.press(Qt::Key_Delete);
        QVERIFY(it.run("level.addFighter"));
        QVERIFY(it.choose("character", io::toQt(it.project().characters[0].name)) &&
                it.choose("weapon", io::toQt(it.project().weapons[0].name)));
        placeSelected(it, "0", "0", assets.guardDistance);
        QVERIFY(it.enter("yaw", "180") && it.click("script.add") && it.choose("script[0].block", "Yes"));
        const std::string defender = selectedActor(it).name;
        it.document().clearSelection();
        QVERIFY(it.run("play.restart"));
        const std::optional<Event> block = it.playUntil(EventKind::Block, 3, attacker);
        QVERIFY(block && targetOf(*block) == defender);
        it.preview().advance(0.07);
        it.saveScreenshot("journey-block");
        QVERIFY2(effectPixels(it, *pointOf(*block)) > 20, "There are sparks.");
        QVERIFY(!it.playUntil(EventKind::Hit, 1, attacker));
    }

    /// How many pixels around a point are sparks, droplets and other effects.
    static int effectPixels(Journey& it, const Vec3& point) {
        const QImage with = it.pixels();
        it.run("overlay.effects");
        const QImage without = it.pixels();
        it.run("overlay.effects");
        return differingPixels(with, without, around(it.pixelOf(point), 60));
    }

    static void dropBalls(Journey& it) {
        lookAt(it, {{10, 0, 0}, 20, 50, 14});
        QVERIFY(it.run("level.addWater"));
        placeSelected(it, "10", "0.5", "0");
        QVERIFY(it.enter("shape.box.x", "6") && it.enter("shape.box.y", "1") && it.enter("shape.box.z", "6"));
        QVERIFY(it.run("level.addDryVolume"));
        placeSelected(it, "10", "1", "0");
        QVERIFY(it.enter("shape.box.x", "3") && it.enter("shape.box.y", "2") && it.enter("shape.box.z", "3"));
        const Volume dry = it.project().volumes[1];
        QVERIFY(!dry.water && dry.priority > it.project().volumes[0].priority);

        QVERIFY(it.run("play.restart") && it.run("play.loop") && it.run("level.dropBall"));
        it.clickAt(it.pixelOf({10, 0, 0}));
        QVERIFY(it.preview().playing() || it.run("play.play"));
        QVERIFY(!it.playUntil(EventKind::Splash, 2.5));
        const auto entersDry = [&](const Event& event) {
            return event.as<VolumeEvent>() && event.as<VolumeEvent>()->to == dry.name;
        };
        QVERIFY(std::ranges::any_of(it.preview().events(), entersDry));

        QVERIFY(it.clickRow("outliner", io::toQt(dry.name)) && it.enter("priority", "-1"));
        QVERIFY(it.preview().playing());
        it.clickAt(it.pixelOf({10.8, 0, 0.5}));
        it.preview().pause();
        const std::optional<Event> splash = it.playUntil(EventKind::Splash, 2.5, "ball 2");
        QVERIFY(splash && splash->as<SplashEvent>()->volume == it.project().volumes[0].name);
        it.preview().advance(0.15);
        it.saveScreenshot("journey-splash");
        QVERIFY2(effectPixels(it, *pointOf(*splash)) > 50, "There is a splash.");
        QVERIFY(it.run("tool.move"));
    }

    static void leadFlyer(Journey& it) {
        lookAt(it, {{-10, 1, 0}, 0, 30, 22});
        QVERIFY(it.run("level.addFlyer") && it.run("play.restart"));
        const Path flyer = it.document().selection().front();
        const std::string name = selectedActor(it).name;
        const auto goal = [&] {
            return std::get<Vec3>(*it.document().scenario()->actors[flyer.index(3)].script[0].goal);
        };
        const Vec3 first = goal();
        QVERIFY(it.playUntil(EventKind::Arrive, 8, name));
        it.preview().advance(1);
        QVERIFY(it.run("play.play"));
        it.clickAt(it.pixelOf(first));
        const QPoint onArrow = it.pixelOf(
            first + Vec3(tools::gizmoPixels * 0.7 * it.editor().camera().camera().metresPerPixel(first), 0, 0));
        it.drag(onArrow, onArrow - QPoint(130, 0));
        QVERIFY(goal().x < first.x - 3);
        it.preview().pause();
        it.preview().advance(6);
        const auto body = std::ranges::find(it.preview().world().bodies, name, &sim::Body::name);
        COMPARE_NEAR(body->position, goal(), 2.5);
        it.saveScreenshot("journey-flyer");
    }

    static void undoRedoAndReopen(Journey& it, const std::string& blank) {
        const std::string built = codec::writeProject(it.project());
        const int steps = it.document().history().count();
        QVERIFY(it.run("play.restart"));
        it.preview().advance(3);
        QCOMPARE(it.document().history().count(), steps);
        it.viewport().setFocus();
        for (int step = 0; step < steps; ++step) {
            it.press(QKeySequence::Undo);
        }
        QCOMPARE(codec::writeProject(it.project()), blank);
        for (int step = 0; step < steps; ++step) {
            it.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        }
        QCOMPARE(codec::writeProject(it.project()), built);

        const QString file = it.file("journey.tiltyard");
        it.chooseNextFile(file);
        it.press(QKeySequence::Save);
        QVERIFY(!it.window().isWindowModified());
        const Project saved = it.project();
        QVERIFY(it.window().close());
        it.restart(file);
        QVERIFY(it.project() == saved);
        QCOMPARE(test::readFileBytes(file).toStdString(), codec::writeProject(saved));
        QVERIFY(it.document().models().errors().empty());
    }

    static void exportTables(Journey& it) {
        QVERIFY(it.run("transfer.export"));
        for (const auto& [row, written] : {std::pair{0, "out/tables.json"}, std::pair{1, "out/attacks.csv"}}) {
            QVERIFY(it.find<QListWidget>("export.formats") != nullptr);
            it.find<QListWidget>("export.formats")->setCurrentRow(row);
            it.find<QLineEdit>("export.folder")->selectAll();
            QTest::keyClicks(it.find("export.folder"), "out\t");
            QTRY_VERIFY_WITH_TIMEOUT(it.find("export.run")->isEnabled(), 60'000);
            QVERIFY(it.click("export.run"));
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(it.file(written)), 60'000);
        }
        QVERIFY(it.click("export.close"));
        const QString attack = io::toQt(it.project().attacks[it.project().attacks.size() - 1].name);
        const QJsonObject tables = QJsonDocument::fromJson(test::readFileBytes(it.file("out/tables.json"))).object();
        QCOMPARE(tables["weapons"][0]["bones"].toArray().size(), 2);
        const QJsonArray cells = tables["tables"][0]["attacks"].toArray();
        QVERIFY(std::any_of(cells.begin(), cells.end(), [&](const QJsonValue& cell) {
            return cell["stance"] == "medium" && cell["physics"] == "ground" && cell["movement"] == "still" &&
                   cell["attack"] == attack;
        }));
        QVERIFY(test::readFileBytes(it.file("out/attacks.csv")).contains(attack.toUtf8()));
        QVERIFY(test::readFileBytes(it.file("out/weapons.csv")).contains(it.project().weapons[0].name.c_str()));
    }

    static void runWorkflow(Journey& it, const Assets& assets) {
        it.press(QKeySequence::New);
        const std::string blank = codec::writeProject(it.project());
        const std::function<void()> steps[] = {
            [&] { import(it, assets); },           [&] { placeBones(it); },   [&] { fillTable(it, assets); },
            [&] { hitAndBeBlocked(it, assets); },  [&] { dropBalls(it); },    [&] { leadFlyer(it); },
            [&] { undoRedoAndReopen(it, blank); }, [&] { exportTables(it); },
        };
        for (const auto& step : steps) {
            step();
            if (QTest::currentTestFailed()) {
                it.saveScreenshot("journey-failure");
                return;
            }
        }
    }

private slots:
    void theFirstStartIsAlreadyPlayingInALoop() {
        Journey it;
        it.restart();
        QVERIFY(it.preview().playing() && it.preview().looping());
        QVERIFY(it.find("welcomeNew") != nullptr && it.find("welcomeSamples") != nullptr);
        QVERIFY(it.document().problems().empty());
        const QImage first = it.pixels();
        QTRY_VERIFY_WITH_TIMEOUT(differingPixels(first, it.pixels()) > 200, 60'000);
        for (const EventKind kind : {EventKind::Hit, EventKind::Splash, EventKind::Arrive, EventKind::Hit}) {
            QVERIFY(it.playUntil(kind, 2 * it.preview().duration()));
        }
        QVERIFY(!it.document().modified());
    }

    void onBuiltInModels() {
        Journey it;
        for (const char* name : {"mannequin", "sword"}) {
            test::writeFileBytes(it.file(name) + ".glb", QByteArray::fromStdString(gltf::writeGlb(
                                                             **io::loadModel(std::string("builtin:") + name))));
        }
        runWorkflow(it, {it.file("mannequin.glb"), it.file("sword.glb"), "slash", "guardFront", {}, "1.6"});
    }

    void onRealModels() {
        SKIP_WITHOUT_REAL_ASSETS();
        Journey it;
        runWorkflow(it, {test::realAsset("kaykit/characters/Knight.glb"),
                         test::realAsset("kaykit/weapons/sword_1handed.gltf"), "1H_Melee_Attack_Slice_Horizontal",
                         "Blocking", "Knight_Helmet", "1.4"});
    }
};

TILTYARD_TEST(FullWorkflowJourneyTest)
#include "FullWorkflowJourneyTest.moc"
