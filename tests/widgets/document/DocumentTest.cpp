#include "widgets/document/Document.h"

#include "core/animation/ModelSet.h"
#include "core/authoring/posing/KeyedMoves.h"
#include "core/geometry/Random.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/model/Names.h"
#include "core/validation/Validation.h"
#include "tests/support/Files.h"
#include "tests/support/Projects.h"
#include "tests/support/Suites.h"
#include "widgets/document/ItemEdits.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

using namespace tiltyard;
using namespace tiltyard::document;

class DocumentTest : public QObject {
    Q_OBJECT

    static Project threeSolids() {
        return test::projectFrom(R"("solids": [{"name": "a", "shape": {"box": [1, 1, 1]}},
            {"name": "b", "shape": {"box": [1, 1, 1]}}, {"name": "c", "shape": {"box": [1, 1, 1]}}],
            "scenarios": [{"name": "one"}, {"name": "two", "actors": [{"name": "red", "kind": "fighter"}]}])");
    }

    static Change raise(double by) {
        return [by](Project& project) { project.solids.edit(0).position.y += by; };
    }

    static void editAtRandom(Project& project, Random& random) {
        std::vector<std::pair<Path, Kind>> values;
        walk(ConstValueRef(project), [&](const ConstValueRef& value, const Path& path) {
            values.emplace_back(path, value.kind());
            return value.kind() != Kind::Optional;
        });
        const auto [path, kind] = values[random.below(values.size())];
        if (kind == Kind::List) {
            addElement(project, path);
        } else if (kind == Kind::Number) {
            ValueRef(project).find(path)->number() = random.between(0.1, 1);
        } else if (kind == Kind::Vector3) {
            ValueRef(project).find(path)->vector3().y = random.between(0.1, 9);
        } else if (kind == Kind::Flag) {
            ValueRef(project).find(path)->flag() = random.chance(0.5);
        } else if (isElement(path) && random.chance(0.5)) {
            duplicateElements(project, {path});
        } else if (isElement(path)) {
            removeElements(project, {path});
        } else if (path.key(path.size() - 1) == "name") {
            tiltyard::rename(project, path.parent(), "n" + std::to_string(random.next()));
        }
    }

