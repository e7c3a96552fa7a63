#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/SeededMap.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <filesystem>
#include <memory>

using namespace tiltyard::test;

/// No command destroys, overrides or garbles a file without saying so.
class UsersFilesTest : public QObject {
    Q_OBJECT

    ProgramRun cli(const QString& arguments) const {
        return runProgram(builtProgram("tiltyard-cli"), QProcess::splitCommand(arguments), folder_->path());
    }

    QString path(const QString& name) const { return folder_->filePath(name); }
    QByteArray file(const QString& name) const { return readFileBytes(path(name)); }
    void put(const QString& name, const QByteArray& bytes) const { writeFileBytes(path(name), bytes); }
    void putProject(const QByteArray& members, const QString& name = "p.tiltyard") const {
        put(name, "{\"format\": \"tiltyard\", \"version\": 1,\n" + members + "}");
    }
    void link(const QString& name, const char* target) const {
        std::filesystem::create_symlink(target, path(name).toStdString());
    }
    void protect(const QString& name) const { QFile::setPermissions(path(name), QFile::ReadOwner | QFile::ReadOther); }

    /// Whether the command exits with `status`, and its messages have each of `words`.
    bool says(const QString& arguments, int status, const QByteArrayList& words = {}) const {
        const ProgramRun run = cli(arguments);
        const bool right = run.status == status && std::ranges::all_of(words, [&](const QByteArray& word) {
                               return (run.messages + run.out).contains(word);
                           });
        if (!right) {
            qWarning() << arguments << run.status << run.messages << run.out;
        }
        return right;
    }

