#include "core/exchange/Identifiers.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <set>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class AllExportsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void isTheSameBytesUnderAGermanLocale() {
        for (const ExportFormat format : allValues<ExportFormat>()) {
            QLocale::setDefault(QLocale::c());
            const TempExport plain(format, asymmetricProject());
            QLocale::setDefault(QLocale(QLocale::German));
            QVERIFY(!plain.result.files.empty());
            QVERIFY2(TempExport(format, asymmetricProject()).result.files == plain.result.files, keyOf(format).data());
        }
    }

    void noNameEscapesTheFolderOrOverwritesAnotherFile() {
        const QRegularExpression safeName(R"(\A(characters/|kit/|level/)?[^./\\\n][^/\\\n]*\z)");
        for (const ExportFormat format : allValues<ExportFormat>()) {
            const TempExport exported(format, awkwardProject());
            std::set<QString> names;
            for (const ExportFile& file : exported.result.files) {
                const QString name = QString::fromStdString(file.name);
                QVERIFY2(safeName.match(name).hasMatch(), file.name.c_str());
                QVERIFY(names.insert(name.toLower()).second);
            }
            QCOMPARE(filesUnder(exported.folder.path()).size(), std::ssize(names));
        }
    }

    void collidingIdentifiersAreMadeUnique() {
        const std::vector<std::string> names{"a b", "a_b", "A_B", "Épée", "剣", "none"};
        QCOMPARE(identifiersFor(names), NameMap({{"a b", "a_b_2"},
                                                 {"a_b", "a_b"},
                                                 {"A_B", "A_B_3"},
                                                 {"Épée", "Epee"},
                                                 {"剣", "Unnamed_49849ade"},
                                                 {"none", "none_2"}}));
    }

    /// The hashes are the start of what `sha256sum` gives for the name.
    void namesInOtherScriptsKeepTheirIdsWhateverElseThereIs() {
        const std::string longName = "очень длинное имя, которое не помещается в имя файла: ";
        const std::vector<std::string> names{"меч",           "топор",  "Меч",    "меч 2", "топор 2", "2",
                                             "axe",           "axe 斧", "axe 🔥", "?",     "!",       longName + "один",
                                             longName + "два"};
        const NameMap identifiers = identifiersFor(names);
        QCOMPARE(identifiers.at("топор"), "Unnamed_3b8e87c7");
        QCOMPARE(identifiers.at("axe 斧"), "axe_89c140fe");
        for (const std::string& name : names) {
            const std::vector alone{name};
            QCOMPARE(identifiersFor(alone).at(name), identifiers.at(name));
            if (name.starts_with(longName)) {
                QCOMPARE(fileStemsFor(alone).at(name), fileStemsFor(names).at(name));
            }
        }
        const std::vector<std::string> latin{"Long Sword (old)", "Straße", "90° cut – left", "Søren"};
        QCOMPARE(
            identifiersFor(latin),
            NameMap(
                {{latin[0], "Long_Sword_old"}, {latin[1], "Strasse"}, {latin[2], "90_cut_left"}, {latin[3], "S_ren"}}));
    }

    void everyExportThatNumbersANameSaysSo() {
        Project project;
        for (const char* name : {"a b", "A B"}) {
            project.weapons.add({.name = name, .bones = {{"a"}, {"b", {0, 1, 0}}}});
            project.volumes.add({name});
            project.flyers.add({name});
        }
        for (const ExportFormat format :
             {ExportFormat::Unreal, ExportFormat::UnrealScript, ExportFormat::Godot, ExportFormat::Gltf,
              ExportFormat::Psk, ExportFormat::T3d, ExportFormat::ZScript}) {
            const auto namesIt = [](const Message& note) {
                return QString::fromStdString(toString(note)).contains("\"A B\" = ");
            };
            QVERIFY2(std::ranges::any_of(TempExport(format, project).result.notes, namesIt), keyOf(format).data());
        }
    }

    void onlyErrorsInWhatItHoldsStopIt() {
        Project project = yardProject();
        project.weapons.edit(0).table = "lost";
        const Export stopped = makeExport(ExportFormat::Json, project, io::loadModels(project));
        QVERIFY(stopped.files.empty());
        QCOMPARE(stopped.errors.at(0).path.text(), "weapons[0].table");
        QCOMPARE(makeExport(ExportFormat::T3d, project, io::loadModels(project)).files.size(), 1U);
    }

    /// The guard's character has no model, and the hunter is after the guard.
    void aBrokenCharacterSolidOrActorIsLeftOut() {
        const Project project = projectFrom(R"("weapons": [{"name": "rod"}],
            "characters": [{"name": "lost", "source": "no such.glb", "table": "fists"}], "tables": [{"name": "fists"}],
            "solids": [{"name": "thin", "shape": {"box": [1, -1, 1]}}, {"name": "floor", "shape": {"box": [1, 1, 1]}},
                       {"name": "adrift", "shape": {"box": [1, 1, 1]}, "mover": "none"}],
            "scenarios": [{"name": "watch", "actors": [
                {"name": "guard", "kind": "fighter", "character": "lost"}, {"name": "crate", "kind": "prop"},
                {"name": "hunter", "kind": "fighter", "script": [{"goal": "guard"}]}]}])");
        const ModelSet models = io::loadModels(project);
        for (const ExportFormat format : allValues<ExportFormat>()) {
            const bool holdsAll = format == ExportFormat::Csv || format == ExportFormat::Bundle;
            QVERIFY2(makeExport(format, project, models).files.empty() == holdsAll, keyOf(format).data());
        }
        const Export json = makeExport(ExportFormat::Json, project, models);
        std::set<std::string> skipped;
        for (const Problem& problem : json.skipped) {
            skipped.insert(problem.path.first(problem.path.key(0) == "scenarios" ? 4 : 2).text());
        }
        QCOMPARE(skipped, std::set<std::string>({"characters[0]", "solids[0]", "solids[2]", "scenarios[0].actors[0]",
                                                 "scenarios[0].actors[2]"}));
        QVERIFY(toString(json.skipped.back().message).starts_with("\"guard\" is left out."));
        const QJsonDocument tables = QJsonDocument::fromJson(QByteArray::fromStdString(json.files.at(0).bytes));
        QVERIFY(tables["characters"][0].isUndefined() && tables["solids"][1].isUndefined());
        QCOMPARE(tables["solids"][0]["name"].toString(), "floor");
        QCOMPARE(tables["scenarios"][0]["actors"][0]["name"].toString(), "crate");
        QCOMPARE(tables["unarmedTables"]["lost"].toString(), "fists");
    }

    void aSmallContactDamageStillHurtsInZScript() {
        const TempExport exported(ExportFormat::ZScript, {.flyers = {{.name = "gnat", .contactDamage = 0.4}}});
        QVERIFY(exported.bytes("flyers.zs").contains("DamageFunction (1);"));
        QVERIFY(exported.notes().contains("the whole number 1."));
    }

    void replacesAllTheOldFilesOrNone() {
        const QTemporaryDir folder;
        writeFileBytes(folder.filePath("a"), "old");
        writeFileBytes(folder.filePath("b/inside"), "a folder is in the way");
        const std::vector<ExportFile> files{{"a", "new"}, {"c", "new"}, {"b", "new"}};
        QVERIFY(!writeExport(files, folder.path()));
        QCOMPARE(readFileBytes(folder.filePath("a")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"a", "b"}));
        QVERIFY(writeExport(std::span(files).first(2), folder.path()));
        QCOMPARE(readFileBytes(folder.filePath("a")), "new");
    }

    void zscriptGivesKaisOwnDefaultsBack() {
        const QByteArray text = TempExport(ExportFormat::ZScript, yardProject()).bytes("flyers.zs");
        // 15.95 m/s2 * 3/35 s * 32 units / 35 tics.
        for (const char* line : {"class Tiltyard_crow : KAI_Actor", "Radius 16;", "Height 56;", "Speed 8;",
                                 "FlightAcceleration 1.249959;", "FlightWrongDirFactor 1;", "FloatSpeed 1.249959;",
                                 "+KAI_Actor.MovesWithVelocity", "KAI_MoveTowards(goal, 1, 10, 0, KMT_3D, 40);"}) {
            QVERIFY2(text.contains(line), line);
        }
    }

    void zscriptWritesNoLimitOfZero() {
        const TempExport exported(ExportFormat::ZScript,
                                  {.flyers = {{.name = "rock", .speedLimit = 0, .turnRate = 0, .pitchLimit = 0}}});
        QVERIFY(exported.bytes("flyers.zs").contains("\tSpeed 0.001;"));
        QVERIFY(exported.bytes("flyers.zs").contains("(goal, 1, 0.001, 0, KMT_3D, 0.001);"));
        QCOMPARE(exported.notes().count("is no limit"), 3);
    }

    void eachExportListsWhatItLeftOut() {
        const QString script = TempExport(ExportFormat::UnrealScript, yardProject()).notes();
        QVERIFY2(script.contains("does not hold them: Solids (2); Volumes (2); Scenarios (2)."), qPrintable(script));
        Project project = yardProject();
        project.attacks.add({.name = "lost", .clip = "no such clip"});
        const QString gltf = TempExport(ExportFormat::Gltf, project).notes();
        for (const char* part :
             {"Tables (1); Flyer types (1).", "which lacks their clips: lost.", "expectations, blasts"}) {
            QVERIFY2(gltf.contains(part), qPrintable(gltf));
        }
    }

    void anErrorInAnExpectationStopsNoEngineExport() {
        Project project = yardProject();
        project.scenarios.edit(0).expect[0].target = "nobody";
        QVERIFY(!makeExport(ExportFormat::Bundle, project, io::loadModels(project)).errors.empty());
        QVERIFY(makeExport(ExportFormat::Json, project, io::loadModels(project)).errors.empty());
    }
};

TILTYARD_TEST(AllExportsTest)
#include "AllExportsTest.moc"
