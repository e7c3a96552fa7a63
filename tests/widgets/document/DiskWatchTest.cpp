#include "widgets/document/DiskWatch.h"

#include "core/animation/Model.h"
#include "core/animation/ModelSet.h"
#include "core/io/ProjectFile.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/document/Document.h"

#include <QTemporaryDir>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::document;

class DiskWatchTest : public QObject {
    Q_OBJECT

    struct WatchFixture {
        WatchFixture() {
            write("first");
            document.reset(Project{.note = "first"}, file);
            QObject::connect(&watch, &DiskWatch::conflicted, [this] { ++conflicts; });
            QObject::connect(&watch, &DiskWatch::unreadable, [this] { ++readErrors; });
        }

        void write(const char* note) const { QVERIFY(io::saveProject(Project{.note = note}, file)); }

        QTemporaryDir folder;
        QString file = folder.filePath("p.tiltyard");
        Document document;
        DiskWatch watch{document};
        int conflicts = 0;
        int readErrors = 0;
    };

    static constexpr int timeoutMs = 60'000;

private slots:
    void aCleanProjectReloadsAsAnUndoStepEachTime() {
        WatchFixture it;
        for (const char* note : {"second", "third"}) {
            it.write(note);
            QTRY_COMPARE_WITH_TIMEOUT(it.document.project().note, note, timeoutMs);
            QVERIFY(!it.document.modified());
        }
        it.document.undo();
        QCOMPARE(it.document.project().note, "second");
        QVERIFY(it.document.modified());
    }

    void anEditedProjectAsks() {
        WatchFixture it;
        it.document.edit("Mine", [](Project& project) { project.note = "mine"; });
        it.write("theirs");
        QTRY_COMPARE_WITH_TIMEOUT(it.conflicts, 1, timeoutMs);
        QCOMPARE(it.document.project().note, "mine");
        QVERIFY(it.watch.fileDiffers());
        it.watch.reload();
        QCOMPARE(it.document.project().note, "theirs");
        QVERIFY(!it.watch.fileDiffers());
        it.document.undo();
        QCOMPARE(it.document.project().note, "mine");
    }

    void aHalfWrittenFileKeepsOursUntilItIsWhole() {
        WatchFixture it;
        test::writeFileBytes(it.file, test::readFileBytes(it.file).left(30));
        QTRY_COMPARE_WITH_TIMEOUT(it.readErrors, 1, timeoutMs);
        QCOMPARE(it.document.project().note, "first");
        QVERIFY(it.document.modified());
        it.write("whole");
        QTRY_COMPARE_WITH_TIMEOUT(it.document.project().note, "whole", timeoutMs);
        QCOMPARE(it.conflicts, 0);
    }

    void aDeletedFileLeavesTheProjectUnsaved() {
        WatchFixture it;
        QVERIFY(QFile::remove(it.file));
        QTRY_VERIFY_WITH_TIMEOUT(it.document.modified(), timeoutMs);
        QCOMPARE(it.document.project().note, "first");
    }

    void ourOwnSaveIsNoOutsideChange() {
        WatchFixture it;
        it.write("saved");
        it.watch.acceptFile();
        it.document.edit("More", [](Project& project) { project.note = "more"; });
        it.watch.checkNow();
        QCOMPARE(it.conflicts, 0);
        QCOMPARE(it.document.project().note, "more");
    }

    void aModelThatAppearsOrChangesIsLoadedAndItsBonesStay() {
        WatchFixture it;
        it.document.edit(
            "Add", [](Project& project) { project.weapons.add({.name = "w", .source = "w.obj", .bones = {{"tip"}}}); });
        it.document.waitForValidation();
        const auto triangles = [&] {
            const SharedModel model = it.document.models().find("w.obj");
            return model ? model->triangleCount() : 0;
        };
        const QByteArray one = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\n";
        test::writeFileBytes(it.folder.filePath("w.obj"), one);
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 1U, timeoutMs);
        test::writeFileBytes(it.folder.filePath("w.obj"), one + "f 2 4 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 2U, timeoutMs);
        QCOMPARE(it.document.project().weapons[0].bones.size(), 1U);
    }
};

TILTYARD_TEST(DiskWatchTest)
#include "DiskWatchTest.moc"
