#include "core/checks/CheckProject.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/validation/Validation.h"
#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>

using namespace tiltyard;
using namespace tiltyard::test;

class WeaponChecksTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsOf(const Project& project, std::string_view check = {}) {
        std::vector<Problem> problems = checks::checkProject(project, io::loadModels(project));
        std::erase_if(problems, [&](const Problem& problem) {
            return check.empty() ? problem.path.key(0) != "weapons" && problem.path.key(0) != "characters"
                                 : problem.check != check;
        });
        return problems;
    }

    static QString messagesOf(const std::vector<Problem>& problems) {
        return problems.empty() ? QString() : QString::fromStdString(toString(problems[0].message));
    }

private slots:
    void theArmouryIsClean() { QCOMPARE(messagesOf(problemsOf(io::armoury())), ""); }

    void eachFaultIsFoundOnceAndItsFixEndsIt_data() {
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("json");
        const auto row = [](const char* name, const char* check, const char* path, const QString& members) {
            const QString item = QByteArray(path).startsWith("weapons")
                                     ? R"("weapons": [{"name": "w", "source": "builtin:sword", %1}])"
                                     : R"("characters": [{"name": "c", %1}])";
            QTest::newRow(name) << check << path << item.arg(members);
        };
        const QString two = R"("bones": [{"name": "a", "position": [0, 0.11, 0]}, {"name": "b", "position": [%1]}%2])";
        const QString good = two.arg("0, 0.96, 0", "");
        row("no bones", "no-trace", "weapons[0]", R"("damage": 5)");
        row("no traces", "no-trace", "weapons[0]", good + R"(, "traces": [])");
        row("spare bone", "unused-bone", "weapons[0].bones[2]",
            two.arg("0, 0.96, 0", R"(, {"name": "c", "position": [0, 0.5, 0]})") + R"(, "traces": [["a", "b"]])");
        row("past the tip", "bone-off-mesh", "weapons[0].bones[1].position", two.arg("0, 1.2, 0", ""));
        row("half a blade", "poor-coverage", "weapons[0]", two.arg("0, 0.5, 0", ""));
        row("centimetres", "weapon-scale", "weapons[0].scale", good + R"(, "scale": 100)");
        row("tiny", "weapon-scale", "weapons[0].scale", good + R"(, "scale": 0.01)");
        row("lost part", "missing-model-part", "weapons[0].node", good + R"(, "node": "halberd")");
        row("giant", "character-scale", "characters[0].scale", R"("scale": 3)");
        row("no such hand", "socket-joint", "characters[0].sockets.left.joint",
            R"("sockets": {"left": {"joint": "claw"}})");
        row("slip", "missing-model-part", "characters[0].upperBody", R"("upperBody": "spien")");
        row("tail", "missing-model-part", "characters[0].hurtZones[0].joint",
            R"("hurtZones": [{"name": "z", "joint": "tail"}])");
        row("cape", "missing-model-part", "characters[0].hiddenMeshes[0]", R"("hiddenMeshes": ["long cape"])");
    }

    void eachFaultIsFoundOnceAndItsFixEndsIt() {
        QFETCH(QString, check);
        QFETCH(QString, path);
        QFETCH(QString, json);
        Project project = projectFrom(json.toStdString());
        const std::vector<Problem> found = problemsOf(project, check.toStdString());
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].path.text(), path.toStdString());
        QVERIFY(found[0].fix);
        found[0].fix->apply(project);
        QCOMPARE(messagesOf(problemsOf(project)), "");
    }

    void aUnitMismatchIsFixedExactly() {
        Project project = projectFrom(R"("weapons": [{"name": "w", "source": "builtin:sword", "scale": 100}])");
        problemsOf(project, "weapon-scale").at(0).fix->apply(project);
        QCOMPARE(project.weapons[0].scale, 1.0);
    }

    void bonesInsideAThickHeadAreNotOffTheMesh() {
        const Project project = projectFrom(R"("weapons": [{"name": "w", "source": "builtin:mace", "bones": [
            {"name": "a", "position": [0, 0.62, 0]}, {"name": "b", "position": [0, 0.68, 0]}]}])");
        QCOMPARE(messagesOf(problemsOf(project, "bone-off-mesh")), "");
    }

    void aRealKnightAndSwordAreClean() {
        SKIP_WITHOUT_REAL_ASSETS();
        const Project project{.characters = {{.name = "knight",
                                              .source = realAsset("kaykit/characters/Knight.glb").toStdString(),
                                              .scale = 0.75,
                                              .sockets = {{"handslot.r"}, {"handslot.l"}},
                                              .hiddenMeshes = {"1H_Sword"}}},
                              .weapons = {{.name = "sword",
                                           .source = realAsset("kaykit/weapons/sword_1handed.gltf").toStdString(),
                                           .scale = 0.75,
                                           .bones = {{"base", {0, 0.25, 0}}, {"tip", {0, 1.4, 0}}}}}};
        QCOMPARE(messagesOf(problemsOf(project)), "");
    }
};

TILTYARD_TEST(WeaponChecksTest)
#include "WeaponChecksTest.moc"
