#include "core/animation/ModelSet.h"
#include "core/io/ProjectFile.h"
#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/document/Recovery.h"
#include "widgets/shell/MainWindow.h"
#include "widgets/shell/Preferences.h"
#include "widgets/shell/ProjectFiles.h"

#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace tiltyard;
using test::Journey;

/// Nothing that happens to files loses work.
class FilesJourneyTest : public QObject {
    Q_OBJECT

    static constexpr int timeoutMs = 60'000;
    static constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    static void setNote(Journey& it, const std::string& note) {
        it.document().edit("Note", [&](Project& project) { project.note = note; });
    }

    static QString openSaved(Journey& it, const Project& project, const QString& name = "p.tiltyard") {
        test::writeFileBytes(it.file(name), QByteArray::fromStdString(codec::writeProject(project)));
        it.window().files().open(it.file(name));
        it.settle();
        return it.file(name);
    }

private slots:
    void badInputIsNamedAndLeavesTheProjectAlone() {
        Journey it;
        setNote(it, "mine");
        test::writeFileBytes(it.file("broken.tiltyard"),
                             "{\"format\": \"tiltyard\",\n\"version\": 1,\n\"solids\": [{]}");
        it.chooseNextFile(it.file("broken.tiltyard"));
        it.press(QKeySequence::Open);
        QVERIFY2(it.notice("error").contains("broken.tiltyard") && it.notice("error").contains("line 3"),
                 qPrintable(it.notice("error")));
        for (const char* name : {"cut.glb", "letter.docx"}) {
            test::writeFileBytes(it.file(name), "glTF\x02");
            it.drop({it.file(name)});
            QVERIFY(it.notice("error").contains(name));
        }
        QCOMPARE(it.project().note, "mine");
    }

    void aCommandTakesWhatIsHalfTyped() {
        Journey it;
        it.load(test::projectFrom(R"("solids": [{"name": "wall", "shape": {"box": [1, 1, 1]}}])"));
        QVERIFY(it.clickRow("outliner", "wall") && it.click("position.y"));
        it.type("7");
        it.press(Qt::CTRL | Qt::Key_D);
        const Items<Solid>& solids = it.document().project().solids;
        QCOMPARE(solids.size(), 2U);
        QCOMPARE(solids[0].position.y, 7);
        QCOMPARE(solids[1].position.y, 7);
    }

    void closingAsksAndSavesWhatIsHalfTyped() {
        Journey it;
        const QString file =
            openSaved(it, test::projectFrom(R"("solids": [{"name": "wall", "shape": {"box": [1, 1, 1]}}])"));
        QVERIFY(it.clickRow("outliner", "wall") && it.click("position.y"));
        it.type("7");
        it.answerNext(QMessageBox::Cancel);
        QVERIFY(!it.window().close());
        it.answerNext(QMessageBox::Save);
        QVERIFY(it.window().close());
        QCOMPARE(io::loadProject(file)->project.solids[0].position.y, 7);
        QCOMPARE(io::loadProject(io::backupPathOf(file))->project.solids[0].position.y, 0);
        QCOMPARE(shell::preferences::recentFiles(), QStringList{file});
    }

