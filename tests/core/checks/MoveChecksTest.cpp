#include "core/checks/moves/MoveChecks.h"

#include "core/io/ModelLibrary.h"
#include "core/model/Names.h"
#include "core/previews/ComboLoops.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/PivotMoveSet.h"
#include "tests/support/ShortEnemy.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::checks;

class MoveChecksTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsIn(const Project& project) {
        return validation::runChecks(moveChecks(), project, io::loadModels(project));
    }

    /// The project has this one problem, and none once it is fixed.
    static void findAndFix(Project project, std::string_view check, const std::string& location, const char* words) {
        const std::vector<Problem> problems = problemsIn(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].check, check);
        QCOMPARE(problems[0].path.text(), location);
        QVERIFY2(toString(problems[0].message).find(words) != std::string::npos, toString(problems[0].message).c_str());
        QVERIFY(problems[0].fix);
        problems[0].fix->apply(project);
        QVERIFY(problemsIn(project).empty());
    }

    static Project withLink(const Link& link) {
        Project project = test::moveSetProject();
        project.attacks.edit(0).links.push_back(link);
        return project;
    }

private slots:
    void aCorrectionOutOfReachIsFoundAndFixed() {
        Project project = test::shortEnemyProject();
        const std::string key = "attacks[" + std::to_string(*project.attacks.indexOf("slash")) + "].corrections[0]";
        test::slashOf(project).corrections = {{0.46, {0, 0, -0.1}}};
        QVERIFY(problemsIn(project).empty());
        test::slashOf(project).corrections = {{0.46, {0, 0, 1}}};
        findAndFix(project, "correction-out-of-reach", key + ".offset", "the hand of mannequin stops");
        test::slashOf(project).corrections = {{0.46, {0, 0, -0.2}, {0, 170, 0}}};
        findAndFix(project, "correction-out-of-reach", key + ".turn", "the wrist of mannequin stops");
    }

    void shapesWithoutEffectAreNamed() {
        const auto pathsIn = [](const Project& project, const ModelSet& models) {
            QStringList paths;
            for (const Problem& problem : findShapesWithoutEffect(project, models)) {
                paths << QString::fromStdString(problem.path.text()).section('.', 1);
            }
            return paths.join(' ');
        };
        Project pivot = test::pivotProject();
        pivot.attacks.edit(0).aim.yaw = 5;
        pivot.attacks.edit(0).autoAim = AutoAim{};
        pivot.attacks.edit(0).corrections = {{0.5}};
        QCOMPARE(pathsIn(pivot, test::pivotModels()), "aim autoAim corrections[0]");

        Project project = test::shortEnemyProject();
        Attack& slash = test::slashOf(project);
        slash.aim.pitch = 5;
        slash.corrections = {{0.4}, {0.4}, {.at = 0.4, .hand = Hand::Left}, {30}};
        QCOMPARE(pathsIn(project, io::loadModels(project)), "corrections[0] corrections[3]");
        test::slashOf(project).corrections.clear();
        test::slashOf(project).windows->front().hitbox = Hitbox{.joint = "rightFoot"};
        QCOMPARE(pathsIn(project, io::loadModels(project)), "aim");
    }

    void aWorkingMoveSetHasNoProblem() {
        QVERIFY(problemsIn(test::moveSetProject()).empty());
        QVERIFY(problemsIn(withLink({0.55, 0.85, "attack", {}, LinkCondition::Hit, "heavy"})).empty());
        QVERIFY(problemsIn(withLink({0.55, 0.8, "attack", {}, {}, "heavy"})).empty());
    }

    void aMoveThatNothingReachesIsFound() {
        Project project = test::moveSetProject();
        project.attacks.add({.name = "spare", .clip = "slash", .links = {{0.5, 0.8, "attack", {}, {}, "spare"}}});
        findAndFix(project, "unreachable-move", "attacks[4]", "spare");
        project.attacks.edit(3).links = {{.attack = "spare"}};
        QVERIFY(problemsIn(project).empty());
    }

    void aLinkThatCannotBeTakenIsFound() {
        const std::string second = "attacks[0].links[1]";
        findAndFix(withLink({5, 6, "heavy", {}, {}, "heavy"}), "dead-link", second, "outside");
        findAndFix(withLink({0.6, 0.5, "heavy", {}, {}, "heavy"}), "dead-link", second, "before it opens");
        findAndFix(withLink({0, 0.3, "heavy", {}, LinkCondition::Hit, "heavy"}), "dead-link", second,
                   "no strike window");
        findAndFix(withLink({0, 0.8, "heavy", {}, LinkCondition::Parry, "heavy"}), "dead-link", second,
                   "no parry window");
        findAndFix(withLink({0.6, 0.7, "attack", Movement::Back, LinkCondition::Hit, "heavy"}), "dead-link", second,
                   "Link 1");
        findAndFix(withLink({0.2, 0.3, "", {}, {}, "heavy"}), "dead-link", "attacks[0].links[0]", "Link 2");
    }

    void aCostAboveItsMeterIsFound() {
        Project project = test::moveSetProject();
        project.attacks.edit(0).costs[0].amount = 101;
        findAndFix(project, "cost-above-meter", "attacks[0].costs[0]", "101 stamina");
    }

    void aHitboxOnNoJointIsFound() {
        Project project = test::moveSetProject();
        project.attacks.edit(2).windows->front().hitbox->joint = "tail";
        QCOMPARE(problemsIn(project).at(0).check, "hitbox-joint");
    }

    void anEndlessComboIsFoundAndFixed_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("fix");
        QTest::newRow("pressed again") << R"("attacks": [{"name": "a", "cancelFrom": 0.5, "hitStun": 0.6}])"
                                       << "Shorten the hit stun of a to 0.48 s";
        QTest::newRow("linked") << R"("attacks": [
            {"name": "a", "hitStun": 0.8, "links": [{"from": 0.7, "to": 0.8, "button": "x", "attack": "b"}]},
            {"name": "b", "hitStun": 0.8, "links": [{"from": 0.6, "to": 0.8, "button": "x", "attack": "a"}]}])"
                                << "Shorten the hit stun of b, a to 0.68 s";
        QTest::newRow("held by a reaction") << R"("reactions": [{"name": "r", "attack": "reel"}],
            "attacks": [{"name": "a", "cancelFrom": 0.5}, {"name": "reel", "windows": []}])"
                                            << "Let the target cancel reel from 0.48 s";
    }

    void anEndlessComboIsFoundAndFixed() {
        QFETCH(QString, members);
        QFETCH(QString, fix);
        Project project = test::pivotMoveSet(members.toStdString());
        const std::vector<Problem> problems = findEndlessCombos(project, test::pivotModels());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].path.text(), "attacks[0]");
        QCOMPARE(QString::fromStdString(toString(problems[0].fix->label)), fix);
        problems[0].fix->apply(project);
        QVERIFY(findEndlessCombos(project, test::pivotModels()).empty());
    }

    void onlyLoopsThatTimingAllowsAreSimulated() {
        const auto candidates = [](const Project& project) {
            return previews::endlessComboCandidates(project, Rig(project.characters[0], test::pivotModels()),
                                                    project.tables[0], project.stances[0]);
        };
        // Round the loop takes 0.5 s + 1 s, and the stuns last 0.9 s + 0.55 s.
        Project project = test::pivotMoveSet(R"("attacks": [
            {"name": "a", "hitStun": 0.9, "links": [{"from": 0.5, "to": 0.8, "button": "x", "attack": "b"}]},
            {"name": "b", "hitStun": 0.55}])");
        QVERIFY(candidates(project).empty());

        // The stuns now add up to more, but that of b still ends before a hits again.
        project.attacks.edit(1).hitStun = 0.65;
        QCOMPARE(candidates(project), (std::set<std::string>{"a", "b"}));
        QVERIFY(findEndlessCombos(project, test::pivotModels()).empty());
    }

    void renamingOrRemovingFollowsThroughLinksAndCosts() {
        Project project = test::moveSetProject();
        rename(project, Path("meters") / 0, "breath");
        QCOMPARE(project.guards[0].costs[0].meter, "breath");
        removeItem(project, Path("meters") / 0);
        removeItem(project, Path("attacks") / 2);
        QVERIFY(project.attacks[0].costs.empty() && project.attacks[0].links.empty());
    }
};

TILTYARD_TEST(MoveChecksTest)
#include "MoveChecksTest.moc"
