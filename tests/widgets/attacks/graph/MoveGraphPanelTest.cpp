#include "widgets/attacks/graph/MoveGraphPanel.h"

#include "tests/support/MoveSetProject.h"
#include "tests/support/Suites.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"
#include "widgets/scene/Preview.h"

#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QToolButton>

using namespace tiltyard;
using namespace tiltyard::attacks;

class MoveGraphPanelTest : public QObject {
    Q_OBJECT

    /// The panel as the Attacks workspace has it, on the example move set.
    struct Bench {
        Bench() {
            document.waitForValidation();
            viewModel.activate();
            panel.resize(1100, 500);
            panel.show();
        }

        GraphView& view() const { return panel.view(); }
        GraphPart move(const std::string& name) const {
            return {GraphPart::Kind::Node, view().graph().nodeOfMove(name).value()};
        }
        QPoint at(const GraphPart& part) const { return view().mapFromScene(view().itemOf(part).area().center()); }
        QString status() const { return panel.findChild<QLabel*>("graphStatus")->text(); }

        void click(const GraphPart& part, Qt::KeyboardModifiers modifiers = {}) const {
            QTest::mouseClick(view().viewport(), Qt::LeftButton, modifiers, at(part));
        }

        void drag(const GraphPart& from, const GraphPart& to) const {
            QTest::mousePress(view().viewport(), Qt::LeftButton, {}, at(from));
            QTest::mouseMove(view().viewport(), QPoint(20, 20));
            QTest::mouseMove(view().viewport(), at(to));
            QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, at(to));
        }

        QStringList swings() {
            preview.seek(preview.duration());
            QStringList names;
            for (const Event& event : preview.events()) {
                if (const auto* swing = event.as<SwingEvent>()) {
                    names << QString::fromStdString(swing->attack);
                }
            }
            return names;
        }

        document::Document document{test::moveSetProject()};
        scene::Preview preview{document};
        AttacksViewModel viewModel{document, preview};
        MoveGraphPanel panel{viewModel};
    };

private slots:
    void itShowsEntriesLinksAndTheMovesThatNothingReaches() {
        Project project = test::moveSetProject();
        project.attacks.add({.name = "new", .clip = "slash"});
        project.attacks.add({.name = "chop", .clip = "overhead"});
        project.tables.add({"axe", {{.attack = "chop"}}});
        const GraphModel graph(project, "sword");
        QStringList arrows;
        for (const GraphArrow& arrow : graph.arrows()) {
            arrows << graph.nodes()[arrow.from].title + '>' + arrow.label.simplified().toLower() + '>' +
                          graph.nodes()[arrow.to].title;
        }
        QCOMPARE(arrows, (QStringList{"attack>>light", "attack>back left>punch", "heavy>>heavy", "no poise>>stagger",
                                      "from behind>>stagger", "light>attack after a hit>punch"}));
        QVERIFY(!graph.nodes()[graph.nodeOfMove("new").value()].reachable);
        QVERIFY(!graph.nodeOfMove("chop"));
    }

    void aDragAddsALinkFromTheEndOfTheStrikeAndUndoRemovesIt() {
        Bench bench;
        const Project before = bench.document.project();
        bench.click(bench.move("heavy"));
        QVERIFY(bench.document.project() == before);
        QVERIFY(bench.document.isSelected(Path("attacks") / 1));

        bench.drag(bench.move("heavy"), bench.move("light"));
        const Link added = bench.document.project().attacks[1].links.at(0);
        QCOMPARE(added.from, 0.7);
        QVERIFY(added.to > 0.8);
        QVERIFY(added.button == "attack" && added.attack == "light");
        QVERIFY(bench.document.isSelected(Path("attacks") / 1 / "links" / 0));
        QCOMPARE(bench.swings(), (QStringList{"heavy", "light"}));

        bench.drag(bench.move("heavy"), bench.move("heavy"));
        QCOMPARE(bench.document.project().attacks[1].links.at(1).button, "heavy");
        bench.document.undo();
        bench.document.undo();
        QVERIFY(bench.document.project() == before);
        QVERIFY(!bench.view().graph().arrowOf({1, 0}));
    }

    void aDragFromAButtonSetsItsMove() {
        Bench bench;
        const std::vector<GraphNode>& nodes = bench.view().graph().nodes();
        const auto button = std::ranges::find(nodes, GraphNode::Kind::Button, &GraphNode::kind);
        bench.drag({GraphPart::Kind::Node, static_cast<std::size_t>(button - nodes.begin())}, bench.move("heavy"));
        QCOMPARE(attackIn(bench.document.project().tables[0], {}), "heavy");
    }

    void aSelectedPathIsPlayedWithItsCurrentMoveLit() {
        Bench bench;
        bench.drag(bench.move("punch"), bench.move("heavy"));
        bench.click(bench.move("light"));
        QCOMPARE(bench.swings(), QStringList{"light"});
        bench.click(bench.move("heavy"), Qt::ShiftModifier);
        QCOMPARE(bench.swings(), (QStringList{"light", "punch", "heavy"}));
        QCOMPARE(bench.status(), QStringLiteral("light → punch → heavy: every link is taken"));

        // The press is at 0.3 s, the link opens 0.55 s later, and the hit stops the move for 0.06 s.
        for (const auto& [time, lit] : {std::pair(0.85, "light"), std::pair(0.95, "punch")}) {
            bench.preview.seek(time);
            for (const char* name : {"light", "punch", "heavy"}) {
                QCOMPARE(bench.view().itemOf(bench.move(name)).highlight().playing, std::string_view(name) == lit);
            }
        }
        bench.document.edit("Cost", [](Project& project) { project.attacks.edit(1).costs = {{"stamina", 101}}; });
        QVERIFY2(bench.status().contains("stops at punch (needs 101 stamina"), qPrintable(bench.status()));

        bench.document.edit("Delete",
                            [&](Project& project) { document::removeElements(project, bench.document.selection()); });
        QVERIFY(bench.document.project().attacks[2].links.empty());
        QCOMPARE(bench.swings(), QStringList{"punch"});
    }

    void theKeysFollowArrowsAndTheMenuLinks() {
        Bench bench;
        bench.document.select(Path("attacks") / 0);
        QTest::keyClick(&bench.view(), Qt::Key_Right);
        QCOMPARE(bench.view().accessibleDescription(),
                 "From light to punch: attack after a hit, between 0.55 and 0.8 s");
        QTest::keyClick(&bench.view(), Qt::Key_Right);
        QVERIFY(bench.document.isSelected(Path("attacks") / 2));

        QMenu* menu = bench.panel.findChild<QToolButton*>("linkTo")->menu();
        emit menu->aboutToShow();
        menu->actions().at(0)->trigger();
        QCOMPARE(bench.document.project().attacks[2].links.at(0).attack, "light");
    }
};

TILTYARD_TEST(MoveGraphPanelTest)
#include "MoveGraphPanelTest.moc"
