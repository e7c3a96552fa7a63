#include "tests/journeys/Journey.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>
#include <QTreeWidget>

using namespace tiltyard;
using namespace tiltyard::test;

class TransferJourneyTest : public QObject {
    Q_OBJECT

    static void openTestProject(Journey& it) {
        writeFileBytes(it.file("yard.tiltyard"), readFileBytes(sourceFile("tests/data/yard.tiltyard")));
        it.restart(it.file("yard.tiltyard"));
        it.settle();
    }

private slots:
    void aKeptTargetIsPreviewedAndRunsOnEverySave() {
        Journey it;
        openTestProject(it);
        QVERIFY(it.run("transfer.export"));
        it.find<QListWidget>("export.formats")->setCurrentRow(static_cast<int>(ExportFormat::T3d));
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QPlainTextEdit>("export.text")->toPlainText().contains(" Priority=2"), 60'000);
        it.find<QCheckBox>("export.onSave")->click();
        it.saveScreenshot("export");
        QVERIFY(it.click("export.close"));
        QVERIFY(it.project().exports.size() == 1 && it.project().exports[0].onSave);

        it.document().edit("Re-rank", [](Project& project) { project.volumes.edit(1).priority = 9; });
        it.press(QKeySequence::Save);
        QTRY_VERIFY_WITH_TIMEOUT(readFileBytes(it.file("export/t3d/volumes.t3d")).contains(" Priority=9"), 60'000);
    }

    void aTargetWithNoFolderTypedGetsOneOfItsOwn() {
        Journey it;
        it.answerNext([&it](QDialog& /*export*/) { QVERIFY(it.click("export.onSave") && it.click("export.close")); });
        QVERIFY(it.run("transfer.export"));
        QTRY_COMPARE(it.document().project().exports.size(), 1U);
        QCOMPARE(it.document().project().exports[0].folder, "export/json");
    }

    void anUnsavedProjectIsExportedOnlyToAFolderThatWasChosen() {
        Journey it;
        it.document().edit("Target", [](Project& project) {
            project.exports.add({"tables", ExportFormat::Csv, "out"});
        });
        QVERIFY(it.run("transfer.exportTargets"));
        QVERIFY(it.notice("error").contains("Save the project first"));
        it.document().undo();

        QVERIFY(QDir().mkpath(it.file("chosen")));
        it.answerNext([&it](QDialog& /*export*/) {
            QCOMPARE(it.find("export.folder")->property("text").toString(), "");
            it.answerNext([](QDialog& folders) { folders.reject(); });
            QVERIFY(it.click("export.run"));
            it.settle();
            QCOMPARE(it.find("export.outcome")->property("text").toString(), "");
            it.chooseNextFile(it.file("chosen"));
            QVERIFY(it.click("export.run") && it.click("export.close"));
        });
        QVERIFY(it.run("transfer.export"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(it.file("chosen/tables.json")), 60'000);
    }

    void errorsStopTheExportAndAreListed() {
        Journey it;
        openTestProject(it);
        it.document().edit("Break", [](Project& project) { project.weapons.edit(0).table = "lost"; });
        QVERIFY(it.run("transfer.export"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QListWidget>("export.notes") != nullptr, 60'000);
        QTRY_COMPARE_WITH_TIMEOUT(it.find<QListWidget>("export.notes")->count(), 1, 60'000);
        QVERIFY(it.find<QListWidget>("export.notes")->item(0)->text().contains("\"lost\""));
        QVERIFY(!it.find("export.run")->isEnabled());
        QVERIFY(it.click("export.close"));
    }

    void theDialogSaysWhatIsLeftOutAndWhatRemainsToWrite() {
        Journey it;
        openTestProject(it);
        it.document().edit("Break", [](Project& project) { project.solids.edit(0).mover = "lost"; });
        QVERIFY(it.run("transfer.export"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QListWidget>("export.notes") != nullptr, 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QListWidget>("export.notes")->count() > 0, 60'000);
        QVERIFY(it.find<QListWidget>("export.notes")->item(0)->text().contains("The export leaves out solids"));
        QVERIFY(!it.find<QListWidget>("export.work")->findItems("Sweeping a weapon", Qt::MatchStartsWith).isEmpty());
        QVERIFY(it.click("export.run"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find("export.outcome")->property("text").toString().startsWith("Left out 1 item"),
                                 60'000);
        QVERIFY(it.click("export.close"));
    }

    void pastedCellsArePreviewedAndAreOneUndoStep() {
        Journey it;
        openTestProject(it);
        const Project before = it.project();
        QGuiApplication::clipboard()->setText("Name\tDamage\tCost\nsword\t12,5\t3\nclub\t9\t1\n");
        QVERIFY(it.run("transfer.importClipboard"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QTreeWidget>("merge.changes") != nullptr, 60'000);
        QCOMPARE(it.find<QTreeWidget>("merge.changes")->topLevelItemCount(), 2);
        QCOMPARE(it.find<QTreeWidget>("merge.changes")->topLevelItem(1)->text(3), R"(name: "club", damage: 9)");
        QVERIFY(it.project() == before);
        it.saveScreenshot("merge");
        QVERIFY(it.click("merge.apply"));
        QVERIFY(it.project().weapons[0].damage == 12.5 && it.project().weapons.find("club"));
        it.document().undo();
        QVERIFY(it.project() == before);
    }

    void aTableThatIsNotUtf8IsPreviewedInTheChosenEncoding() {
        Journey it;
        it.load({.weapons = {{"меч"}}});
        writeFileBytes(it.file("in/weapons_bones.csv"), "weapon;name\r\n\xEC\xE5\xF7;tip\r\n");
        it.drop({it.file("in")});
        QTRY_VERIFY_WITH_TIMEOUT(it.find("merge.encoding") != nullptr, 60'000);
        QVERIFY(it.find<QListWidget>("merge.warnings")->item(0)->text().contains("Windows-1252"));
        QVERIFY(!it.find("merge.apply")->isEnabled());
        it.saveScreenshot("merge-encoding");
        QVERIFY(it.choose("merge.encoding", "Windows-1251"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find("merge.apply")->isEnabled(), 60'000);
        QVERIFY(it.click("merge.apply"));
        QCOMPARE(it.project().weapons[0].bones.size(), 1U);
    }

    void aMapWithNoVolumeSaysSo() {
        Journey it;
        QGuiApplication::clipboard()->setText("Begin Map\nBegin Actor Class=Light\nEnd Actor\nEnd Map\n");
        QVERIFY(it.run("transfer.importClipboard"));
        QTRY_VERIFY_WITH_TIMEOUT(it.find<QLabel>("merge.summary") != nullptr, 60'000);
        QVERIFY(it.find<QLabel>("merge.summary")->text().contains("nothing to import"));
    }

    void aDateInADroppedTableIsRefusedAndNothingIsApplied() {
        Journey it;
        openTestProject(it);
        const Project before = it.project();
        writeFileBytes(it.file("weapons.csv"), "name,damage\nclub,9\nsword,1-May\n");
        it.drop({it.file("weapons.csv")});
        QTRY_VERIFY_WITH_TIMEOUT(it.notice("error").contains("row 3, column B"), 60'000);
        QVERIFY(it.project() == before);
    }
};

TILTYARD_TEST(TransferJourneyTest)
#include "TransferJourneyTest.moc"
