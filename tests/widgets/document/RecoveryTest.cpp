#include "widgets/document/Recovery.h"

#include "core/geometry/Random.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <cstdio>

using namespace tiltyard;
using namespace tiltyard::document;

class RecoveryTest : public QObject {
    Q_OBJECT

    /// Every solid carries the version, so that a mixture of two versions would show.
    static Project version(int number) {
        Project project;
        project.note = std::to_string(number);
        for (int i = 0; i < 300; ++i) {
            project.solids.add({.name = "solid " + std::to_string(i), .position = {number, i, 0}});
        }
        return project;
    }

    static int intactVersionOf(const Project& project) {
        const int number = QString::fromStdString(project.note).toInt();
        return project == version(number) ? number : -1;
    }

    static QStringList copiesIn(const QString& folder) { return QDir(folder).entryList({"*.tiltyard"}, QDir::Files); }

    /// Edits, keeps and saves until it is killed, and prints each version once the disk has it.
    [[noreturn]] static void workUntilKilled(const QDir& folder) {
        const QString file = folder.filePath("work.tiltyard");
        Document document(version(0), file);
        Recovery recovery(document, folder.filePath("recovery"));
        for (int number = 1;; ++number) {
            document.edit("Next", [number](Project& project) { project = version(number); });
            if (!recovery.flush() || (number % 2 == 0 && !io::saveProject(document.project(), file))) {
                qFatal("The disk refused.");
            }
            if (number % 2 == 0) {
                document.markSaved(file);
            }
            std::printf("kept %d\n", number);
            std::fflush(stdout);
        }
    }

private slots:
    void anEditIsKeptByItselfUntilItIsSavedOrUndone() {
        QVERIFY(Recovery::delay < std::chrono::seconds(5));
        const QTemporaryDir folder;
        Document document;
        const Recovery recovery(document, folder.path());
        document.edit("Note", [](Project& project) { project.note = "mine"; });
        Transaction drag = document.beginTransaction("Drag");
        drag.update([](Project& project) { project.note = "half"; });
        QTRY_COMPARE_WITH_TIMEOUT(copiesIn(folder.path()).size(), 1, 60'000);
        QCOMPARE(io::loadProject(folder.filePath(copiesIn(folder.path()).front()))->project.note, "mine");
        QVERIFY2(Recovery::find(folder.path()).empty(), "A running editor's work is not lost.");
        drag.cancel();
        document.undo();
        QVERIFY(copiesIn(folder.path()).isEmpty());
    }

    void untitledWorkIsFoundAmongJunk() {
        const QTemporaryDir folder;
        {
            Document document;
            Recovery recovery(document, folder.path());
            document.edit("Work", [](Project& project) { project = version(3); });
            QVERIFY(recovery.flush());
            QVERIFY(QFile::copy(folder.filePath(copiesIn(folder.path()).front()), folder.filePath("left.tiltyard")));
        }
        QCOMPARE(copiesIn(folder.path()), QStringList{"left.tiltyard"});
        test::writeFileBytes(folder.filePath("left.tiltyard.lock"), "\xff\xfe junk");
        test::writeFileBytes(folder.filePath("empty.tiltyard"), "");
        test::writeFileBytes(folder.filePath("cut.tiltyard"),
                             test::readFileBytes(folder.filePath("left.tiltyard")).left(500));
        test::writeFileBytes(folder.filePath("plain.tiltyard"), R"({"format": "tiltyard", "version": 1})");
        test::writeFileBytes(folder.filePath("folder.tiltyard/x"), "x");
        const std::vector<LostWork> found = Recovery::find(folder.path());
        QCOMPARE(found.size(), 1U);
        QCOMPARE(intactVersionOf(found[0].project), 3);
        QVERIFY(found[0].file.isEmpty());
        Recovery::discard(found[0]);
        QVERIFY(Recovery::find(folder.path()).empty());
    }

    void aFolderThatCannotBeWrittenIsReported() {
        const QTemporaryDir folder;
        test::writeFileBytes(folder.filePath("taken"), "a file, not a folder");
        Document document;
        Recovery recovery(document, folder.filePath("taken"));
        int failures = 0;
        connect(&recovery, &Recovery::failed, this, [&] { ++failures; });
        document.edit("Note", [](Project& project) { project.note = "mine"; });
        QTRY_COMPARE_WITH_TIMEOUT(failures, 1, 60'000);
    }

    void killsAtRandomTimesLeaveTheFileAndTheRecoveryIntact() {
        const char* const victimFolder = "TILTYARD_TEST_VICTIM";
        if (qEnvironmentVariableIsSet(victimFolder)) {
            workUntilKilled(qEnvironmentVariable(victimFolder));
        }
        const int kills = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 200 : 12;
        Random random(10);
        int recovered = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const QTemporaryDir folder;
            const QString file = folder.filePath("work.tiltyard");
            QVERIFY(io::saveProject(version(0), file));
            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(victimFolder, folder.path());
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"RecoveryTest", QTest::currentTestFunction()});
            QByteArray said;
            while (!said.contains("kept 1\n")) {
                QVERIFY(victim.waitForReadyRead(60'000));
                said += victim.readAll();
            }
            QThread::usleep(random.below(60'000));
            victim.kill();
            QVERIFY(victim.waitForFinished());
            said += victim.readAll();
            const int lastKept = said.mid(said.lastIndexOf("kept ") + 5).trimmed().toInt();

            const Result<codec::ParsedProject> saved = io::loadProject(file);
            QVERIFY(saved);
            int newest = intactVersionOf(saved->project);
            QVERIFY(newest >= 0);
            const std::vector<LostWork> found = Recovery::find(folder.filePath("recovery"));
            QCOMPARE(std::ssize(found), copiesIn(folder.filePath("recovery")).size());
            for (const LostWork& work : found) {
                QVERIFY(intactVersionOf(work.project) >= newest);
                QCOMPARE(work.file, file);
                newest = intactVersionOf(work.project);
                ++recovered;
            }
            QVERIFY(lastKept >= 1 && newest >= lastKept);
        }
        qInfo("%d kills, of which %d left work to recover.", kills, recovered);
    }
};

TILTYARD_TEST(RecoveryTest)
#include "RecoveryTest.moc"