    void aDiskThatFillsLeavesTheOldFileAndTheProjectUnsaved() {
#ifdef Q_OS_UNIX
        Journey it;
        const QString file = openSaved(it, {.note = "old"});
        const QByteArray before = test::readFileBytes(file);
        setNote(it, std::string(20'000, 'x'));
        rlimit unlimited{};
        getrlimit(RLIMIT_FSIZE, &unlimited);
        const rlimit half{10'000, unlimited.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &half);
        const bool saved = it.window().files().save();
        setrlimit(RLIMIT_FSIZE, &unlimited);
        std::signal(SIGXFSZ, handler);
        QVERIFY(!saved);
        QCOMPARE(test::readFileBytes(file), before);
        QVERIFY(it.notice("error").contains("p.tiltyard"));
        QVERIFY(it.window().isWindowModified());
#else
        QSKIP("The size of files can be limited only on Unix.");
#endif
    }

    void theNextStartOffersUntitledWork() {
        Journey it;
        setNote(it, "an hour's work");
        const QDir recovery(shell::preferences::recoveryFolder());
        QTRY_COMPARE_WITH_TIMEOUT(recovery.entryList({"*.tiltyard"}).size(), 1, timeoutMs);
        // What a kill would leave: the copy, with no living owner.
        QVERIFY(QFile::copy(recovery.entryInfoList({"*.tiltyard"}).front().filePath(),
                            recovery.filePath("killed.tiltyard")));
        test::writeFileBytes(recovery.filePath("junk.tiltyard"), "junk");
        it.restart();
        QVERIFY(it.click("recover"));
        QTRY_COMPARE(it.project().note, "an hour's work");
        QVERIFY(it.window().isWindowModified());
        QVERIFY(it.notice("lostWork").isEmpty());
        QCOMPARE(recovery.entryList({"*.tiltyard"}).size(), 2);
    }

    void recoveredWorkIsNeverSavedOverANewerFileUnasked_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"none", "after the kill", "before the kill", "unreadable"}) {
            QTest::newRow(change) << change;
        }
    }

    void recoveredWorkIsNeverSavedOverANewerFileUnasked() {
        QFETCH(QString, change);
        Journey it;
        const QString file = openSaved(it, {.note = "first"});
        setNote(it, "mine");
        if (change == u"before the kill") {
            QVERIFY(io::saveProject({.note = "theirs"}, file));
        }
        const QDir recovery(shell::preferences::recoveryFolder());
        QTRY_COMPARE_WITH_TIMEOUT(recovery.entryList({"*.tiltyard"}).size(), 1, timeoutMs);
        QVERIFY(QFile::copy(recovery.entryInfoList({"*.tiltyard"}).front().filePath(),
                            recovery.filePath("killed.tiltyard")));
        it.restart();
        if (change == u"after the kill") {
            QVERIFY(io::saveProject({.note = "theirs"}, file));
        } else if (change == u"unreadable") {
            test::writeFileBytes(file, "<<<<<<< theirs");
        }
        const QByteArray onDisk = test::readFileBytes(file);
        QVERIFY(it.click("recover"));
        QTRY_COMPARE(it.project().note, "mine");
        QCOMPARE(it.notice("disk").isEmpty(), change == u"none");
        if (change != u"none") {
            it.saveScreenshot("files-recovered-over-newer");
            it.answerNext(QMessageBox::Cancel);
            QVERIFY(it.run("file.save"));
            it.chooseNextFile(it.file("both.tiltyard"));
            QVERIFY(it.click("saveRecoveredAs"));
            QTRY_VERIFY(!it.document().modified());
            QCOMPARE(test::readFileBytes(file), onDisk);
        }
        QVERIFY(it.run("file.save"));
        QCOMPARE(io::loadProject(it.document().file())->project.note, "mine");
    }

    void anOutsideChangeIsNeverSavedOverUnasked() {
        Journey it;
        const QString file = openSaved(it, {.note = "first"});
        setNote(it, "mine");
        QVERIFY(io::saveProject({.note = "theirs"}, file));
        it.answerNext(QMessageBox::Cancel);
        it.press(QKeySequence::Save);
        QCOMPARE(io::loadProject(file)->project.note, "theirs");
        QTRY_VERIFY_WITH_TIMEOUT(it.find("loadChanged") != nullptr, timeoutMs);
        QVERIFY(it.click("loadChanged"));
        QTRY_COMPARE(it.project().note, "theirs");
        QVERIFY(it.run("edit.undo") && it.run("file.save"));
        QCOMPARE(io::loadProject(file)->project.note, "mine");
    }

    void commentsAreNotDroppedUnasked() {
        Journey it;
        const QByteArray text = "{\"format\": \"tiltyard\", // Keep me.\n\"version\": 1}";
        test::writeFileBytes(it.file("p.tiltyard"), text);
        it.drop({it.file("p.tiltyard")});
        setNote(it, "mine");
        it.answerNext(QMessageBox::Cancel);
        QVERIFY(it.run("file.save"));
        QCOMPARE(test::readFileBytes(it.file("p.tiltyard")), text);
    }

