#include "core/previews/ComboPreview.h"

#include "core/io/ModelLibrary.h"
#include "core/sim/Simulate.h"
#include "tests/support/CompareNear.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::previews;

class ComboPreviewTest : public QObject {
    Q_OBJECT

    struct PlayedCombo {
        ComboPreview combo;
        QStringList moves;
        std::vector<double> starts;
    };

    /// Simulates the generated scenario afresh.
    static PlayedCombo play(const Project& project, const std::vector<LinkIndex>& path) {
        const ModelSet models = io::loadModels(project);
        PlayedCombo played{
            makeComboPreview(project, models, {.loadout = {"brawler", "sword"}, .table = "sword"}, path)};
        const MovePreview& preview = played.combo.preview;
        for (const Event& event : sim::simulate(sim::WorldDef(preview.project, models, preview.scenario))) {
            if (const auto* swing = event.as<SwingEvent>(); swing && event.actor == previewFighterName) {
                played.moves << QString::fromStdString(swing->attack);
                played.starts.push_back(event.t);
            }
        }
        return played;
    }

private slots:
    void eachLinkIsTakenAsItOpens() {
        Project project = test::moveSetProject();
        project.attacks.edit(2).links = {
            {.from = 0.65, .to = 0.7, .button = "heavy", .movement = Movement::BackLeft, .attack = "heavy"}};
        project.attacks.edit(1).links = {{.from = 0.75, .to = 0.75, .attack = "light"}};
        const PlayedCombo played = play(project, {{0, 0}, {2, 0}, {1, 0}});
        QCOMPARE(played.moves, (QStringList{"light", "punch", "heavy", "light"}));
        QVERIFY(played.combo.failure.empty());
        COMPARE_NEAR(played.starts[1] - played.starts[0], 0.55 + 0.06, 1e-6);
        COMPARE_NEAR(played.starts[2] - played.starts[1], 0.65, 1e-6);
        COMPARE_NEAR(played.starts[3] - played.starts[2], 0.75, 1e-6);
        COMPARE_NEAR(played.combo.preview.pressAt, played.starts[2], 1e-6);

        const PlayedCombo first = play(project, {{0, 0}});
        COMPARE_NEAR(first.combo.preview.elapsedAt(first.starts[1]), 0.55, 1e-6);
    }

    void theOpponentGivesTheParryAndTheBlockThatLinksAskFor() {
        Project project = test::moveSetProject();
        project.attacks.add(test::recordFrom<Attack>(R"({"name": "parry", "clip": "slash",
            "windows": [{"kind": "parry", "from": 0.05, "to": 0.2}],
            "links": [{"from": 0, "to": 0.8, "after": "parry", "button": "attack", "attack": "punch"}]})"));
        project.attacks.edit(0).links[0].after = LinkCondition::Blocked;
        project.attacks.edit(0).links[0].attack = "parry";
        const PlayedCombo played = play(project, {{0, 0}, {4, 0}});
        QVERIFY2(played.combo.failure.empty(), toString(played.combo.failure).c_str());
        QCOMPARE(played.moves, (QStringList{"light", "parry", "punch"}));
    }

    void aComboThatBreaksSaysWhy() {
        Project project = test::moveSetProject();
        project.attacks.edit(2).costs = {{"stamina", 90}};
        const PlayedCombo played = play(project, {{0, 0}});
        QCOMPARE(played.combo.linksTaken, 0U);
        QCOMPARE(toString(played.combo.failure), "needs 90 stamina, had 85");

        std::vector<Link>& links = project.attacks.edit(0).links;
        links.push_back({.from = 0.1, .to = 0.2, .attack = "heavy"});
        QCOMPARE(toString(play(project, {{0, 0}}).combo.failure), "heavy came first");
    }

    void aPathMustBeConnected() {
        const Project project = test::moveSetProject();
        QVERIFY(isLinkPath(project, std::vector<LinkIndex>{{0, 0}}));
        QVERIFY(!isLinkPath(project, std::vector<LinkIndex>{{0, 0}, {0, 0}}));
        QVERIFY(!isLinkPath(project, std::vector<LinkIndex>{{0, 1}}));
        QVERIFY(!isLinkPath(project, {}));
    }
};

TILTYARD_TEST(ComboPreviewTest)
#include "ComboPreviewTest.moc"
