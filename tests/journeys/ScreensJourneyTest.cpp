#include "core/animation/ModelSet.h"
#include "core/exchange/Export.h"
#include "core/model/View.h"
#include "tests/journeys/Inspection.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Theme.h"
#include "widgets/picture/Picture.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/Desk.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/TabOrder.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/workspace/Workspace.h"

#include <QDir>
#include <QListWidget>
#include <QTabWidget>
#include <QTest>

using namespace tiltyard;
using test::Journey;

/// Every panel and dialog fits a small screen, and can be worked from the keyboard.
class ScreensJourneyTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    /// With `TILTYARD_TEST_PICTURES` set, the other two pairs are there to be looked at.
    static void addLooks() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("light");
        QTest::newRow("de-light") << "de" << true;
        QTest::newRow("en-dark") << "en" << false;
        if (qEnvironmentVariableIsSet("TILTYARD_TEST_PICTURES")) {
            QTest::newRow("de-dark") << "de" << false;
            QTest::newRow("en-light") << "en" << true;
        }
    }

    static void start(Journey& it) {
        QFETCH(QString, language);
        QFETCH(bool, light);
        useLanguage(language);
        applyTheme(light ? ThemeKind::Light : ThemeKind::Dark);
        preferences::noteRecentFile(it.file("recent.tiltyard"));
        it.restart();
        it.preview().pause();
    }

    void look(const QWidget& window) {
        QTest::qWait(50);
        // Nested layouts settle one after another.
        std::ignore = QTest::qWaitFor([&window] { return test::misfitsIn(window).isEmpty(); }, 3000);
        faults_ += test::misfitsIn(window) + test::namelessIn(window);
    }

    void lookAndKeep(const Journey& it, const QWidget& window, const QString& name) {
        look(window);
        it.keepPicture(QLatin1String(QTest::currentDataTag()) + '-' + name);
    }

    void lookAtInspector(Journey& it, const Workspace& workspace) {
        for (const Path& listed : workspace.outline()) {
            const View list = *View(it.project()).find(listed);
            if (list.kind() != Kind::List || list.count() > 0) {
                it.document().select(list.kind() == Kind::List ? listed / 0 : listed);
                look(it.window());
            }
        }
    }

    void lookAtPanels(Journey& it, const QString& workspace) {
        QTabWidget& panels = it.window().desk().layout().panels();
        for (int tab = 0; tab < panels.count(); ++tab) {
            if (panels.isTabVisible(tab)) {
                panels.setCurrentIndex(tab);
                it.settle();
                if (workspace == "balance" && tab < panels.count() - 2) {
                    QTRY_VERIFY_WITH_TIMEOUT(!it.editor().action("balance.cancel")->isEnabled(), patience);
                }
                lookAndKeep(it, it.window(), workspace + QString::number(tab));
                faults_ += test::hiddenFocusIn(panels);
            }
        }
    }

    void lookAtDialog(const Journey& it, QDialog& dialog, const QString& name) {
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        lookAndKeep(it, dialog, name);
        faults_ += test::hiddenFocusIn(dialog) + test::tabFaultsIn(dialog);
        dialog.reject();
    }

    void lookAtNextDialog(Journey& it, const QString& name, const std::function<void()>& open) {
        bool seen = false;
        it.answerNext([&](QDialog& dialog) {
            if (name == "export") {
                it.find<QListWidget>("export.formats")->setCurrentRow(static_cast<int>(ExportFormat::Godot));
                QTRY_VERIFY_WITH_TIMEOUT(it.find("export.notes") != nullptr, patience);
            }
            lookAtDialog(it, dialog, name);
            seen = true;
        });
        open();
        QTRY_VERIFY2_WITH_TIMEOUT(seen, qPrintable(name), patience);
    }

    void verifyNoFaults() {
        faults_.removeDuplicates();
        for (const QString& fault : std::as_const(faults_)) {
            qWarning("%s", qPrintable(fault));
        }
        QCOMPARE(faults_.size(), 0);
    }

    QStringList faults_;

