#include "core/animation/ModelSet.h"
#include "core/exchange/Export.h"
#include "core/model/ConstValueRef.h"
#include "tests/journeys/Journey.h"
#include "tests/journeys/UiAudit.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/controls/Theme.h"
#include "widgets/render/RenderList.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/DockHost.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/PanelDock.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/Samples.h"
#include "widgets/shell/WindowLayout.h"
#include "widgets/viewport/Viewport.h"
#include "widgets/workspace/Workspace.h"

#include <QDir>
#include <QListWidget>
#include <QTest>

using namespace tiltyard;
using test::Journey;

/// Every panel and dialog fits a small screen, and can be worked from the keyboard.
class AccessibilityJourneyTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 120'000;

    /// With `TILTYARD_TEST_PICTURES` set, the other two pairs are there to be looked at.
    static void addLanguageAndThemeRows() {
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
        shell::useLanguage(language);
        controls::applyTheme(light ? controls::ThemeKind::Light : controls::ThemeKind::Dark);
        shell::preferences::addRecentFile(it.file("recent.tiltyard"));
        it.restart();
        it.preview().pause();
    }

    void audit(const QWidget& window) {
        QTest::qWait(50);
        // Nested layouts settle one after another.
        std::ignore = QTest::qWaitFor([&window] { return test::layoutFaultsIn(window).isEmpty(); }, 3000);
        faults_ += test::layoutFaultsIn(window) + test::unnamedControlsIn(window);
    }

    void auditAndCapture(const Journey& it, const QWidget& window, const QString& name) {
        audit(window);
        it.saveScreenshot(QLatin1String(QTest::currentDataTag()) + '-' + name);
    }

    void auditInspector(Journey& it, const workspace::Workspace& workspace) {
        for (const Path& listed : workspace.outline()) {
            const ConstValueRef list = *ConstValueRef(it.project()).find(listed);
            if (list.kind() != Kind::List || list.count() > 0) {
                it.document().select(list.kind() == Kind::List ? listed / 0 : listed);
                audit(it.window());
            }
        }
    }

    void auditPanels(Journey& it, const QString& workspace) {
        for (shell::PanelDock* dock : it.window().editor().layout().docks().docks()) {
            it.editor().showPanel(&dock->content());
            it.settle();
            if (dock->workspace() == workspace::WorkspaceId::Balance) {
                QTRY_VERIFY_WITH_TIMEOUT(!it.action("balance.cancel")->isEnabled(), timeoutMs);
            }
            auditAndCapture(it, it.window(), workspace + '-' + dock->objectName());
            faults_ += test::invisibleFocusIn(*dock);
        }
        faults_ += test::invisibleFocusIn(*it.find("dockTabs"));
    }

    void auditDialog(const Journey& it, QDialog& dialog, const QString& name) {
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        auditAndCapture(it, dialog, name);
        faults_ += test::invisibleFocusIn(dialog) + test::tabOrderFaultsIn(dialog);
        dialog.reject();
    }

    void auditNextDialog(Journey& it, const QString& name, const std::function<void()>& open) {
        bool seen = false;
        it.answerNext([&](QDialog& dialog) {
            if (name == "export") {
                it.find<QListWidget>("export.formats")->setCurrentRow(static_cast<int>(ExportFormat::Godot));
                QTRY_VERIFY_WITH_TIMEOUT(it.find<QListWidget>("export.notes")->count() > 0, timeoutMs);
            }
            auditDialog(it, dialog, name);
            seen = true;
        });
        open();
        QTRY_VERIFY2_WITH_TIMEOUT(seen, qPrintable(name), timeoutMs);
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

    void workspaces_data() { addLanguageAndThemeRows(); }

    void workspaces() {
        Journey it;
        start(it);
        auditAndCapture(it, it.window(), "welcome");
        for (const auto& workspace : it.window().editor().workspaces()) {
            QVERIFY(it.run("file.new"));
            it.editor().showWorkspace(workspace->id());
            auditAndCapture(it, it.window(), keyOf(workspace->id()) + "-empty");
            QVERIFY(it.run(keyOf(workspace->id()) == "level" ? "sample.first-steps" : "sample.duel"));
            it.preview().pause();
            it.preview().seek(3);
            it.editor().showWorkspace(workspace->id());
            it.settle();
            auditInspector(it, *workspace);
            it.document().select(workspace->outline().front() / 0);
            audit(it.window());

            auditPanels(it, keyOf(workspace->id()));
        }
        verifyNoFaults();
    }

    void dialogs_data() { addLanguageAndThemeRows(); }

    void dialogs() {
        Journey it;
        start(it);
        for (const char* command : {"edit.preferences", "edit.projectNote", "playtest.keys", "help.about"}) {
            auditNextDialog(it, command, [&] { it.run(command); });
        }
        auditNextDialog(it, "export", [&] { it.run("transfer.export"); });
        for (const auto& [command, name] : {std::pair{"help.search", "actionSearch"}, {"help.manual", "manual"}}) {
            QVERIFY(it.run(command));
            auto* dialog = it.window().findChild<QDialog*>(name);
            auditAndCapture(it, *dialog, name);
            faults_ += dialog->windowType() == Qt::Popup ? QStringList() : test::invisibleFocusIn(*dialog);
            dialog->reject();
        }

        const exchange::Export map =
            exchange::makeExport(ExportFormat::T3d, {.volumes = {{.name = "moat", .water = true}}}, {});
        const std::pair<const char*, QByteArray> files[] = {
            {"weapons.csv", "name,damage,cost\nsword,12,3\nclub,9,1\n"},
            {"pool.t3d", QByteArray::fromStdString(map.files.at(0).bytes)},
            {"blade.obj", "v 0 0 0\nv 0.1 0 0\nv 0 1 0\nf 1 2 3\n"},
        };
        for (const auto& file : files) {
            test::writeFileBytes(it.file(file.first), file.second);
            auditNextDialog(it, file.first, [&] { it.drop({it.file(file.first)}); });
        }
        if (test::hasRealAssets()) {
            auditNextDialog(it, "character", [&] { it.drop({test::realAsset("kaykit/characters/Knight.glb")}); });
        }

        it.document().edit("Break", [](Project& project) { project.weapons.edit(0).source = "lost.glb"; });
        auditNextDialog(it, "unsaved", [&] { it.run("file.new"); });
        const QDir recovery(shell::preferences::recoveryFolder());
        QVERIFY(
            QFile::copy(recovery.entryInfoList({"*.tiltyard"}).at(0).filePath(), recovery.filePath("killed.tiltyard")));
        QVERIFY(it.run("file.recover") && it.run("level.addWater") && it.click("problemCount"));
        it.settle();
        QVERIFY(it.find("recover") != nullptr && it.find("locateModel") != nullptr);
        auditAndCapture(it, it.window(), "recovery");
        verifyNoFaults();
    }

    void theSamplesNotesAreShownInGermanAndStayEnglishInTheProject() {
        Journey it;
        shell::useLanguage("de");
        for (const shell::Sample& sample : shell::samples()) {
            QVERIFY(it.run("sample." + sample.id));
            render::RenderList renderList;
            it.editor().workspace()->draw(renderList);
            const auto note = std::ranges::find(renderList.captions, true, &render::Caption::avoidsGizmo);
            QVERIFY2(note != renderList.captions.end() && note->text.contains(" Sie "), qPrintable(sample.id));
            QVERIFY(QString::fromStdString(it.project().note).contains(" the ", Qt::CaseInsensitive));
        }
    }

    void theViewportShowsThatTheKeyboardHasReachedIt() {
        Journey it;
        QVERIFY(it.clickRow("outliner", "Settings"));
        const QImage without = it.pixels();
        it.press(Qt::CTRL | Qt::Key_F6); // By way of the inspector.
        it.press(Qt::CTRL | Qt::Key_F6);
        QTRY_VERIFY(it.viewport().hasFocus());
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

TILTYARD_TEST(AccessibilityJourneyTest)

#include "AccessibilityJourneyTest.moc"
