#include "tests/support/Files.h"
#include "tests/support/Programs.h"
#include "tests/support/Suites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace tiltyard::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    /// Runs in the test's folder, with no display.
    ProgramRun cli(const QString& arguments, const QStringList& variables = {}) const {
        return runProgram(builtProgram("tiltyard-cli"), QProcess::splitCommand(arguments), folder_->path(),
                          QStringList{"DISPLAY=", "WAYLAND_DISPLAY="} + variables);
    }

    QJsonValue jsonFrom(const QString& arguments) const { return QJsonDocument::fromJson(cli(arguments).out).object(); }
    QByteArray file(const QString& name) const { return readFileBytes(folder_->filePath(name)); }
    void put(const QString& name, const QByteArray& bytes) const { writeFileBytes(folder_->filePath(name), bytes); }
    void change(const QByteArray& from, const QByteArray& to) const {
        put("p.tiltyard", file("p.tiltyard").replace(from, to));
    }

    std::unique_ptr<QTemporaryDir> folder_;
    const QByteArray yard_ = readFileBytes(sourceFile("tests/data/yard.tiltyard"));

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        put("p.tiltyard", yard_);
    }

    void anExpectationCanCountStates() {
        // One for each of the 10 ticks.
        put("s.tiltyard",
            R"({"format": "tiltyard", "version": 1, "settings": {"tickRate": 10}, "scenarios": [{"name": "s",
            "duration": 1, "actors": [{"name": "a", "kind": "dummy"}], "expect": [{"event": "state", "count": 10}]}]})");
        QCOMPARE(cli("test s.tiltyard").status, 0);
    }

    void aWrongCallOrUnusableInputExitsWith2AndPrintsNoResult_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row(" ", "Usage");
        row("simulat p.tiltyard", "mean \"simulate\"");
        row("simulate", "PROJECT is missing");
        row("simulate p.tiltyard more", "one argument too many");
        row("simulate p.tiltyard --fast", "fast");
        row("simulate gone.tiltyard", "gone.tiltyard: There is no such file");
        row("simulate p.tiltyard --scenario feast", "There are: drill, rest");
        row("simulate p.tiltyard --set tickrat=1", "tickRate");
        row("simulate p.tiltyard --set tickRate=0", "out of range");
        row("simulate p.tiltyard --set meleeRule=swift", "swept, classic");
        row("check .", "not a file");
        row("probe p.tiltyard 1 2 up", "\"up\" is not a number");
        row("inspect p.tiltyard", "p.tiltyard");
        row("suggest-bones builtin:axe --count 1", "--count");
        row("export p.tiltyard --format json", "--out is missing");
        row("export p.tiltyard --format xml --out o", "bundle");
        row("export p.tiltyard --format json --out p.tiltyard", "cannot be made");
        row("import p.tiltyard p.tiltyard", "neither T3D nor a table");
        row("analyze p.tiltyard --report luck", "block-distance");
    }

    void aWrongCallOrUnusableInputExitsWith2AndPrintsNoResult() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const ProgramRun run = cli(arguments);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.messages.contains(message.toUtf8()), run.messages.constData());
        QCOMPARE(file("p.tiltyard"), yard_);
    }

    void helpIsAResult() {
        for (const char* arguments : {"--help", "export --help", "help probe", "--version"}) {
            const ProgramRun run = cli(arguments);
            QVERIFY(run.status == 0 && run.out.contains("tiltyard-cli") && run.messages.isEmpty());
        }
    }

    void simulatePrintsAnObjectALineInOrderOfTime() {
        const ProgramRun run = cli("simulate p.tiltyard --states --set tickRate=30 --set meleeRule=Swept");
        QVERIFY(run.status == 0 && run.messages.isEmpty());
        QMap<QString, int> counts;
        double last = 0;
        for (const QByteArray& line : run.out.chopped(1).split('\n')) {
            const QJsonValue event = QJsonDocument::fromJson(line).object();
            QVERIFY(event["actor"].isString() && event["t"].toDouble(-1) >= last);
            last = event["t"].toDouble();
            ++counts[event["event"].toString()];
        }
        QCOMPARE(counts["state"], 4 * 3 * 30);
        QCOMPARE(counts["hit"], 1);
        QVERIFY(!cli("simulate p.tiltyard --scenario rest").out.contains("swing"));
        QVERIFY(cli("simulate p.tiltyard --why").out.contains("\"why\":"));
    }

    void aGermanLocaleChangesNoByte() {
        const QStringList german{"LC_ALL=de_DE.UTF-8", "LANGUAGE=de"};
        QCOMPARE(cli("simulate p.tiltyard --why", german).out, cli("simulate p.tiltyard --why").out);
        QCOMPARE(cli("format p.tiltyard --check", german).status, 0);
    }

    void testExitsWith1AndWritesJUnitWhenAnExpectationFails() {
        QCOMPARE(cli("test p.tiltyard").status, 0);
        change(R"("event": "hit", "count": 0)", R"("event": "hit", "count": 2)");
        change(R"("rest")", R"("<r\u0001st>")");
        const ProgramRun run = cli("test p.tiltyard --junit r.xml");
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.contains("PASS drill") && run.out.contains("1 failed"));
        QStringList elements;
        QXmlStreamReader xml(file("r.xml"));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements += xml.name().toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements.join(' '), "testsuites testsuite testcase testcase failure");
    }

    void checkExitsWith1ForErrorsAnd0ForWarnings() {
        change("\"damage\"", "\"damagee\"");
        const ProgramRun warned = cli("check p.tiltyard");
        QVERIFY(warned.status == 0 && warned.out.contains("\"damagee\" is unknown"));
        change(R"("table": "blade")", R"("table": "lost")");
        QCOMPARE(cli("check p.tiltyard").status, 1);
        const QJsonValue first = jsonFrom("check p.tiltyard --json")["problems"][0];
        QCOMPARE(first["severity"].toString(), "error");
        QCOMPARE(first["line"].toInt(), yard_.left(yard_.indexOf("\"table\"")).count('\n') + 1);
        for (const char* arguments :
             {"simulate p.tiltyard", "test p.tiltyard", "export p.tiltyard --format json --out o"}) {
            const ProgramRun run = cli(arguments);
            QVERIFY(run.status == 2 && run.out.isEmpty() && run.messages.contains("\"lost\""));
        }
        QVERIFY(!QFile::exists(folder_->filePath("o")));
    }

    void checkListsAnInvalidValueButRefusesBrokenJson() {
        change(R"("priority": 2)", R"("priority": "high")");
        QCOMPARE(cli("check p.tiltyard").status, 1);
        QVERIFY(
            jsonFrom("check p.tiltyard --json")["problems"][0]["message"].toString().contains("volumes[1].priority"));
        put("p.tiltyard", yard_.chopped(9));
        QCOMPARE(cli("check p.tiltyard").status, 2);
    }

    void importRefusesToLeaveANameDangling() {
        put("weapons.csv", "name,table\nsword,spear\n");
        put("tables.csv", "name\nspear\n");
        QCOMPARE(cli("import p.tiltyard weapons.csv").status, 2);
        QCOMPARE(file("p.tiltyard"), yard_);
        QCOMPARE(cli("import p.tiltyard weapons.csv tables.csv").status, 0);
    }

    void formatWarnsBeforeItDropsComments() {
        const QByteArray untidy = "// draft\r\n" + yard_.simplified();
        put("p.tiltyard", untidy);
        QCOMPARE(cli("format p.tiltyard --check").status, 1);
        QCOMPARE(file("p.tiltyard"), untidy);
        const ProgramRun run = cli("format p.tiltyard");
        QVERIFY(run.status == 0 && run.messages.contains("comments"));
        QCOMPARE(file("p.tiltyard"), yard_);
        QCOMPARE(file("p.tiltyard.bak"), untidy);
    }

    void probeTakesNegativeNumbers() {
        const QJsonValue inside = jsonFrom("probe p.tiltyard -12 1 -1.2e1");
        QCOMPARE(inside["winner"].toString(), "dry cell");
        QCOMPARE(inside["containing"].toArray(), QJsonArray({"dry cell", "moat"}));
        QCOMPARE(inside["location"].toString(), "cell");
        QVERIFY(jsonFrom("probe p.tiltyard -.5 0 0")["winner"].isNull());
    }

    void inspectGivesTheKnightsKnownFigures() {
        SKIP_WITHOUT_REAL_ASSETS();
        const QJsonValue knight = jsonFrom("inspect \"" + realAsset("kaykit/characters/Knight.glb") + '"');
        QCOMPARE(knight["triangles"].toInt(), 6952);
        QCOMPARE(knight["joints"].toArray().size(), 41);
        QCOMPARE(knight["clips"].toArray().size(), 76);
        QCOMPARE(qRound(knight["size"][1].toDouble() * 100), 247);
    }

    void suggestBonesGivesAsManyAsAsked() {
        const QJsonValue pattern = jsonFrom("suggest-bones builtin:axe --count 4");
        QCOMPARE(pattern["bones"].toArray().size(), 4);
        QCOMPARE(pattern["traces"][0].toArray().size(), 2);
    }

    void anEditedTableComesBackAllOrNothing() {
        QCOMPARE(cli("export p.tiltyard --format csv --out \"dé jà\"").status, 0);
        put("weapons.csv", file("dé jà/weapons.csv").replace(",30,", ",45,"));
        put("attacks.csv", "name,rate\nslash,2-May\n");
        QCOMPARE(cli("import p.tiltyard weapons.csv --dry-run").out, "change weapons \"sword\", damage: 30 -> 45\n");
        QCOMPARE(cli("import p.tiltyard weapons.csv attacks.csv").status, 2);
        QCOMPARE(file("p.tiltyard"), yard_);
        QCOMPARE(cli("import p.tiltyard weapons.csv").status, 0);
        QCOMPARE(file("p.tiltyard"), QByteArray(yard_).replace("\"damage\": 30", "\"damage\": 45"));
    }

    void analyzeShowsWhatChangedSinceAnotherVersion() {
        put("old.tiltyard", yard_);
        change("\"damage\": 30", "\"damage\": 37");
        QVERIFY(!jsonFrom("analyze p.tiltyard --report frames --json").toObject().isEmpty());
        const ProgramRun run = cli("analyze p.tiltyard --report frames --against old.tiltyard");
        QVERIFY(run.status == 0 && run.out.contains("37") && run.out.contains("30"));
    }

    void theCExamplePrintsTheSameEvents() {
        QCOMPARE(cli("export p.tiltyard --format bundle --out .").status, 0);
        const QString example = QCoreApplication::applicationDirPath() + "/replay";
        const ProgramRun run = runProgram(example, {"game.tybundle"}, folder_->path());
        QVERIFY(run.status == 0 && run.out.contains("\"hit\""));
        QCOMPARE(run.out, cli("simulate p.tiltyard").out);
        QCOMPARE(runProgram(example, {"p.tiltyard"}, folder_->path()).status, 2);
    }

    /// Runs each line that starts with `tiltyard-cli` in a `sh` block, in order, on the samples.
    void theManualsExamplesWork() {
        QStringList pages;
        for (const QString folder : {"docs/", "docs/engines/"}) {
            for (const QString& page : QDir(sourceFile(folder)).entryList({"*.md"})) {
                pages += folder + page;
            }
        }
        for (const QFileInfo& sample : QDir(sourceFile("resources/samples")).entryInfoList({"*.tiltyard"})) {
            put(sample.fileName(), readFileBytes(sample.filePath()));
        }
        int count = 0;
        for (const QString& page : pages) {
            for (const QString& block :
                 QString(readFileBytes(sourceFile(page))).remove("\\\n").split("```sh\n").mid(1)) {
                for (const QString& line :
                     block.section("```", 0, 0).split('\n').filter(QRegularExpression("^tiltyard-cli "))) {
                    const ProgramRun run = cli(line.section(' ', 1));
                    QVERIFY2(run.status == 0, qPrintable(line + '\n' + run.messages));
                    ++count;
                }
            }
        }
        QVERIFY(count >= 30);
    }
};

TILTYARD_TEST(CommandLineTest)
#include "CommandLineTest.moc"