    std::unique_ptr<QTemporaryDir> folder_;

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        putProject(R"("weapons": [{"name": "меч"}], "attacks": [{"name": "cut", "clip": "slash"}])");
    }

    void noOutputReplacesAnInputUnderAnyName() {
        putProject(R"("solids": [{"name": "s", "shape": {"model": "wall.obj"}}], "sounds": {"hit": "hit.wav"})");
        put("wall.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        put("hit.wav", "sound");
        put("sub/old.tiltyard", file("p.tiltyard").replace("wall", "../wall"));
        link("soft", "p.tiltyard");
        link("here", ".");
        std::filesystem::create_hard_link(path("p.tiltyard").toStdString(), path("hard").toStdString());
        const auto contents = [this] {
            return file("p.tiltyard") + file("wall.obj") + file("hit.wav") + file("sub/old.tiltyard");
        };
        const QByteArray before = contents();
        for (const QString name :
             {"p.tiltyard", "sub/../p.tiltyard", "soft", "hard", "here/p.tiltyard", "wall.obj", "hit.wav"}) {
            QVERIFY(says("test p.tiltyard --junit " + name, 2, {"destroy the input"}));
        }
        QVERIFY(says("analyze soft --report frames --html p.tiltyard", 2, {"destroy the input"}));
        QVERIFY(says("analyze p.tiltyard --report frames --against sub/old.tiltyard --html sub/old.tiltyard", 2,
                     {"destroy the input"}));
        link("sub/attacks.csv", "../p.tiltyard");
        QVERIFY(says("export p.tiltyard --format csv --out sub", 2, {"attacks.csv", "destroy the input"}));
        QCOMPARE(contents(), before);
    }

    void anExportDoesNotReplaceTheModelThatItIsMadeFrom() {
        putProject(R"("weapons": [{"name": "axe", "source": "builtin:axe"}])");
        QVERIFY(says("export p.tiltyard --format gltf --out art", 0));
        const QByteArray model = file("art/axe.glb");
        putProject(R"("weapons": [{"name": "axe", "source": "art/axe.glb", "scale": 2}])");
        QVERIFY(says("export p.tiltyard --format gltf --out art", 2, {"axe.glb", "destroy the input"}));
        QCOMPARE(file("art/axe.glb"), model);
    }

    void anExportRemovesTheModelOfARenamedWeapon() {
        putProject(R"("weapons": [{"name": "axe"}])");
        QVERIFY(says("export p.tiltyard --format gltf --out art", 0));
        putProject(R"("weapons": [{"name": "hatchet"}])");
        QVERIFY(says("export p.tiltyard --format gltf --out art", 0, {"removed: art/axe.glb"}));
        QCOMPARE(QDir(path("art")).entryList(QDir::Files), QStringList{"hatchet.glb"});
    }

    void everyWriterRefusesAReadOnlyFileByName() {
        const QByteArray project = file("p.tiltyard");
        for (const char* name : {"out/attacks.csv", "out/weapons.csv", "report"}) {
            put(name, "old");
            protect(name);
        }
        protect("p.tiltyard");
        put("attacks.csv", "name,rate\ncut,2\n");
        QVERIFY(says("export p.tiltyard --format csv --out out", 2, {"read-only", "attacks.csv", "weapons.csv"}));
        QCOMPARE(QDir(path("out")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(), 2);
        QVERIFY(says("test p.tiltyard --junit report", 2, {"report: The file is read-only"}));
        QVERIFY(says("analyze p.tiltyard --report frames --html report", 2, {"report: The file is read-only"}));
        QVERIFY(says("format p.tiltyard", 2, {"p.tiltyard: The file is read-only"}));
        QVERIFY(says("import p.tiltyard attacks.csv", 2, {"p.tiltyard: The file is read-only"}));
        QCOMPARE(file("p.tiltyard"), project);
        QCOMPARE(file("out/attacks.csv") + file("report"), "oldold");

        // One that would not change is no obstacle.
        QVERIFY(says("export p.tiltyard --format csv --out fresh", 0));
        protect("fresh/attacks.csv");
        QVERIFY(says("export p.tiltyard --format csv --out fresh", 0));
    }

    void everyWriterWritesThroughLinks() {
        put("game/data/attacks.csv", "old");
        QFile::setPermissions(path("game/data/attacks.csv"), QFile::ReadOwner | QFile::WriteOwner);
        QVERIFY(QDir().mkpath(path("game/out")));
        link("out", "game/out");
        link("out/attacks.csv", "../data/attacks.csv");
        link("out/weapons.csv", "../data/not-yet.csv");
        link("out/report", "../data/report");
        link("soft", "p.tiltyard");
        link("soft.bak", "p.tiltyard");
        QVERIFY(says("export soft --format csv --out out", 0) && says("test soft --junit out/report", 0));
        QVERIFY(says("format soft", 0) && says("format p.tiltyard --check", 0));
        QVERIFY(file("game/data/attacks.csv").contains("cut") && file("game/data/not-yet.csv").contains("меч"));
        QVERIFY(file("game/data/report").contains("testsuite"));
        QVERIFY(!QFileInfo(path("game/data/attacks.csv")).permission(QFile::ReadOther));
        for (const char* name : {"out/attacks.csv", "out/weapons.csv", "out/report", "soft"}) {
            QVERIFY2(QFileInfo(path(name)).isSymLink(), name);
        }
        link("loop", "loop");
        QVERIFY(says("test soft --junit loop", 2, {"leads back"}));
    }

    void aProjectThatIsNotUtf8IsReadWithAWarningAndSavedOnlyInANamedEncoding() {
        putProject("\"note\": \"\xEC\xE5\xF7\", \"scenarios\": [{\"name\": \"s\", \"duration\": 0}]");
        const QByteArray before = file("p.tiltyard");
        put("weapons.csv", "name,damage\nclub,3\n");
        for (const char* call :
             {"check p.tiltyard", "simulate p.tiltyard", "test p.tiltyard", "probe p.tiltyard 0 0 0",
              "export p.tiltyard --format json --out o", "import p.tiltyard weapons.csv --dry-run"}) {
            QVERIFY(says(call, 0, {"line 2", "not UTF-8", "Windows-1252"}));
        }
        QVERIFY(says("format p.tiltyard", 2, {"--encoding"}) &&
                says("import p.tiltyard weapons.csv", 2, {"--encoding"}));
        QVERIFY(says("format p.tiltyard --encoding utf-8", 2, {"line 2"}));
        QVERIFY(says("format p.tiltyard --encoding klingon", 2, {"no encoding \"klingon\""}));
        QCOMPARE(file("p.tiltyard"), before);
        QVERIFY(says("check p.tiltyard --encoding cp1251", 0, {"No problems"}));
        QVERIFY(says("format p.tiltyard --encoding windows-1251", 0));
        QVERIFY(file("p.tiltyard").contains("\"меч\""));
    }

    void aTableOrMapThatIsNotUtf8IsReadInTheNamedEncoding() {
        put("weapons.csv", "name;damage\r\n\xEC\xE5\xF7;35\r\n");
        QVERIFY(says("import p.tiltyard weapons.csv --dry-run", 0, {"weapons.csv: line 2", "Windows-1252", "ìå÷"}));
        QVERIFY(says("import p.tiltyard weapons.csv --encoding windows-1251", 0, {"\"меч\", damage: 20 -> 35"}));
        put("weapons.csv", "name,damage\r\x8C\x95,9\r");
        QVERIFY(says("import p.tiltyard weapons.csv --encoding Shift_JIS --dry-run", 0, {"剣"}));
        put("weapons_bones.csv", "weapon,name\n\xEC\xE5\xF7,tip\n");
        QVERIFY(says("import p.tiltyard weapons_bones.csv", 2, {"Nothing in weapons", "not UTF-8"}));
        put("m.t3d", "Begin Map\nBegin Actor Class=Light\nTag=\xEC\nEnd Actor\nEnd Map\n");
        QVERIFY(says("import p.tiltyard m.t3d", 0, {"m.t3d: line 3", "Windows-1252", "nothing to import"}));
    }

    void aMapSaysWhatCameAndIsNotDuplicated() {
        put("m.t3d", QByteArray::fromStdString(mapText({{.mainScale = {200, 100, 50}}})));
        QVERIFY(says("import p.tiltyard m.t3d", 0, {"Left out: 1 brush,", "--geometry", "nothing to import"}));
        QVERIFY(says("import p.tiltyard m.t3d --geometry", 0, {"8 by 4 m, and 2 m high", "add solids"}));
        QVERIFY(says("import p.tiltyard m.t3d --geometry", 0, {"Nothing changes"}));
    }

    void twoFilesForOneListAreBothNamed() {
        const QByteArray before = file("p.tiltyard");
        put("in/attacks.csv", "name,clip,rate\ncut,slash,2\n");
        put("in/attacks - Copy.csv", "name,clip,rate\ncut,slash,1\n");
        QVERIFY(says("import p.tiltyard in", 2, {"attacks.csv", "attacks - Copy.csv", "\"cut\", rate"}));
        QCOMPARE(file("p.tiltyard"), before);
        put("in/attacks - Copy.csv", "name,clip,rate\njab,slash,1\n");
        QVERIFY(says("import p.tiltyard in --dry-run", 0, {"attacks.csv", "attacks - Copy.csv", "jab", "1 -> 2"}));
        QCOMPARE(cli("import p.tiltyard in/attacks.csv ./in/attacks.csv").messages, "");
    }

    void namesThatLookLikeValuesSurviveASpreadsheetOrAreQuestioned() {
        putProject(R"("attacks": [{"name": "001", "clip": "slash"}, {"name": "1-2", "clip": "slash", "note": "0.50"},)"
                   R"({"name": "\u00277", "clip": "slash"}, {"name": "12", "clip": "slash"}])");
        QVERIFY(says("export p.tiltyard --format csv --out out", 0));
        for (const char* cell : {"\n'001,", "\n'1-2,", ",'0.50,", "\n''7,", "\n12,"}) {
            QVERIFY2(file("out/attacks.csv").contains(cell), cell);
        }
        QVERIFY(says("import p.tiltyard out", 0, {"Nothing changes"}));
        const auto imports = [this](const QByteArray& row, int status, const QByteArray& words) {
            put("attacks.csv", "name,note\n" + row);
            return says("import p.tiltyard attacks.csv --dry-run", status, {words});
        };
        QVERIFY(imports("1,", 2, "made of \"001\""));
        for (const char* date : {"02-Jan,", "01. Feb,", "1/2/2026,", "46024,"}) {
            QVERIFY(imports(date, 2, "made of \"1-2\""));
        }
        QVERIFY(imports("1-2,0.5", 2, "made of \"0.50\""));
        QVERIFY(imports("'1,", 0, "add attacks \"1\"") && imports("2,", 0, "add") && imports("cut-01,", 0, "add"));
    }
};

TILTYARD_TEST(UsersFilesTest)
#include "UsersFilesTest.moc"
