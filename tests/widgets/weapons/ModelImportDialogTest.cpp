#include "widgets/weapons/import/ModelImportDialog.h"

#include "core/io/ModelLibrary.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"
#include "widgets/weapons/import/ClipPreview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

using namespace tiltyard;
using namespace tiltyard::weapons;
using namespace tiltyard::test;

class ModelImportDialogTest : public QObject {
    Q_OBJECT

    static authoring::ImportPlan planFor(const std::string& source, const Project& project = {}) {
        return {*io::loadModel(source), source, project, io::loadModels(project)};
    }

    static void type(const QDialog& dialog, const char* name, const QString& text) {
        auto* field = dialog.findChild<QLineEdit*>(name);
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Backspace);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void chooseKind(const QDialog& dialog, io::ModelKind kind) {
        auto* kinds = dialog.findChild<QComboBox*>("importKind");
        kinds->setCurrentIndex(kinds->findData(static_cast<int>(kind)));
    }

private slots:
    void aTypedHeightScalesTheCharacterAndItsBody() {
        ModelImportDialog dialog(planFor("builtin:mannequin"), {});
        type(dialog, "importSize", "2.7");
        dialog.findChild<QListWidget*>("importMeshes")->item(0)->setCheckState(Qt::Unchecked);
        Project project{.characters = {{.name = "mannequin"}}};
        QVERIFY(dialog.plan().addTo(project) == Path("characters") / 1);
        QVERIFY(project.characters[1].name != "mannequin");
        COMPARE_NEAR(project.characters[1].scale, 1.5, 0.03);
        COMPARE_NEAR(project.characters[1].height, 2.7, 0.06);
        QCOMPARE(project.characters[1].hiddenMeshes.size(), 1U);
    }

    void aWeaponGetsBonesUnlessThatIsUnticked() {
        ModelImportDialog dialog(planFor("builtin:axe"), {});
        Project project;
        dialog.plan().addTo(project);
        dialog.findChild<QCheckBox*>("importSuggest")->click();
        dialog.plan().addTo(project);
        QCOMPARE(project.weapons[0].bones.size(), 4U);
        QCOMPARE(project.weapons[1].bones.size(), 0U);
    }

    void anyModelCanBeALevelPieceButNeedsAName() {
        ModelImportDialog dialog(planFor("builtin:dummy"), {});
        chooseKind(dialog, io::ModelKind::Scenery);
        type(dialog, "importScale", "3");
        Project project;
        dialog.plan().addTo(project);
        QVERIFY((project.solids[0] == Solid{.name = "dummy", .shape = ModelShape{"builtin:dummy"}, .scale = Vec3(3)}));
        type(dialog, "importName", " ");
        QVERIFY(!dialog.findChild<QPushButton*>("importButton")->isEnabled());
    }

    void clipsGoToTheCharacterWhoseJointsMatchOrElseToTheMannequin() {
        authoring::ImportPlan plan = planFor("builtin:mannequin");
        plan.kind = io::ModelKind::Clips;
        plan.source = "moves.glb";
        Project empty;
        QVERIFY(ModelImportDialog(plan, empty).findChild<QPushButton*>("importButton")->isEnabled());
        plan.addTo(empty);
        QVERIFY(empty.characters[0].source == "builtin:mannequin");
        QVERIFY(empty.characters[0].clipSources == std::vector<std::string>{"moves.glb"});
        Project project{
            .characters = {{.name = "post", .source = "builtin:dummy"}, {.name = "hero", .clips = {{"idle", "walk"}}}}};
        plan = {plan.model, plan.source, project, io::loadModels(project)};
        plan.kind = io::ModelKind::Clips;
        ModelImportDialog(plan, project).plan().addTo(project);
        QVERIFY(project.characters[1].clipSources == std::vector<std::string>{"moves.glb"});
        QCOMPARE(project.characters[1].clips[0].clip, "walk");
    }

    void itSaysWhetherACharacterIsAHumanoid() {
        const auto textFor = [](const std::string& source) {
            const ModelImportDialog dialog(planFor(source), {});
            chooseKind(dialog, io::ModelKind::Character);
            return dialog.findChild<QLabel*>("importHumanoid")->text();
        };
        QVERIFY(textFor("builtin:mannequin").contains("It gets the built-in moves"));
        QVERIFY(textFor("builtin:axe").contains("No humanoid bones"));
    }

    void aFileWithNoMeshPlaysAsASkeletonAndOnTheCharacter() {
        Model clips = **io::loadModel("builtin:mannequin");
        clips.meshes.clear();
        clips.clips = {*clips.findClip("run")};
        const Project project{.characters = {{.name = "hero"}}};
        ModelImportDialog dialog({std::make_shared<const Model>(clips), "run.glb", project, io::loadModels(project)},
                                 project);
        QVERIFY(dialog.findChild<QLabel*>("importAdvice")->text().contains("same name"));
        dialog.show();
        auto* preview = dialog.findChild<ClipPreview*>();
        QTRY_VERIFY(preview->isVisible() && preview->isReady());
        const int half = preview->width() / 2;
        for (const int left : {0, half}) {
            const QRect side(left, 0, half, preview->height());
            const QImage first = preview->grab(side).toImage();
            QTRY_VERIFY(preview->grab(side).toImage() != first);
        }
    }

    void oneWeaponIsChosenOutOfAFileOfSeveral() {
        SKIP_WITHOUT_REAL_ASSETS();
        ModelImportDialog dialog(planFor(realAsset("catprisbrey/templateweapons.glb").toStdString()), {});
        dialog.findChild<QComboBox*>("importPart")->setCurrentText("Shield");
        Project project;
        dialog.plan().addTo(project);
        QVERIFY(project.weapons[0].name == "Shield" && project.weapons[0].node == "Shield" &&
                project.weapons[0].shield);
    }
};

TILTYARD_TEST(ModelImportDialogTest)
#include "ModelImportDialogTest.moc"
