#include "core/checks/moves/MoveChecks.h"

#include "core/io/ModelLibrary.h"
#include "core/model/Names.h"
#include "tests/support/MoveSetProject.h"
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
