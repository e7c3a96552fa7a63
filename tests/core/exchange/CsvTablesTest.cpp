#include "core/codec/Csv.h"
#include "core/exchange/Export.h"
#include "core/exchange/Import.h"
#include "core/exchange/ProjectChanges.h"
#include "tests/core/exchange/ExportFixtures.h"
#include "tests/support/Suites.h"

#include <QRegularExpression>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::exchange;
using namespace tiltyard::test;

class CsvTablesTest : public QObject {
    Q_OBJECT

    static std::string changesOf(const Project& before, const Result<Imported>& imported) {
        if (!imported) {
            return toString(imported.error().message());
        }
        std::string text;
        for (const ProjectChange& change : changesBetween(before, imported->project)) {
            text += toString(describe(change)) + '\n';
        }
        return text;
    }

    static std::string changesBy(const std::string& text, const std::string& file = {}) {
        return changesOf(yardProject(), importText(yardProject(), text, file));
    }

private slots:
    void releasedColumnsKeepTheirPlaces() {
        const TempExport exported(ExportFormat::Csv, {});
        const QByteArrayList lines =
            readFileBytes(sourceFile("tests/data/format1/csv-headers.txt")).trimmed().split('\n');
        QVERIFY(lines.size() > 30);
        for (const QByteArray& line : lines) {
            const QByteArrayList parts = line.split(' ');
            const QByteArray header = exported.bytes(parts[0]).split('\n')[0].trimmed();
            QVERIFY2((header + ',').startsWith(parts[1] + ','), header.constData());
        }
    }

    void aRoundTripOfRandomProjectsLosesNothing() {
        for (std::uint64_t seed = 0; seed < (qEnvironmentVariableIsSet("TILTYARD_TEST_FULL") ? 500U : 25U); ++seed) {
            const Project project = randomProject(seed);
            for (Project merged : {Project{.stances = {}}, project}) {
                for (const ExportFile& file : exporterOf(ExportFormat::Csv).make({project, project, {}}).files) {
                    const auto imported = importText(merged, file.bytes, file.name);
                    QVERIFY2(imported, file.bytes.c_str());
                    merged = imported->project;
                }
                QVERIFY2(merged == project, changesOf(project, Imported{merged}).c_str());
            }
        }
    }

    void aFolderIsImportedInTheOrderThatItNeeds() {
        const TempExport exported(ExportFormat::Csv, asymmetricProject());
        const auto imported = importFiles({}, {exported.folder.path()});
        QCOMPARE(changesOf(asymmetricProject(), imported), "");
        QVERIFY(imported->warnings.empty());
        QCOMPARE(exported.bytes("weapons_traces.csv"), "weapon,from,to,damageScale\r\n");
        QVERIFY(exported.bytes("weapons_bones.csv").contains("position.z,note\r\nsword,hilt,0,0.11,0,\r\n"));
    }

    void noCellRunsAsAFormula() {
        const QRegularExpression formula(R"(^\s*([=+@]|-\D))");
        for (const ExportFormat format : {ExportFormat::Csv, ExportFormat::Unreal}) {
            const TempExport exported(format, awkwardProject());
            for (const ExportFile& file : exported.result.files) {
                const auto rows = codec::parseCsv(file.name.ends_with(".csv") ? file.bytes : "", ',');
                for (const codec::CsvRow& row : *rows) {
                    for (const std::string& cell : row) {
                        QVERIFY2(!formula.match(QString::fromStdString(cell)).hasMatch(), cell.c_str());
                    }
                }
            }
        }
    }

