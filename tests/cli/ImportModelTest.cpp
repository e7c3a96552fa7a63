#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace tiltyard::test;

class ImportModelTest : public QObject {
    Q_OBJECT

    ProgramRun import(const QStringList& arguments) const {
        return runProgram(builtProgram("tiltyard-cli"), QStringList{"import", "p.tiltyard"} + arguments,
                          folder_->path());
    }

    QByteArray projectText() const { return readFileBytes(folder_->filePath("p.tiltyard")); }
    QJsonValue project() const { return QJsonDocument::fromJson(projectText()).object(); }

    std::unique_ptr<QTemporaryDir> folder_;
    const QByteArray empty_ = R"({"format": "tiltyard", "version": 1})";

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        writeFileBytes(folder_->filePath("p.tiltyard"), empty_);
    }

    void eachKindIsAddedWithItsOptions() {
        writeFileBytes(folder_->filePath("room.obj"), "v 0 0 0\nv 4 0 0\nv 0 0 4\nf 1 3 2\n");
        QCOMPARE(import({folder_->filePath("room.obj"), "--as", "level", "--scale", "2"}).status, 0);
        QCOMPARE(project()["solids"][0]["name"], "room");
        QCOMPARE(project()["solids"][0]["shape"]["model"], "room.obj");
        QCOMPARE(project()["solids"][0]["scale"][1], 2);

        QCOMPARE(import({"builtin:mannequin", "--as", "character", "--name", "hero", "--facing", "180"}).status, 0);
        QCOMPARE(project()["characters"][0]["name"], "hero");
        QCOMPARE(project()["characters"][0]["facing"], 180);

        QCOMPARE(import({"builtin:axe"}).status, 0);
        QVERIFY(!project()["weapons"][0]["bones"].toArray().isEmpty());
        const ProgramRun again = import({"builtin:axe", "--no-bones"});
        QVERIFY(again.messages.contains("\"axe\" is taken"));
        QVERIFY(project()["weapons"][1]["bones"].toArray().isEmpty());
    }

    void aWrongCallChangesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("builtin:axe --as tree", "character, weapon, level or clips");
        row("builtin:axe --as weapon --facing 90", "--facing does nothing");
        row("builtin:axe --as clips", "has no clips");
        row("builtin:axe --scale 0", "--scale");
        row("builtin:axe gone.glb", "gone.glb");
        row("builtin:mannequin --right-hand paw", "no \"paw\"");
        row("builtin:mannequin --as clips", "Import the character first");
    }

    void aWrongCallChangesNothing() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramRun run = import(QProcess::splitCommand(arguments));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.messages.contains(message.toUtf8()), run.messages.constData());
        QCOMPARE(projectText(), empty_);
    }
};

TILTYARD_TEST(ImportModelTest)
#include "ImportModelTest.moc"
