#include "core/validation/Validation.h"

#include "core/checks/CheckProject.h"
#include "core/io/ModelLibrary.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::validation;
using namespace tiltyard::test;

class ValidationTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> foundBy(const QString& check, const Project& project) {
        std::vector<Problem> problems = checks::checkProject(project, io::loadModels(project));
        std::erase_if(problems, [&](const Problem& problem) { return problem.check != check.toStdString(); });
        return problems;
    }

private slots:
    void pointsAtTheFaultAndItsFixEndsIt_data() {
        for (const char* column : {"check", "path", "words", "members"}) {
            QTest::addColumn<QString>(column);
        }
        const auto row = [](const char* check, const char* path, const char* words, const char* members) {
            QTest::addRow("%s %s", check, path) << check << path << words << members;
        };
        row("out-of-range", "settings.tickRate", "from 1 to 10000", R"("settings": {"tickRate": 1e9})");
        row("out-of-range", "scenarios[0].duration", "36000", R"("scenarios": [{"name": "s", "duration": 1e12}])");
        row("out-of-range", "solids[0].shape.box", "0 is out",
            R"("solids": [{"name": "s", "shape": {"box": [1, 0, 1]}}])");
        row("out-of-range", "scenarios[0].actors[0].radius", "-1 is out",
            R"("scenarios": [{"name": "s", "actors": [{"name": "a", "kind": "prop", "radius": -1}]}])");
        row("bad-name", "flyers[1].name", "duplicate", R"("flyers": [{"name": "f"}, {"name": "f"}])");
        row("bad-name", "weapons[0].bones[0].name", "empty", R"("weapons": [{"name": "w", "bones": [{"name": ""}]}])");
        row("mover-cycle", "movers[1].mover", "cycle",
            R"("movers": [{"name": "rider", "mover": "a"}, {"name": "a", "mover": "b"}, {"name": "b", "mover": "a"}])");
        row("broken-mesh", "solids[0].shape.mesh.faces[0]", "no vertex 3",
            R"("solids": [{"name": "s", "shape":)"
            R"({"mesh": {"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "faces": [[0, 1, 3]]}}}])");
        row("broken-mesh", "volumes[0].shape.mesh", "degenerate",
            R"("volumes": [{"name": "v", "shape":)"
            R"({"mesh": {"vertices": [[0, 0, 0], [1, 0, 0], [2, 0, 0]], "faces": [[0, 1, 2]]}}}])");
        row("dangling-name", "weapons[0].table", "mean \"sword\"",
            R"("weapons": [{"name": "w", "table": "swrod"}], "tables": [{"name": "sword"}])");
        row("dangling-name", "weapons[1].traces[0].to", "\"tip\"",
            R"("weapons": [{"name": "a", "bones": [{"name": "tip"}]},)"
            R"({"name": "b", "bones": [{"name": "base"}], "traces": [["base", "tip"]]}])");
        row("dangling-name", "scenarios[0].actors[0].script[0].goal.actor", "\"ghost\"",
            R"("scenarios": [{"name": "s", "actors": [{"name": "a", "kind": "flyer", "script": [{"goal": "ghost"}]}]}])");
        row("missing-model", "weapons[0].source", "gone.glb", R"("weapons": [{"name": "w", "source": "gone.glb"}])");
        row("unknown-key", "flyers[0]", "nearest is \"speedLimit\"", R"("flyers": [{"name": "f", "speedLimt": 3}])");
    }

    void pointsAtTheFaultAndItsFixEndsIt() {
        QFETCH(QString, check);
        QFETCH(QString, path);
        QFETCH(QString, words);
        QFETCH(QString, members);
        Project project = projectFrom(members.toStdString());
        const std::vector<Problem> problems = foundBy(check, project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].path.text(), path.toStdString());
        QCOMPARE(problems[0].severity, check == "unknown-key" ? Severity::Warning : Severity::Error);
        const std::string message = toString(problems[0].message);
        QVERIFY2(QString::fromStdString(message).contains(words), message.c_str());
        if (problems[0].fix) {
            problems[0].fix->apply(project);
            QVERIFY(foundBy(check, project).empty());
        }
    }

    void aMisspeltKeyIsFixedWithItsValue() {
        Project project = projectFrom(R"("flyers": [{"name": "f", "speedLimt": 3}])");
        foundBy("unknown-key", project).at(0).fix->apply(project);
        QCOMPARE(project.flyers[0].speedLimit, 3.0);
    }

    void anExpectationMayNameALaunchedProjectile() {
        const Project project =
            projectFrom(R"("scenarios": [{"name": "s", "actors": [{"name": "gun", "kind": "launcher"}],)"
                        R"("expect": [{"event": "removed", "actor": "gun\u00232"}]}])");
        QVERIFY(foundBy("dangling-name", project).empty());
    }

    void aBlankModelPathIsNamedAndHidesNoOtherProblem() {
        Project project = projectFrom(R"("characters": [{"name": "c", "clipSources": ["", "builtin:dummy", ""]}],)"
                                      R"("attacks": [{"name": "a", "clip": "nowhere"}])");
        QCOMPARE(foundBy("missing-clip", project).size(), 1U);
        const Problem blank = foundBy("missing-model", project).at(0);
        QCOMPARE(blank.path.text(), "characters[0].clipSources[0]");
        blank.fix->apply(project);
        QVERIFY(project.characters[0].clipSources == std::vector<std::string>{"builtin:dummy"});
        project.characters.edit(0).source.clear();
        project.solids.add({.name = "s", .shape = ModelShape{}});
        QCOMPARE(foundBy("missing-model", project).size(), 2U);
    }

    void anEmptyProjectHasNoProblems() { QVERIFY(checks::checkProject({}, io::loadModels({})).empty()); }
};

TILTYARD_TEST(ValidationTest)
#include "ValidationTest.moc"
