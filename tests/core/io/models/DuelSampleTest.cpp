#include "core/codec/ProjectJson.h"
#include "core/io/Armoury.h"
#include "core/io/ModelLibrary.h"
#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"
#include "core/model/Defaults.h"
#include "core/sim/Expectations.h"
#include "core/sim/Simulate.h"
#include "tests/support/Files.h"
#include "tests/support/Suites.h"

#include <QTest>

#include <algorithm>
#include <set>

using namespace tiltyard;
using namespace tiltyard::io;

class DuelSampleTest : public QObject {
    Q_OBJECT

    Project duel_;
    ModelSet models_;
    std::set<std::string> swordAttacks_;
    std::set<std::string> swordGuards_;

    static std::string textOf(const QString& sample) {
        return test::readFileBytes(test::sourceFile("resources/samples/" + sample + ".tiltyard")).toStdString();
    }

    const AttackTable& swordTable() const { return *duel_.tables.find("sword"); }

    double reachOf(const std::string& attack) const {
        return melee::swingPathOf(Rig(mannequin(), models_), *duel_.attacks.find(attack), *duel_.weapons.find("sword"))
            .reach;
    }

    /// Whether a sword's `attack` gives an event of that kind on `other`, which holds `guard` if it is a fighter.
    bool gives(EventKind kind, const std::string& attack, const std::string& guard, Actor other) const {
        Project project = duel_;
        project.settings.idleWeaponsBlock = false;
        project.tables.edit(*project.tables.indexOf("sword")) = {"sword", {{.attack = attack}}, {{.guard = guard}}};
        other.name = "other";
        other.script = {{.block = true}};
        const Actor attacker{.name = "attacker", .weapon = "sword", .script = {{.at = 0.3, .attack = true}}};
        const std::vector<Event> log =
            sim::simulate(sim::WorldDef(project, models_, {"trial", 1.3, 1, {attacker, other}}), {.reasons = false});
        return std::ranges::any_of(log, [&](const Event& event) {
            return sim::matches({kind, "attacker", "other"}, event);
        });
    }

private slots:
    void initTestCase() {
        duel_ = codec::readProject(textOf("duel"))->project;
        models_ = loadModels(duel_);
        QVERIFY(models_.errors().empty() && duel_.tables.find("sword"));
        for (const Cell& cell : attackCells(duel_.stances)) {
            swordAttacks_.emplace(attackIn(swordTable(), cell));
            swordGuards_.emplace(guardIn(swordTable(), cell));
        }
    }

    void theSamplesAreCanonicalUpToDateAndDoWhatTheyExpect() {
        QString faults;
        for (const char* name : {"first-steps", "duel"}) {
            const Project project = codec::readProject(textOf(name))->project;
            QVERIFY(codec::writeProject(project) == textOf(name));
            // The Duel sample has its own damage for these two.
            Project untuned = project;
            for (const char* weapon : {"mace", "dagger"}) {
                if (const std::optional<std::size_t> index = untuned.weapons.indexOf(weapon)) {
                    untuned.weapons.edit(*index).damage = armoury().weapons.find(weapon)->damage;
                }
            }
            Project again = untuned;
            for (const Weapon& weapon : project.weapons) {
                addArmouryWeapon(again, weapon.name);
            }
            QVERIFY2(again == untuned, "The sample's weapons, attacks or tables are no longer the armoury's.");
            for (const Scenario& scenario : project.scenarios) {
                const std::vector<Event> log = sim::simulate(sim::WorldDef(project, models_, scenario));
                for (const sim::ExpectationResult& verdict : sim::evaluateExpectations(scenario, log)) {
                    faults += verdict.passed
                                  ? ""
                                  : QString::fromStdString(scenario.name + ": " + toString(verdict.sentence) + '\n');
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void theSwordFillsEveryCellWithElevenAttacksAndFiveGuards() {
        QCOMPARE(attackCells(duel_.stances).size(), 60U);
        QVERIFY(!swordAttacks_.contains("") && !swordGuards_.contains(""));
        QCOMPARE(swordAttacks_.size(), 11U);
        QCOMPARE(swordGuards_.size(), 5U);
    }

    void theKnownCellsAreThoseOfTheOriginal() {
        using enum Movement;
        QVERIFY(attackIn(swordTable(), {"strong", MovementMode::Air, Forward}) == "overhead");
        QVERIFY(attackIn(swordTable(), {"light", MovementMode::Ground, Back}) == "short thrust");
        const auto guard = [&](const char* stance, Movement movement) {
            return std::string(guardIn(swordTable(), {stance, MovementMode::Ground, movement}));
        };
        for (const char* stance : {"light", "medium"}) {
            QCOMPARE(guard(stance, Still), "front");
            QCOMPARE(guard(stance, Left), "right");
            QCOMPARE(guard(stance, Right), "left");
        }
        QCOMPARE(guard("strong", Still), "back");
        QCOMPARE(guard("strong", Left), "front");
        QCOMPARE(guard("strong", Right), "front");
    }

    void eachAttackHitsADummyStraightAheadAtItsReachAndNoFarther() {

        for (const std::string& attack : swordAttacks_) {
            const double reach = reachOf(attack);
            const auto dummyAt = [](double surface) {
                return Actor{.kind = ActorKind::Dummy, .position = {0, 0, surface + 0.3}, .radius = 0.3};
            };
            QVERIFY2(gives(EventKind::Hit, attack, "", dummyAt(reach - 0.05)), attack.c_str());
            QVERIFY2(gives(EventKind::Hit, attack, "", dummyAt(0.7)), attack.c_str());
            QVERIFY2(!gives(EventKind::Hit, attack, "", dummyAt(reach + 0.02)), attack.c_str());
        }
    }

    void eachGuardStopsAnAttackAndEachAttackIsStoppedButNoGuardStopsAll() {
        std::set<std::string> stopped;
        for (const std::string& guard : swordGuards_) {

            std::size_t stops = 0;
            for (const std::string& attack : swordAttacks_) {
                const Actor defender{
                    .weapon = "sword", .position = {0, 0, reachOf(attack)}, .yaw = guard == "back" ? 0.0 : 180.0};
                if (gives(EventKind::Block, attack, guard, defender) &&
                    !gives(EventKind::Hit, attack, guard, defender)) {
                    stopped.insert(attack);
                    ++stops;
                }
            }
            QVERIFY2(stops > 0 && stops < swordAttacks_.size(), guard.c_str());
        }
        QCOMPARE(stopped, swordAttacks_);
    }
};

TILTYARD_TEST(DuelSampleTest)
#include "DuelSampleTest.moc"
