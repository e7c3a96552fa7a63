#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QTest>

using namespace tiltyard::test;

/// Files that a release wrote must open and play as they did then. This guards against change, not against error.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    /// The actors of the events of one kind, sorted, as the runtime's example logs them for the bundle of version 2.
    static QStringList actorsInVersion2(const QString& scenario, const QString& event) {
        const ProgramRun run = runProgram(QCoreApplication::applicationDirPath() + "/replay",
                                          {sourceFile("tests/data/format2/drill.tybundle"), scenario});
        QStringList actors;
        for (const QByteArray& line : run.out.split('\n')) {
            if (const QJsonDocument json = QJsonDocument::fromJson(line); json["event"].toString() == event) {
                actors += json["actor"].toString();
            }
        }
        actors.sort();
        return run.status == 0 ? actors : QStringList{QString::fromUtf8(run.messages)};
    }

private slots:
    /// The plain slash passes over a dummy 0.9 m tall, and the same slash aimed down hits it. A wall stands between the
    /// walker and its goal, so it arrives only by the stored navigation mesh.
    void aBundleOfVersion2PlaysItsKeyedClipShapedSwingAndRoutes() {
        QVERIFY(readFileBytes(sourceFile("tests/data/format2/drill.tybundle")).startsWith("TYBUNDLE\x02"));
        QCOMPARE(actorsInVersion2("swings", "swing"), QStringList({"keyed", "plain", "shaped"}));
        QCOMPARE(actorsInVersion2("swings", "hit"), QStringList({"keyed", "shaped"}));
        QCOMPARE(actorsInVersion2("routes", "arrive"), QStringList({"crow", "walker"}));
    }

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
