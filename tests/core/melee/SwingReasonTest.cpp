#include "core/model/ValueRef.h"
#include "tests/core/melee/MeleeFixture.h"
#include "tests/support/CompareNear.h"
#include "tests/support/Suites.h"

using namespace tiltyard;
using namespace tiltyard::test;

class SwingReasonTest : public QObject {
    Q_OBJECT

    static Reason lastReason(const MeleeFixture& fixture, const std::vector<Actor>& actors) {
        return fixture.run(actors).back().reason;
    }

    static QString summaryAfterSuggestion(MeleeFixture fixture, const std::vector<Actor>& actors) {
        const std::optional<Suggestion> suggestion = lastReason(fixture, actors).suggestion;
        if (!suggestion) {
            return "no suggestion";
        }
        ValueRef(fixture.project).find(suggestion->field)->number() = suggestion->value;
        return summariseEvents(fixture.run(actors));
    }

    Actor red_ = attacking(pivotFighter("red"));

private slots:
    void namesTheRuleThatChoseTheAttack() {
        MeleeFixture fixture;
        fixture.project.tables.edit(0).attacks.push_back({.stance = "medium", .attack = "sweep"});
        QCOMPARE(QString::fromStdString(toString(fixture.run({red_}).front().reason.sentence)).toLower(),
                 "sweep, because medium + ground + still matches rule 2 of sword.");
    }

    void saysByHowMuchItMissed() {
        const MeleeFixture fixture;
        const std::vector actors{red_, dummyAt("post", {0, 0, 1.86})};
        const std::string sentence = toString(lastReason(fixture, actors).sentence);
        QCOMPARE(sentence, "Missed post by 4 cm at 0.5 s. The blade fell short.");
        QCOMPARE(summaryAfterSuggestion(fixture, actors), "red swing, red hit post, red hit!");
    }

    void saysHowLateOrEarlyTheWindowWas() {
        MeleeFixture fixture;
        const std::vector actors{red_, dummyAt("post", {0, 0, 1}, 0.48)};
        fixture.attack().windows = {{{0.1, 1.0 / 3 - 0.03}}};
        QCOMPARE(toString(lastReason(fixture, actors).sentence),
                 "The blade crossed post 30 ms after the window closed.");
        QCOMPARE(summaryAfterSuggestion(fixture, actors), "red swing, red hit post, red hit!");
        fixture.attack().reverse = true;
        QVERIFY(toString(lastReason(fixture, actors).sentence).ends_with("ms before the window opened."));
        QCOMPARE(summaryAfterSuggestion(fixture, actors), "red swing, red hit post, red hit!");
    }

    void promisesNoHitOfAWindowThatRetimesTheSwing() {
        MeleeFixture fixture;
        const std::vector actors{red_, dummyAt("post", {0, 0, 1}, 0.48)};
        const auto suggestion = [&] { return toString(lastReason(fixture, actors).suggestion.value().sentence); };
        fixture.attack().windows = {{{0.1, 1.0 / 3 - 0.03}}};
        fixture.attack().windUpRate = 2;
        QVERIFY(suggestion().ends_with(", and it hits."));
        fixture.attack().recoveryRate = 2;
        QVERIFY(suggestion().starts_with("Try moving the end"));
        QCOMPARE(summaryAfterSuggestion(fixture, actors), "red swing, red hit post, red hit!");
    }

    void saysHowNearTheBladesWouldHaveCome() {
        const MeleeFixture fixture;
        const std::vector actors{red_, guarding(pivotFighter("blue", {0, 0, 2.19}, 180))};
        QCOMPARE(
            toString(lastReason(fixture, actors).sentence),
            "Blocked by blue's sword: the blade would have passed 9 cm from it, within the block distance of 12 cm.");
        const std::vector unguarded{red_, pivotFighter("blue", {0, 0, 2.5})};
        QVERIFY(toString(lastReason(fixture, unguarded).sentence).starts_with("Blocked by blue's idle sword"));
        QCOMPARE(summaryAfterSuggestion(fixture, actors), "red swing, red miss!");
    }

    void blamesTheTicksUnderClassic() {
        MeleeFixture fixture;
        fixture.project.settings.meleeRule = MeleeRule::Classic;
        fixture.project.settings.tickRate = 20;
        QVERIFY(toString(lastReason(fixture, {red_, dummyAt("post", facing(4.5), 0.03)}).sentence)
                    .find("between two ticks") != std::string::npos);
    }

    void writingReasonsChangesNothingElse() {
        const sim::WorldDef worldDef =
            MeleeFixture().worldDefOf({red_, attacking(pivotFighter("blue", {0.3, 0, 1.9}, 170), 0.7)});
        std::vector<Event> explained = sim::simulate(worldDef);
        for (Event& event : explained) {
            event.reason = {};
        }
        QVERIFY(explained == sim::simulate(worldDef, {.reasons = false}));
    }
};

TILTYARD_TEST(SwingReasonTest)
#include "SwingReasonTest.moc"
