#include "core/checks/characters/CharacterChecks.h"

#include "core/io/Armoury.h"
#include "core/io/ImportGuesses.h"
#include "core/io/ModelLibrary.h"
#include "tests/support/Suites.h"

#include <QTest>

using namespace tiltyard;

class CharacterChecksTest : public QObject {
    Q_OBJECT

    static QString textOf(const std::vector<Problem>& problems) {
        QStringList lines;
        for (const Problem& problem : problems) {
            lines << QString::fromStdString(toString(problem.message));
        }
        return lines.join('\n');
    }

    Character& hero() { return project_.characters.edit(0); }

    Project project_;
    ModelSet models_;

private slots:
    /// The hero is the mannequin with no clips and with other names, so that clips are fitted to it.
    void init() {
        project_ = io::armoury();
        models_ = io::loadModels(project_);
        Model model = *models_.find("builtin:mannequin");
        model.clips.clear();
        for (Joint& joint : model.skeleton.joints) {
            joint.name = "hero " + joint.name;
        }
        hero() = io::guessCharacter(model, "hero.glb");
        hero().name = "hero";
        hero().clipSources = {"builtin:mannequin"};
        models_.set("hero.glb", std::make_shared<const Model>(std::move(model)));
        project_.scenarios.add({.name = "s"}).actors.add({.name = "a", .kind = ActorKind::Fighter}).character = "hero";
        project_.scenarios.edit(0).actors.edit(0).weapon = "dagger";
    }

    void aGoodFitHasNoWarning() {
        QCOMPARE(textOf(checks::findPoorFits(project_, models_)), "");
        QCOMPARE(textOf(checks::findClipsThatCannotPlay(project_, models_)), "");
        QCOMPARE(textOf(checks::findHumanoidsWithoutClips(project_, models_)), "");
    }

    void aSocketThatPointsAstrayIsPutInTheFist() {
        hero().sockets.right.rotation = {0, 0, 90};
        const std::vector<Problem> problems = checks::findPoorFits(project_, models_);
        QVERIFY(textOf(problems).contains("90 degrees off"));
        problems.back().fix.value().apply(project_);
        QCOMPARE(textOf(checks::findPoorFits(project_, models_)), "");
    }

    void aHumanoidWithNoClipsIsGivenOursWithTheirGaits() {
        hero().clipSources.clear();
        checks::findHumanoidsWithoutClips(project_, models_).at(0).fix.value().apply(project_);
        QCOMPARE(hero().clipSources, std::vector<std::string>{"builtin:mannequin"});
        QCOMPARE(hero().gaits.walk.left, "walkLeft");
    }

    void aBoneWithNoJointIsNamed() {
        hero().humanoid = {{"leftFoot", ""}};
        QVERIFY(textOf(checks::findClipsThatCannotPlay(project_, models_)).contains("no joint for leftFoot"));
    }

    void anOverrideWithNoEffectIsNamed() {
        hero().humanoid = {{"leftFot", "hero head"}, {"head", "skull"}, {"neck", ""}};
        const std::vector<Problem> problems = checks::findBadBoneOverrides(project_, models_);
        QCOMPARE(problems.size(), 2U);
        QVERIFY(textOf(problems).contains("such as \"leftFoot\"") && textOf(problems).contains("no joint \"skull\""));
    }
};

TILTYARD_TEST(CharacterChecksTest)
#include "CharacterChecksTest.moc"
