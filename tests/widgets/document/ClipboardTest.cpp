#include "widgets/document/Clipboard.h"

#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/document/ItemEdits.h"

#include <QTest>

using namespace tiltyard;
using namespace tiltyard::document;

class ClipboardTest : public QObject {
    Q_OBJECT

    static Project projectWithWeapon() {
        return test::projectFrom(R"(
            "weapons": [{"name": "axe", "source": "art/axe.glb", "table": "chops", "traces": [["a", "b"]],
                         "bones": [{"name": "a"}, {"name": "b", "position": [0, 1, 0]}]}],
            "attacks": [{"name": "unused"}, {"name": "chop", "clip": "Chop"}],
            "tables": [{"name": "chops", "attacks": [{"attack": "chop"}, {"stance": "light", "attack": "chop"}]}],
            "scenarios": [{"name": "s", "actors": [{"name": "red", "kind": "fighter", "weapon": "axe"},
                {"name": "bat", "kind": "flyer", "script": [{"at": 0, "goal": "red"}]}]}])");
    }

private slots:
    void anActorBringsWhatItNeedsIntoAnotherProject() {
        const QString text =
            clipboardTextFor(projectWithWeapon(), "/games/one", {Path("scenarios") / 0 / "actors" / 0});
        QVERIFY(looksLikeItems(text));
        Project other = test::projectFrom(R"("scenarios": [{"name": "x"}, {"name": "y"}])");
        const auto added = pasteText(other, "/games/two", text, {Path("scenarios") / 1});
        QVERIFY(added && *added == std::vector{Path("scenarios") / 1 / "actors" / 0});
        QCOMPARE(other.scenarios.size(), 2U);
        QCOMPARE(other.scenarios[1].actors.size(), 1U);
        QCOMPARE(other.weapons[0].source, "../one/art/axe.glb");
        QCOMPARE(other.tables[0].name, "chops");
        QCOMPARE(other.attacks.size(), 1U);
        QCOMPARE(other.attacks[0].name, "chop");
        QCOMPARE(other.stances.size(), 3U);
        QVERIFY(other.unknown.empty());
    }

    void pastingIntoTheSameProjectAddsOnlyTheItemUnderAFreeName() {
        Project project = projectWithWeapon();
        QVERIFY(pasteText(project, "/p", clipboardTextFor(project, "/p", {Path("weapons") / 0}), {}));
        QCOMPARE(project.weapons[1].name, "axe 2");
        QCOMPARE(project.weapons[1].source, "art/axe.glb");
        QCOMPARE(project.weapons[1].table, "chops");
        QCOMPARE(project.tables.size(), 1U);
    }

    void copiesThatReferToEachOtherGoOnDoingSo() {
        Project project = projectWithWeapon();
        const Path actors = Path("scenarios") / 0 / "actors";
        duplicateElements(project, {actors / 1, actors / 0});
        const Items<Actor>& all = project.scenarios[0].actors;
        QCOMPARE(all[2].name, "red 2");
        QVERIFY(all[1].script[0].goal == Target("red"));
        QVERIFY(all[3].script[0].goal == Target("red 2"));
    }

    void aBoneNeedsAWeaponToGoInto() {
        Project project = projectWithWeapon();
        const QString text = clipboardTextFor(project, {}, {Path("weapons") / 0 / "bones" / 1});
        QVERIFY(!pasteText(project, {}, text, {Path("scenarios") / 0}));
        QVERIFY(project == projectWithWeapon());
        QVERIFY(pasteText(project, {}, text, {Path("weapons") / 0 / "bones" / 0}));
        QCOMPARE(project.weapons[0].bones[2].name, "b 2");
    }

    void thePartOfAFilePastesAndDamagedTextDoesNot() {
        Project project;
        QVERIFY(!pasteText(project, {}, R"({"format": "tiltyard", "version": 1, "solids": [)", {}));
        QVERIFY(project == Project());
        QVERIFY(pasteText(project, {}, R"({"format": "tiltyard", "version": 1, "guards": [{"name": "g"}]})", {}));
        QCOMPARE(project.guards.size(), 1U);
        QCOMPARE(project.stances.size(), 3U);
    }

    void removingAnAttackAndOneOfItsRulesTakesNothingElse() {
        Project project = projectWithWeapon();
        project.tables.edit(0).attacks.push_back({.attack = "unused"});
        removeElements(project, {Path("tables") / 0 / "attacks" / 0, Path("attacks") / 1, Path("settings")});
        QCOMPARE(project.tables[0].attacks.size(), 1U);
        QCOMPARE(project.tables[0].attacks[0].attack, "unused");
    }
};

TILTYARD_TEST(ClipboardTest)
#include "ClipboardTest.moc"