    void garbledNamesAreNotSavedUnaskedAndAnotherEncodingCanBeChosen() {
        Journey it;
        const QByteArray text = "{\"format\": \"tiltyard\", \"version\": 1,\n\"note\": \"\xEC\xE5\xF7\"}";
        test::writeFileBytes(it.file("p.tiltyard"), text);
        it.drop({it.file("p.tiltyard")});
        QVERIFY(it.notice("read").contains("line 2") && it.notice("read").contains("Windows-1252"));
        it.saveScreenshot("encoding");
        it.answerNext(QMessageBox::Cancel);
        QVERIFY(it.run("file.save"));
        QCOMPARE(test::readFileBytes(it.file("p.tiltyard")), text);

        QTRY_VERIFY(it.find<QPushButton>("chooseEncoding"));
        for (QAction* entry : it.find<QPushButton>("chooseEncoding")->menu()->actions()) {
            if (entry->text().contains("1251")) {
                entry->trigger();
            }
        }
        QTRY_COMPARE(it.project().note, "меч");
        it.answerNext(QMessageBox::Save);
        QVERIFY(it.run("file.save"));
        QVERIFY(test::readFileBytes(it.file("p.tiltyard")).contains("меч") && it.notice("read").isEmpty());

        QVERIFY(QFile::setPermissions(it.file("p.tiltyard"), QFile::ReadOwner));
        setNote(it, "mine");
        QVERIFY(it.run("file.save"));
        QVERIFY(it.notice("error").contains("read-only") && it.document().modified());
    }

    void aSecondEditorIsWarnedAndFollowsTheFirst() {
        Journey it;
        const QString file = openSaved(it, {.note = "first"});
        QVERIFY(it.notice("shared").isEmpty());
        QVERIFY(it.run("file.new"));
        QLockFile other(shell::preferences::lockFor(file));
        QVERIFY(other.tryLock(0));
        it.drop({file});
        QVERIFY(!it.notice("shared").isEmpty());
        QVERIFY(io::saveProject({.note = "the other's"}, file));
        QTRY_COMPARE_WITH_TIMEOUT(it.project().note, "the other's", timeoutMs);
    }

    void missingModelsAreLocatedTogether() {
        Journey it;
        test::writeFileBytes(it.file("art/a.obj"), triangle);
        test::writeFileBytes(it.file("art/b.obj"), triangle);
        openSaved(it,
                  test::projectFrom(
                      R"("weapons": [{"name": "a", "source": "old/a.obj"}, {"name": "b", "source": "old/b.obj"}])"));
        QVERIFY(it.notice("missing").contains("a.obj"));
        it.chooseNextFile(it.file("art/a.obj"));
        QVERIFY(it.click("locateModel"));
        QTRY_COMPARE(it.project().weapons[0].source, "art/a.obj");
        QCOMPARE(it.project().weapons[1].source, "art/b.obj");
        it.settle();
        QVERIFY(it.notice("missing").isEmpty());
    }

    void saveAsAndAMovedFolderKeepTheModels() {
        Journey it;
        test::writeFileBytes(it.file("game/art/größe 1.obj"), triangle);
        openSaved(it, test::projectFrom(R"("weapons": [{"name": "a", "source": "art/größe 1.obj"}])"),
                  "game/p.tiltyard");
        QVERIFY(QDir().mkpath(it.file("game/design")));
        it.chooseNextFile(it.file("game/design/q"));
        QVERIFY(it.run("file.saveAs") && it.run("file.new"));
        QVERIFY(QDir().rename(it.file("game"), it.file("moved")));
        it.restart(it.file("moved/design/q.tiltyard"));
        QCOMPARE(it.document().file(), it.file("moved/design/q.tiltyard"));
        QCOMPARE(it.project().weapons[0].source, "../art/größe 1.obj");
        QVERIFY(it.document().models().errors().empty());
    }
};

TILTYARD_TEST(FilesJourneyTest)
#include "FilesJourneyTest.moc"