private slots:
    void aSuggestedWindowFollowsAnyEditOfItsKeys() {
        Project start;
        authoring::addKeyedMove(start, io::loadModels(start), *io::armouryKeys().find("chop"));
        Document document(start);
        document.waitForValidation();
        const auto opens = [&] { return document.project().attacks[0].windows.value().at(0).from; };
        const auto delay = [](Project& project) {
            for (KeyPose& key : project.keyedClips.edit(0).keys) {
                key.at += key.at > 0 ? 0.2 : 0;
            }
        };
        const double first = opens();
        document.edit("Delay", delay);
        QVERIFY(std::abs(opens() - (first + 0.2)) < 0.03);
        document.undo();
        QVERIFY(document.project() == start);

        // A file that has changed on disk is taken as it is.
        Project reloaded = start;
        reloaded.attacks = {start.attacks[0]};
        delay(reloaded);
        document.edit("Reload", [&](Project& project) { project = reloaded; });
        QVERIFY(document.project() == reloaded);
        document.edit("Delay", delay);
        QCOMPARE(opens(), first);
    }

    void anEditIsOneStepAndNoChangeIsNone() {
        Document document(threeSolids());
        document.edit("Nothing", raise(0));
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.modified());
        document.edit("Raise", raise(2));
        QVERIFY(document.modified());
        document.undo();
        QCOMPARE(document.project().solids[0].position.y, 0);
        QVERIFY(!document.modified());
        document.redo();
        QCOMPARE(document.project().solids[0].position.y, 2);
    }

    void aDragShowsAtOnceAndIsOneStep() {
        Document document(threeSolids());
        const QSignalSpy committed(&document, &Document::committed);
        Transaction drag = document.beginTransaction("Move");
        drag.update(raise(1));
        drag.update(raise(3));
        QCOMPARE(document.project().solids[0].position.y, 3);
        drag.extend(raise(1));
        QCOMPARE(committed.size(), 0);
        drag.commit();
        QCOMPARE(document.project().solids[0].position.y, 4);
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(committed.size(), 1);
    }

    void whateverInterruptsADragLeavesNoHalfEdit() {
        const std::function<void(Document&, Transaction&)> interruptions[] = {
            [](Document& document, Transaction&) { document.undo(); },
            [](Document& document, Transaction&) { document.redo(); },
            [](Document& document, Transaction&) { document.cancelTransaction(); },
            [](Document& document, Transaction&) { document.edit("Other", [](Project& p) { p.note = "other"; }); },
            [](Document& document, Transaction&) { document.markSaved({}); },
            [](Document&, Transaction& drag) { drag = {}; },
        };
        for (const auto& interrupt : interruptions) {
            Document document(threeSolids());
            document.edit("Earlier", raise(1));
            Transaction drag = document.beginTransaction("Move");
            drag.update(raise(5));
            interrupt(document, drag);
            QVERIFY(!drag.active());
            drag.update(raise(7));
            drag.commit();
            QCOMPARE(document.project().solids[0].position.y, 1);
            QVERIFY(document.history().undoText() != "Move");
        }
    }

    void aTransactionMayOutliveItsDocument() {
        Transaction drag;
        {
            Document document(threeSolids());
            drag = document.beginTransaction("Move");
        }
        QVERIFY(!drag.active());
        drag.update(raise(1));
    }

    void theSelectionFollowsItemsAndComesBackWithUndo() {
        Document document(threeSolids());
        const Path solids("solids");
        document.select({solids / 2, solids / 0, solids / 7, solids / 2});
        QVERIFY(document.selection() == Selection({solids / 2, solids / 0}));
        document.edit("Delete a", [&](Project& project) { removeItem(project, solids / 0); });
        QVERIFY(document.selection() == Selection{solids / 1});
        document.edit("Rename c", [&](Project& project) { tiltyard::rename(project, solids / 1, "z"); });
        QVERIFY(document.selection() == Selection{solids / 1});
        document.edit("Swap", [&](Project& project) { swapElements(project, solids, 0, 1); });
        QVERIFY(document.selection() == Selection{solids / 0});
        for (int step = 0; step < 3; ++step) {
            document.undo();
        }
        QVERIFY(document.selection() == Selection({solids / 2, solids / 0}));
    }

    void theScenarioFollowsTheSelectionAndItsName() {
        Document document(threeSolids());
        document.select(Path("scenarios") / 1 / "actors" / 0);
        QCOMPARE(document.scenario()->name, "two");
        document.clearSelection();
        document.edit("Delete one", [](Project& project) { project.scenarios.erase(0); });
        QCOMPARE(document.scenario()->name, "two");
        document.edit("Delete two", [](Project& project) { project.scenarios.erase(0); });
        QVERIFY(document.scenario() == nullptr);
    }

    void undoingFiveHundredRandomEditsGivesTheOriginalBytes() {
        Document document(threeSolids());
        const std::string original = codec::writeProject(document.project());
        Random random(7);
        while (document.history().count() < 500) {
            document.edit("Random", [&](Project& project) { editAtRandom(project, random); });
        }
        const std::string edited = codec::writeProject(document.project());
        QVERIFY(edited != original);
        while (document.history().canUndo()) {
            document.undo();
        }
        QCOMPARE(codec::writeProject(document.project()), original);
        while (document.history().canRedo()) {
            document.redo();
        }
        QCOMPARE(codec::writeProject(document.project()), edited);
    }

    void savingElsewhereKeepsPathsRightInTheHistoryToo() {
        const QTemporaryDir folder;
        test::writeFileBytes(folder.filePath("art/tri.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Document document(test::projectFrom(R"("weapons": [{"name": "w", "source": "art/tri.obj"}])"),
                          folder.filePath("p.tiltyard"));
        document.edit("Damage", [](Project& project) { project.weapons.edit(0).damage = 5; });
        document.markSaved(folder.filePath("deep/p.tiltyard"));
        QCOMPARE(document.project().weapons[0].source, "../art/tri.obj");
        QVERIFY(document.models().find("../art/tri.obj") != nullptr);
        QVERIFY(!document.modified());
        document.undo();
        QCOMPARE(document.project().weapons[0].damage, 20);
        QCOMPARE(document.project().weapons[0].source, "../art/tri.obj");
    }

    void modelsAndProblemsArriveByThemselves() {
        const QTemporaryDir folder;
        test::writeFileBytes(folder.filePath("tri.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        Document document({}, folder.filePath("p.tiltyard"));
        document.edit("Add", [](Project& project) {
            project.weapons.add({.name = "found", .source = "tri.obj"});
            project.weapons.add({.name = "lost", .source = "gone.obj"});
        });
        const auto missing = [&] {
            return std::ranges::count(document.problems(), validation::missingModelCheck, &Problem::check);
        };
        QTRY_COMPARE_WITH_TIMEOUT(missing(), 1, 60'000);
        QVERIFY(document.models().find("tri.obj") != nullptr);
        document.undo();
        QTRY_COMPARE_WITH_TIMEOUT(missing(), 0, 60'000);
    }
};

TILTYARD_TEST(DocumentTest)
#include "DocumentTest.moc"
