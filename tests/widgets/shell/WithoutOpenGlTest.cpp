#include "core/io/ProjectFile.h"
#include "tests/support/Suites.h"
#include "widgets/shell/EditorImpl.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/ProjectFiles.h"
#include "widgets/workspace/Workspace.h"

#include <QAction>
#include <QLabel>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::shell;

class WithoutOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void theViewportExplainsAndTheRestWorks() {
        const QTemporaryDir folder;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.path());
        qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
        MainWindow window;
        window.show();
        window.start();
        QVERIFY(window.findChild<QLabel*>("noOpenGl")->isVisible());
        EditorImpl& editor = window.editor();
        editor.preview().advance(3);
        QVERIFY(std::ranges::count(editor.preview().events(), EventKind::Hit, &Event::kind) > 0);
        editor.commands().find("level.addWater")->trigger();
        for (const auto& workspace : editor.workspaces()) {
            editor.showWorkspace(workspace->id());
            QCoreApplication::processEvents();
        }
        QVERIFY(window.files().saveAs(folder.filePath("p.tiltyard")));
        QCOMPARE(io::loadProject(folder.filePath("p.tiltyard"))->project.volumes.size(), 2U);
    }
};

TILTYARD_TEST(WithoutOpenGlTest)
#include "WithoutOpenGlTest.moc"
