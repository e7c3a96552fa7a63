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

class DiskWatchTest : public QObject {
    Q_OBJECT

    struct Watched {
        Watched() {
            write("first");
            document.reset(Project{.note = "first"}, file);
            QObject::connect(&watch, &DiskWatch::conflicted, [this] { ++conflicts; });
            QObject::connect(&watch, &DiskWatch::unreadable, [this] { ++complaints; });
        }

        void write(const char* note) const { QVERIFY(saveProject(Project{.note = note}, file)); }

        QTemporaryDir folder;
        QString file = folder.filePath("p.tiltyard");
        Document document;
        DiskWatch watch{document};
        int conflicts = 0;
        int complaints = 0;
    };

    static constexpr int patience = 60'000;

private slots:
    void aCleanProjectReloadsAsAnUndoStepEachTime() {
        Watched it;
        for (const char* note : {"second", "third"}) {
            it.write(note);
            QTRY_COMPARE_WITH_TIMEOUT(it.document.project().note, note, patience);
            QVERIFY(!it.document.modified());
        }
        it.document.undo();
        QCOMPARE(it.document.project().note, "second");
        QVERIFY(it.document.modified());
    }

    void anEditedProjectAsks() {
        Watched it;
        it.document.edit("Mine", [](Project& project) { project.note = "mine"; });
        it.write("theirs");
        QTRY_COMPARE_WITH_TIMEOUT(it.conflicts, 1, patience);
        QCOMPARE(it.document.project().note, "mine");
        QVERIFY(it.watch.fileDiffers());
        it.watch.reload();
        QCOMPARE(it.document.project().note, "theirs");
        QVERIFY(!it.watch.fileDiffers());
        it.document.undo();
        QCOMPARE(it.document.project().note, "mine");
    }

    void aHalfWrittenFileKeepsOursUntilItIsWhole() {
        Watched it;
        test::putBytes(it.file, test::bytesOf(it.file).left(30));
        QTRY_COMPARE_WITH_TIMEOUT(it.complaints, 1, patience);
        QCOMPARE(it.document.project().note, "first");
        QVERIFY(it.document.modified());
        it.write("whole");
        QTRY_COMPARE_WITH_TIMEOUT(it.document.project().note, "whole", patience);
        QCOMPARE(it.conflicts, 0);
    }

    void aDeletedFileLeavesTheProjectUnsaved() {
        Watched it;
        QVERIFY(QFile::remove(it.file));
        QTRY_VERIFY_WITH_TIMEOUT(it.document.modified(), patience);
        QCOMPARE(it.document.project().note, "first");
    }

    void ourOwnSaveIsNoOutsideChange() {
        Watched it;
        it.write("saved");
        it.watch.acceptFile();
        it.document.edit("More", [](Project& project) { project.note = "more"; });
        it.watch.look();
        QCOMPARE(it.conflicts, 0);
        QCOMPARE(it.document.project().note, "more");
    }

    void aModelThatAppearsOrChangesIsLoadedAndItsBonesStay() {
        Watched it;
        it.document.edit(
            "Add", [](Project& project) { project.weapons.add({.name = "w", .source = "w.obj", .bones = {{"tip"}}}); });
        it.document.settle();
        const auto triangles = [&] {
            const SharedModel model = it.document.models().find("w.obj");
            return model ? model->triangleCount() : 0;
        };
        const QByteArray one = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 0\nf 1 2 3\n";
        test::putBytes(it.folder.filePath("w.obj"), one);
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 1U, patience);
        test::putBytes(it.folder.filePath("w.obj"), one + "f 2 4 3\n");
        QTRY_COMPARE_WITH_TIMEOUT(triangles(), 2U, patience);
        QCOMPARE(it.document.project().weapons[0].bones.size(), 1U);
    }
};

TILTYARD_TEST(DiskWatchTest)
#include "DiskWatchTest.moc"
