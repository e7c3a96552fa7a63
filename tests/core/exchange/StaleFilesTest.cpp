#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/Suites.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class StaleFilesTest : public QObject {
    Q_OBJECT

    QString path(const QString& name = {}) const { return folder_->filePath("out/" + name); }

    /// Each file holds its own name.
    Result<ExportCleanup> exportFiles(std::initializer_list<const char*> names,
                                      ExportFormat format = ExportFormat::Gltf,
                                      const QString& project = "game.tiltyard", const QStringList& inputs = {}) const {
        std::vector<ExportFile> files;
        for (const char* name : names) {
            files.push_back({name, name});
        }
        return updateExport(format, {files}, path(), project, inputs);
    }

    QString shown() const {
        QStringList files = filesUnder(path());
        files.removeIf([](const QString& name) { return name.endsWith(".tiltyard-export"); });
        return files.join(' ');
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() { folder_.emplace(); }

    void onlyUnchangedFilesOfTheLastExportAreRemoved() {
        QVERIFY(exportFiles({"kept", "old", "edited", "locked", "input", "characters/old"}));
        writeFileBytes(path("edited"), "by hand");
        writeFileBytes(path("mine"), "mine");
        QFile::setPermissions(path("locked"), QFile::ReadOwner);
        const auto cleanup = exportFiles({"kept", "new"}, ExportFormat::Gltf, "game.tiltyard", {path("input")});
        QCOMPARE(cleanup->removed, QStringList({"characters/old", "old"}));
        QCOMPARE(cleanup->notes.size(), 2U);
        QCOMPARE(shown(), "edited input kept locked mine new");
        QVERIFY(!QFileInfo::exists(path("characters")));
    }

    void otherFormatsAndProjectsInTheFolderKeepTheirFiles() {
        QVERIFY(exportFiles({"a", "shared"}));
        QVERIFY(exportFiles({"b", "shared"}, ExportFormat::Godot));
        QVERIFY(exportFiles({"c"}, ExportFormat::Gltf, "other.tiltyard"));
        QVERIFY(exportFiles({"d"}, ExportFormat::Gltf, ""));
        QVERIFY(exportFiles({"e"}, ExportFormat::Gltf, ""));
        QVERIFY(exportFiles({}));
        QCOMPARE(shown(), "b c d e shared");
    }

    void projectsOfOneNameKeepEachOthersFiles() {
        const QString first = folder_->filePath("first/main.tiltyard");
        const QString second = folder_->filePath("second/main.tiltyard");
        writeFileBytes(first, "{}");
        writeFileBytes(second, "{}");
        QVERIFY(exportFiles({"a", "shared"}, ExportFormat::Gltf, first));
        QVERIFY(exportFiles({"b", "shared"}, ExportFormat::Gltf, second));
        QVERIFY(exportFiles({"c"}, ExportFormat::Gltf, first));
        QCOMPARE(shown(), "b c shared");
        QVERIFY(QDir(folder_->path()).rename("second", "moved"));
        QVERIFY(exportFiles({"d"}, ExportFormat::Gltf, folder_->filePath("moved/main.tiltyard")));
        QCOMPARE(shown(), "c d");
    }

    void nothingIsRemovedWhileAnItemIsSkipped() {
        QVERIFY(exportFiles({"axe", "knight"}));
        QVERIFY(updateExport(ExportFormat::Gltf, {.files = {{"axe", "axe"}}, .skipped = {Problem()}}, path(),
                             "game.tiltyard", {}));
        QCOMPARE(shown(), "axe knight");
        QCOMPARE(exportFiles({"axe"})->removed, QStringList{"knight"});
    }

    void aFixedSetOfFilesHasNoManifest() {
        for (const ExportFormat format : {ExportFormat::Json, ExportFormat::Csv, ExportFormat::UnrealScript,
                                          ExportFormat::T3d, ExportFormat::ZScript, ExportFormat::Bundle}) {
            QVERIFY(updateExport(format, makeExport(format, {}, io::loadModels({})), path(), "game.tiltyard", {}));
        }
        QVERIFY(shown().contains("game.tybundle"));
        QCOMPARE(filesUnder(path()).join(' '), shown());
    }

    void aFailedExportRemovesNothing() {
        QVERIFY(exportFiles({"old"}));
        writeFileBytes(path("blocked/inside"), "a folder is in the way");
        QVERIFY(!exportFiles({"kit/new", "blocked"}));
        QCOMPARE(shown(), "blocked/inside old");
        QVERIFY(!QFileInfo::exists(path("kit")));
        QCOMPARE(exportFiles({})->removed, QStringList{"old"});
    }

    void aBadManifestRemovesNothing() {
        QVERIFY(exportFiles({"old"}));
        const QString manifest = path(".game.gltf.tiltyard-export");
        writeFileBytes(manifest, "<<<<<<< a merge conflict");
        QCOMPARE(exportFiles({})->notes.size(), 1U);
        QCOMPARE(shown(), "old");

        const QString outside = folder_->filePath("outside");
        writeFileBytes(outside, "text");
        QVERIFY(QFile::link(folder_->path(), path("link")));
        const QString digest = QCryptographicHash::hash("text", QCryptographicHash::Sha256).toHex();
        writeFileBytes(manifest, QJsonDocument(QJsonObject{{"game.tiltyard", QJsonObject{{"../outside", digest},
                                                                                         {outside, digest},
                                                                                         {"link/outside", digest}}}})
                                     .toJson());
        QVERIFY(exportFiles({})->removed.isEmpty() && QFileInfo::exists(outside));
    }
};

TILTYARD_TEST(StaleFilesTest)
#include "StaleFilesTest.moc"
