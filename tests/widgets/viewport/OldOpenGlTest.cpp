#include "tests/support/Suites.h"
#include "widgets/viewport/Viewport.h"

#include <QLabel>
#include <QProcess>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::viewport;

class OldOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void theViewportExplainsWhatIsLacking() {
        // Mesa reads its version once, so the test runs itself again as a process that is given an old one.
        if (!qEnvironmentVariableIsSet("MESA_GL_VERSION_OVERRIDE")) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
            QProcess again;
            again.setProcessEnvironment(environment);
            again.start(QCoreApplication::applicationFilePath(), {"OldOpenGlTest"});
            QVERIFY(again.waitForFinished(120000));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0, again.readAll());
            return;
        }
        Viewport viewport;
        viewport.show();
        viewport.redraw();
        viewport.setSmoothEdges(true);
        QVERIFY(QTest::qWaitForWindowExposed(&viewport));
        QVERIFY(!viewport.hasOpenGl() && viewport.grabFrame().isNull());
        const QString text = viewport.findChild<QLabel*>("noOpenGl")->text();
        QVERIFY2(text.contains("OpenGL 3.3") && text.contains("2.1"), qPrintable(text));
    }
};

TILTYARD_TEST(OldOpenGlTest)
#include "OldOpenGlTest.moc"
