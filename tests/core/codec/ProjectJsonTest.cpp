#include "core/codec/Json.h"
#include "core/codec/Limits.h"
#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/RandomProject.h"
#include "tests/support/Suites.h"

#include <QJsonDocument>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::codec;
using namespace tiltyard::test;

class ProjectJsonTest : public QObject {
    Q_OBJECT

    static std::string dataFile(const char* name) {
        return readFileBytes(sourceFile("tests/data/") + name).toStdString();
    }

    static QString errorOf(const std::string& text) {
        const auto read = readProject(text, "a.tiltyard");
        return read ? "it was read" : QString::fromStdString(toString(read.error().message()));
    }

private slots:
    void aCanonicalFileIsWrittenAsItWasRead() {
        const std::string text = dataFile("yard.tiltyard");
        QCOMPARE(writeProject(readProject(text)->project), text);
    }

    void randomProjectsReadBackExactlyAndAreJsonToOthers() {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Project project = randomProject(seed);
            const std::string text = writeProject(project);
            const auto read = readProject(text);
            QVERIFY2(read && read->project == project, text.c_str());
            QVERIFY(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject());
        }
    }

    /// If this fails, a default has changed under files that rely on it. That takes a new version of the format.
    void theDefaultsOfVersion1AreFrozen() {
        const Project least = readProject(dataFile("version1-least.tiltyard"))->project;
        const Project spelledOut = readProject(dataFile("version1-spelled-out.tiltyard"))->project;
        QCOMPARE(writeProject(spelledOut), writeProject(least));
    }

    void oneEditChangesOneLine() {
        Project project = readProject(dataFile("yard.tiltyard"))->project;
        const QStringList before = QString::fromStdString(writeProject(project)).split('\n');
        project.weapons.edit(0).bones[1].position.y = 0.1 + 0.2;
        QStringList after = QString::fromStdString(writeProject(project)).split('\n');
        after.removeIf([&](const QString& line) { return before.contains(line); });
        QCOMPARE(after, {R"(        {"name": "point", "position": [0, 0.30000000000000004, 0]})"});
    }

    void readsCommentsTrailingCommasAndAnyLetterCase() {
        const auto read = readProject("\xEF\xBB\xBF{\"Format\": \"Tiltyard\", \"VERSION\": 1.0,\r\n // why\r\n"
                                      R"("Settings": {"SPLASHRULE": "ClassicPatched", /* and */ "tickrate": 3e1,},)"
                                      "\"note\": \"// \\u00e9\\ud83d\\udde1\",}");
        QVERIFY(read && read->hasComments);
        QCOMPARE(read->project.settings.splashRule, SplashRule::ClassicPatched);
        QCOMPARE(read->project.settings.tickRate, 30.0);
        QCOMPARE(read->project.note, "// é🗡");
        QCOMPARE(toString(read->warnings.at(0).location), "line 2, column 2");
    }

    void keepsUnknownKeysToTheDigit() {
        const Project project =
            projectFrom(R"("guards": [{"name": "g", "studio": {"id": 12345678901234567890123, "tags": ["a", null]}}])");
        const std::string text = writeProject(project);
        QVERIFY(text.find(R"("studio": {"id": 12345678901234567890123, "tags": ["a", null]})") != std::string::npos);
        QVERIFY(readProject(text)->project == project);
    }

    void keepsAnUnknownKeyInsideAShape() {
        const Project project =
            projectFrom(R"("solids": [{"a": 1, "name": "s", "shape": {"bevel": 2, "box": [1, 2, 3]}}])");
        const std::string text = writeProject(project);
        QVERIFY(text.find(R"("shape": {"box": [1, 2, 3], "bevel": 2})") != std::string::npos);
        QVERIFY(readProject(text)->project == project);
    }

    void tellsLeftOutFromEmpty() {
        const Project project = projectFrom(R"("stances": [], "attacks": [{"name": "a", "windows": []}, {"name": "b"}],
            "scenarios": [{"name": "s", "expect": [{"event": "volume", "to": null}]}])");
        const Project again = readProject(writeProject(project))->project;
        QVERIFY(again.stances.empty() && again.attacks[0].windows && !again.attacks[1].windows);
        QVERIFY(again.scenarios[0].expect[0].to == "" && !again.scenarios[0].expect[0].from);
    }

    void refusesWithThePlaceAndTheCause_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* members, const char* message) { QTest::newRow(message) << members << message; };
        row(R"("note": "é" "x": 1})", "line 2, column 13: A comma or } is missing");
        row(R"("solids": [{"name": "a")", "column 24: The text ends too soon");
        row("<<<<<<< HEAD", "line 2, column 1: This is the mark of a merge conflict");
        row(R"("note": "C:\models"})", "column 12: This backslash");
        row(R"("note": "\ud83d"})", "column 10: This backslash");
        row(R"("settings": {"tickRate": NaN}})", "column 26: NaN is not a value");
        row(R"("settings": {"tickRate": 1e999}})", "(settings.tickRate): This must be a finite number, not 1e999");
        row(R"("settings": {"tickRate": "60"}})", R"(This must be a number, not "60")");
        row(R"("settings": {"meleeRule": "swift"}})", R"("swift" is not one of: swept, classic)");
        row(R"("settings": {"tickRate": 1, "TickRate": 2}})", R"(The key "tickRate" is given twice)");
        row(R"("solids": [{"name": "a"}]})", R"(column 12 (solids[0]): The key "shape" is missing)");
        row(R"("solids": [{"name": "a", "shape": {"box": [1, 2]}}]})", "(solids[0].shape.box): This must be three");
        row(R"("solids": [{"name": "a", "shape": {"cone": 1}}]})", R"("cone" is not one of: box, sphere)");
        row(R"("scenarios": [{"name": "s", "seed": 0.5}]})", "This must be a whole number");
        row(R"("scenarios": [{"name": "s", "actors": [{"name": "a"}]}]})", R"(The key "kind" is missing)");
        row("}}", "There is more text after");
    }

    void refusesWithThePlaceAndTheCause() {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const QString error = errorOf("{\"format\": \"tiltyard\", \"version\": 1,\n" + members.toStdString());
        QVERIFY2(error.startsWith("a.tiltyard: line 2") && error.contains(message), qPrintable(error));
    }

    void refusesOtherFormatsAndNewerVersionsByName() {
        QVERIFY(errorOf(R"({"format": "tiltyard", "version": 7, "solids": 1})").contains("has version 7"));
        QVERIFY(errorOf(R"({"format": "tiltyard"})").contains("\"version\": 1"));
        QVERIFY(errorOf("[1]").contains("not a Tiltyard project"));
        QVERIFY(errorOf(" \n").contains("empty"));
    }

    void refusesWhatIsPastALimit() {
        const auto repeated = [](const char* text, std::size_t count) {
            return QByteArray(text).repeated(static_cast<qsizetype>(count)).toStdString();
        };
        const std::string start = R"({"format": "tiltyard", "version": 1, )";
        QVERIFY(errorOf(repeated("[", 1'000'000)).contains("limit of 64"));
        QVERIFY(errorOf('[' + repeated("0,", codec::limits::values)).contains("limit of 5000000"));
        QVERIFY(errorOf(start + repeated("\"k\":0,", codec::limits::keysInObject)).contains("limit of 10000"));
        QVERIFY(
            errorOf(start + R"("movers": [{"name": "m", "keys": [)" + repeated("{},", codec::limits::records) + "]}]}")
                .contains("limit of 500000"));
        QVERIFY(errorOf(std::string(codec::limits::textBytes + 1, ' ')).contains("limit of 64 MB"));
    }

    void everyCutOfAFileIsRefused() {
        const std::string text = dataFile("yard.tiltyard");
        for (std::size_t size = 0; size + 1 < text.size(); ++size) {
            QVERIFY(!readProject(text.substr(0, size)));
        }
    }

    void writesTheShortestNumbers() {
        QCOMPARE(compactJson(Json::Array{0.1, -0.0, 100000.0, 1e21, 1.5e-9, 1.0 / 3}),
                 "[0.1,0,100000,1e+21,1.5e-09,0.3333333333333333]");
    }
};

TILTYARD_TEST(ProjectJsonTest)
#include "ProjectJsonTest.moc"