private slots:
    void init() { faults_.clear(); }

    void workspaces_data() { addLooks(); }

    void workspaces() {
        Journey it;
        start(it);
        lookAndKeep(it, it.window(), "welcome");
        for (const auto& workspace : it.window().desk().workspaces()) {
            QVERIFY(it.run("file.new"));
            it.editor().showWorkspace(workspace->id());
            lookAndKeep(it, it.window(), workspace->id() + "-empty");
            QVERIFY(it.run(workspace->id() == "level" ? "sample.first-steps" : "sample.duel"));
            it.preview().pause();
            it.preview().seek(3);
            it.editor().showWorkspace(workspace->id());
            it.settle();
            lookAtInspector(it, *workspace);
            it.document().select(workspace->outline().front() / 0);
            look(it.window());
            faults_ += test::hiddenFocusIn(*it.find("inspector")) + test::hiddenFocusIn(*it.find("outliner"));
            lookAtPanels(it, workspace->id());
        }
        verifyNoFaults();
    }

    void dialogs_data() { addLooks(); }

    void dialogs() {
        Journey it;
        start(it);
        for (const char* command : {"edit.preferences", "edit.projectNote", "playtest.keys", "help.about"}) {
            lookAtNextDialog(it, command, [&] { it.run(command); });
        }
        lookAtNextDialog(it, "export", [&] { it.run("transfer.export"); });
        for (const auto& [command, name] : {std::pair{"help.search", "actionSearch"}, {"help.manual", "manual"}}) {
            QVERIFY(it.run(command));
            auto* dialog = it.window().findChild<QDialog*>(name);
            lookAndKeep(it, *dialog, name);
            faults_ += dialog->windowType() == Qt::Popup ? QStringList() : test::hiddenFocusIn(*dialog);
            dialog->reject();
        }

        const Export map = makeExport(ExportFormat::T3d, {.volumes = {{.name = "moat", .water = true}}}, {});
        const std::pair<const char*, QByteArray> files[] = {
            {"weapons.csv", "name,damage,cost\nsword,12,3\nclub,9,1\n"},
            {"pool.t3d", QByteArray::fromStdString(map.files.at(0).bytes)},
            {"blade.obj", "v 0 0 0\nv 0.1 0 0\nv 0 1 0\nf 1 2 3\n"},
        };
        for (const auto& file : files) {
            test::putBytes(it.file(file.first), file.second);
            lookAtNextDialog(it, file.first, [&] { it.drop({it.file(file.first)}); });
        }
        if (test::hasRealAssets()) {
            lookAtNextDialog(it, "character", [&] { it.drop({test::realAsset("kaykit/characters/Knight.glb")}); });
        }

        it.document().edit("Break", [](Project& project) { project.weapons.edit(0).source = "lost.glb"; });
        lookAtNextDialog(it, "unsaved", [&] { it.run("file.new"); });
        const QDir recovery(preferences::recoveryFolder());
        QVERIFY(
            QFile::copy(recovery.entryInfoList({"*.tiltyard"}).at(0).filePath(), recovery.filePath("killed.tiltyard")));
        QVERIFY(it.run("file.recover") && it.run("level.addWater") && it.click("problemCount"));
        it.settle();
        QVERIFY(it.find("recover") != nullptr && it.find("locateModel") != nullptr);
        lookAndKeep(it, it.window(), "recovery");
        verifyNoFaults();
    }

    void theSamplesNotesAreShownInGermanAndStayEnglishInTheProject() {
        Journey it;
        useLanguage("de");
        for (const Sample& sample : samples()) {
            QVERIFY(it.run("sample." + sample.id));
            Picture picture;
            it.editor().workspace()->draw(picture);
            const auto note = std::ranges::find(picture.captions, true, &Caption::givesWay);
            QVERIFY2(note != picture.captions.end() && note->text.contains(" Sie "), qPrintable(sample.id));
            QVERIFY(it.project().note.find(" the ") != std::string::npos);
        }
    }

    void theViewportShowsThatTheKeyboardHasReachedIt() {
        Journey it;
        QVERIFY(it.clickRow("outliner", "Settings"));
        const QImage without = it.pixels();
        it.press(Qt::CTRL | Qt::Key_F6);
        QTRY_VERIFY(surfaceHasKeyboard(it.viewport()));
        QVERIFY(test::differingPixels(without, it.pixels()) > without.width());
        it.press(Qt::Key_Tab);
        QTRY_COMPARE(test::differingPixels(without, it.pixels()), 0);
    }

    void theNoteGivesWayToAGizmo() {
        Journey it;
        it.load(
            {.note = "A note that is long enough to take two lines, in the corner where the box is going to be put.",
             .solids = {{"box", BoxShape{{1, 1, 1}}}}});
        QVERIFY(it.run("tool.move"));
        it.document().select(Path("solids") / 0);
        const auto pixelsOfNote = [&it] {
            const QImage with = it.pixels();
            it.run("overlay.note");
            const QImage without = it.pixels();
            it.run("overlay.note");
            return test::differingPixels(with, without);
        };
        it.editor().camera().setViewpoint({{0, 0, 0}, 0, 0, 12, true});
        QVERIFY(pixelsOfNote() > 500);
        const Vec3 underNote = it.editor().camera().camera().rayThrough({120, 40}).origin;
        it.document().edit("Move", [&](Project& project) {
            project.solids.edit(0).position = {underNote.x, underNote.y, 0};
        });
        QCOMPARE(pixelsOfNote(), 0);
    }
};

TILTYARD_TEST(ScreensJourneyTest)
#include "ScreensJourneyTest.moc"