    void readsTablesAsSpreadsheetsSaveThem_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "name,rate,mirror\nslash,1.25,true\n";
        QTest::newRow("German") << "\uFEFFname;rate;mirror\r\nslash;1,25;WAHR\r\n";
        QTest::newRow("copied") << "Mirror\tRATE\tName\nTRUE\t1.25\tSLASH";
        QTest::newRow("titled") << "\"Attacks\" of 5\",,\n,,\nname,rate,mirror\n\n slash , \"1,25\" ,yes\n,,\n";
        QTest::newRow("sep line") << "sep=;\rname;rate;mirror;;\rslash;1.25;1;;\r";
        QTest::newRow("own column") << "name,rate,mirror,dps,hitStun\nslash,125e-2,TRUE,99,\n";
    }

    void readsTablesAsSpreadsheetsSaveThem() {
        QFETCH(QString, text);
        QCOMPARE(changesBy(text.toStdString()), "change attacks \"slash\", rate: 1 -> 1.25\n"
                                                "change attacks \"slash\", mirror: false -> true\n");
    }

    void refusesWhatIsAmbiguousByRowAndColumn_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, const char* message) { QTest::newRow(message) << text << message; };
        for (const char* date :
             {"01.05.2024", "1-May", "2024-05-01", "1/5", "01. Mai", "01.05", "12:30", "nan", "50%"}) {
            QTest::newRow(date) << QString("name;damage\nnew;1\nsword;") + date
                                << "row 3, column B (damage): \"" + QString(date);
        }
        row("name;damage\nsword;1.250", "row 2, column B (damage): \"1.250\" may be 1.25 or 1250");
        row("name,damage\nsword,\"1,250\"", "may be 1250 or 1.25");
        row("name,damage\nsword,1,5", "row 2, column C: This cell is beyond the header");
        row("name,damage\nsword,-5", "row 2, column B (damage): -5 is out of range");
        row("name,damage\nsword,1\nsword,2", "row 3, column A (name): \"sword\" has a row already");
        row("name,damage\n,1", "row 2, column A (name): The name is empty");
        row("name,damage,Damage\nsword,1,2", "row 1, column C (Damage): This column is there twice");
        row("name,damage\nsword,1\nPage 1 of 1", "row 3, column A (name): This line is not a row");
        row("name,damge\nsword,1", "Did you mean \"damage\"?");
        row("name,shield\nsword,maybe", "neither true nor false");
        row("name,note\nsword,\"open", "row 2: A cell opens a quote");
        row("damage\n1", "a header with the columns: name");
    }

    void refusesWhatIsAmbiguousByRowAndColumn() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const QString said = QString::fromStdString(changesBy(text.toStdString(), "weapons.csv"));
        QVERIFY2(said.startsWith("weapons.csv: ") && said.contains(message), qPrintable(said));
    }

    void otherNumbersSettleTheDecimalMark() {
        QCOMPARE(changesBy("name;damage;traceRadius\nsword;1.250;0,02"),
                 "change weapons \"sword\", damage: 30 -> 1250\n");
        QCOMPARE(changesBy("name;damage;traceRadius\nsword;1,250;0,02"),
                 "change weapons \"sword\", damage: 30 -> 1.25\n");
    }

    void anInnerListIsReplacedAsAWhole() {
        const auto imported = importText(asymmetricProject(), "weapon,name,position.y\naxe,edge,0.7\naxe,spike,0.9\n");
        const std::vector<Bone> expected{{"edge", {0.1, 0.7, -0.2}}, {"spike", {0, 0.9, 0}}};
        QVERIFY(imported->project.weapons[1].bones == expected);
        QVERIFY(imported->project.weapons[0] == asymmetricProject().weapons[0]);
        QVERIFY(changesBy("weapon,name\nspear,tip").find("Nothing in weapons is named \"spear\"") != std::string::npos);
    }

    void asksWhichListWhenColumnsFitSeveral() {
        QCOMPARE(changesBy("name,rate\nlight,2"), "change stances \"light\", rate: 1.3 -> 2\n");
        QCOMPARE(changesBy("name,rate\njab,2", "attacks (1).csv"), "add attacks \"jab\"\n");
        QVERIFY(changesBy("name,rate\njab,2").find("fit several lists: stances, attacks") != std::string::npos);
    }

    void aNewSolidNeedsItsShape() {
        QVERIFY(changesBy("name,position.y\nwall,2", "solids.csv").find("needs a value in the column \"shape\"") !=
                std::string::npos);
        QCOMPARE(changesBy("name,shape.sphere.radius\nrock,2", "solids.csv"), "add solids \"rock\"\n");
    }

    void warnsOfANameThatNowDangles() {
        const auto imported = importText(yardProject(), "name,table\nsword,lost", "weapons.csv");
        QVERIFY(toString(imported->warnings.at(0).message()).find("\"lost\"") != std::string::npos);
    }
};

TILTYARD_TEST(CsvTablesTest)
#include "CsvTablesTest.moc"
