#include "core/model/Slot.h"
#include "tests/core/melee/Yard.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class SwingReasonTest : public QObject {
    Q_OBJECT

    static Reason lastReason(const Yard& yard, const std::vector<Actor>& actors) {
        return yard.run(actors).back().reason;
    }

    static QString storyAfterSuggestion(Yard yard, const std::vector<Actor>& actors) {
        const std::optional<Suggestion> suggestion = lastReason(yard, actors).suggestion;
        if (!suggestion) {
            return "no suggestion";
        }
        Slot(yard.project).find(suggestion->field)->number() = suggestion->value;
        return storyOf(yard.run(actors));
    }

    Actor red_ = attacking(pivotFighter("red"));

private slots:
    void namesTheRuleThatChoseTheAttack() {
        Yard yard;
        yard.project.tables.edit(0).attacks.push_back({.stance = "medium", .attack = "sweep"});
        QCOMPARE(QString::fromStdString(render(yard.run({red_}).front().reason.sentence)).toLower(),
                 "sweep, because medium + ground + still matches rule 2 of sword.");
    }

    void saysByHowMuchItMissed() {
        const Yard yard;
        const std::vector actors{red_, dummyAt("post", {0, 0, 1.86})};
        const std::string sentence = render(lastReason(yard, actors).sentence);
        QCOMPARE(sentence, "Missed post by 4 cm at 0.5 s.");
        QCOMPARE(storyAfterSuggestion(yard, actors), "red swing, red hit post, red hit!");
    }

    void saysHowLateOrEarlyTheWindowWas() {
        Yard yard;
        const std::vector actors{red_, dummyAt("post", {0, 0, 1}, 0.48)};
        yard.attack().windows = {{{0.1, 1.0 / 3 - 0.03}}};
        QCOMPARE(render(lastReason(yard, actors).sentence), "The blade crossed post 30 ms after the window closed.");
        QCOMPARE(storyAfterSuggestion(yard, actors), "red swing, red hit post, red hit!");
        yard.attack().reverse = true;
        QVERIFY(render(lastReason(yard, actors).sentence).ends_with("ms before the window opened."));
        QCOMPARE(storyAfterSuggestion(yard, actors), "red swing, red hit post, red hit!");
    }

    void saysHowNearTheBladesWouldHaveCome() {
        const Yard yard;
        const std::vector actors{red_, guarding(pivotFighter("blue", {0, 0, 2.19}, 180))};
        QCOMPARE(render(lastReason(yard, actors).sentence),
                 "Blocked by blue: the blades were set to pass within 9 cm; the block distance is 12.");
        QCOMPARE(storyAfterSuggestion(yard, actors), "red swing, red miss!");
    }

    void blamesTheTicksUnderClassic() {
        Yard yard;
        yard.project.settings.meleeRule = MeleeRule::Classic;
        yard.project.settings.tickRate = 20;
        QVERIFY(
            render(lastReason(yard, {red_, dummyAt("post", facing(4.5), 0.03)}).sentence).find("between two ticks") !=
            std::string::npos);
    }

    void writingReasonsChangesNothingElse() {
        const Stage stage = Yard().stageOf({red_, attacking(pivotFighter("blue", {0.3, 0, 1.9}, 170), 0.7)});
        std::vector<Event> explained = simulate(stage);
        for (Event& event : explained) {
            event.reason = {};
        }
        QVERIFY(explained == simulate(stage, {.reasons = false}));
    }
};

TILTYARD_TEST(SwingReasonTest)
#include "SwingReasonTest.moc"
