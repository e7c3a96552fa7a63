#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>
#include <QTest>

using namespace tiltyard::test;

/// Files that a release wrote must open and play as they did then. This guards against change, not against error.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void playsAsReleased_data() {
        QTest::addColumn<QString>("checksum");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("scenario");
        const QString lines = QString::fromUtf8(readFileBytes(sourceFile("tests/data/format1/logs.sha256")));
        for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith(u'#')) {
                QTest::newRow(qPrintable(line.section(u' ', 1)))
                    << line.section(u' ', 0, 0) << line.section(u' ', 1, 1) << line.section(u' ', 2);
            }
        }
    }

    void playsAsReleased() {
        QFETCH(QString, checksum);
        QFETCH(QString, file);
        QFETCH(QString, scenario);
        const QString path = sourceFile("tests/data/format1/" + file);
        const ProgramRun run =
            file.endsWith(".tybundle")
                ? runProgram(QCoreApplication::applicationDirPath() + "/replay", {path, scenario})
                : runProgram(builtProgram("tiltyard-cli"), {"simulate", path, "--scenario", scenario, "--states"});
        QVERIFY2(run.status == 0, run.messages.constData());
        QCOMPARE(QCryptographicHash::hash(run.out, QCryptographicHash::Sha256).toHex(), checksum.toLatin1());
    }
};

TILTYARD_TEST(ReleasedFilesTest)
#include "ReleasedFilesTest.moc"
