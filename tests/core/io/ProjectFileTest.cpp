#include "core/io/ProjectFile.h"

#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

using namespace tiltyard;
using namespace tiltyard::io;
using namespace tiltyard::test;

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryEncodingAlike() {
        const QString text = "{\"format\": \"tiltyard\",\r\n\"version\": 1, \"note\": \"Épée – 5 €\"}";
        const auto encoded = [&](QStringConverter::Encoding encoding, bool marked) -> QByteArray {
            return QStringEncoder(encoding,
                                  marked ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default)(text);
        };
        const QTemporaryDir folder;
        const QString path = folder.filePath("mon épée/a b.tiltyard");
        for (const QByteArray& bytes :
             {text.toUtf8(), encoded(QStringConverter::Utf8, true), encoded(QStringConverter::Utf16LE, true),
              encoded(QStringConverter::Utf16BE, true), encoded(QStringConverter::Utf16LE, false),
              encoded(QStringConverter::Utf32LE, true),
              QString(text).replace(u'–', QChar(0x96)).replace(u'€', QChar(0x80)).toLatin1()}) {
            writeFileBytes(path, bytes);
            const auto read = loadProject(path);
            QVERIFY2(read, bytes.toHex().constData());
            QCOMPARE(read->project.note, "Épée – 5 €");
        }
    }

    void namesTheFileThatItCannotUse() {
        const QTemporaryDir folder;
        writeFileBytes(folder.filePath("picture"), QByteArray("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16));
        for (const QString& path : {folder.filePath("missing"), folder.path(), folder.filePath("picture")}) {
            const auto read = loadProject(path);
            QVERIFY(!read);
            QCOMPARE(read.error().file, path.toStdString());
        }
    }

    void aSaveKeepsTheVersionBeforeIt() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tiltyard");
        QVERIFY(saveProject({.note = "first"}, path));
        QVERIFY(!QFile::exists(backupPathOf(path)));
        QVERIFY(saveProject({.note = "second"}, path));
        QVERIFY(saveProject({.note = "second"}, path));
        QCOMPARE(loadProject(path)->project.note, "second");
        QCOMPARE(loadProject(backupPathOf(path))->project.note, "first");
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.tiltyard");
        QVERIFY(saveProject({.note = "old"}, path));
        // One project fits in the file's buffer, so that only its last flush fails.
        for (const std::size_t size : {2'000U, 200'000U}) {
            rlimit before{};
            getrlimit(RLIMIT_FSIZE, &before);
            const rlimit full{1000, before.rlim_max};
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
            const Status saved = saveProject({.note = std::string(size, 'x')}, path);
            setrlimit(RLIMIT_FSIZE, &before);
            std::signal(SIGXFSZ, handler);
            QVERIFY(!saved);
            QCOMPARE(saved.error().file, path.toStdString());
            QCOMPARE(loadProject(path)->project.note, "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"a.tiltyard"});
        }
#else
        QSKIP("The test fills the disk by a limit on the size of files.");
#endif
    }

    void savingElsewhereKeepsPathsRight() {
        const Project moved = rebased(projectFrom(R"(
            "solids": [{"name": "s", "shape": {"model": "art\\wall.glb"}}],
            "characters": [{"name": "c", "clipSources": ["../clips.fbx"]}],
            "exports": [{"name": "in", "folder": "out"}, {"name": "game", "folder": "../game"}])"),
                                      "/studio/a", "/studio/b/c");
        QCOMPARE(std::get<ModelShape>(moved.solids[0].shape).source, "../../a/art/wall.glb");
        QCOMPARE(moved.characters[0].source, "builtin:mannequin");
        QCOMPARE(moved.characters[0].clipSources[0], "../../clips.fbx");
        QCOMPARE(moved.exports[0].folder, "out");
        QCOMPARE(moved.exports[1].folder, "../../game");
    }
};

TILTYARD_TEST(ProjectFileTest)
#include "ProjectFileTest.moc"
