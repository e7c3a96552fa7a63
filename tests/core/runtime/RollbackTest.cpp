#include "core/geometry/Random.h"
#include "core/io/ProjectFile.h"
#include "core/runtime/snapshot/Members.h"
#include "core/runtime/snapshot/Snapshot.h"
#include "tests/core/runtime/Game.h"
#include "tests/support/Files.h"
#include "tests/support/MoveSetProject.h"
#include "tests/support/Suites.h"

#include <QDir>

#include <array>
#include <deque>
#include <utility>

using namespace tiltyard;
using namespace tiltyard::test;

class RollbackTest : public QObject {
    Q_OBJECT

    const bool full_ = qEnvironmentVariableIsSet("TILTYARD_TEST_FULL");

    static TiltyardStatus restore(const Game& game, const std::string& bytes) {
        return tiltyard_world_restore(game, bytes.data(), bytes.size(), &lastError);
    }

    /// One of everything that a game can do, chosen by the tick alone. Some calls fail, in a replay too.
    static void playOneTick(Game& game) {
        Random random(static_cast<std::uint64_t>(tiltyard_world_tick(game)));
        const auto actors =
            listOf<TiltyardActorState>([&](auto... rest) { return tiltyard_world_actors(game, rest...); });
        const TiltyardActorState& actor = actors[random.below(actors.size())];
        const TiltyardVec3 nearby{actor.position.x + random.between(-0.1, 0.1), 0, actor.position.z + 0.05};
        const TiltyardInput input{.right = random.between(-1, 1), .yaw = random.between(-180, 180), .attack = true};
        const TiltyardDamage damage{sizeof damage, 3, {1, 0, 0}, 0.2, 0.05};
        const TiltyardJointPose pose{sizeof pose, 3, {{0, 1, random.unit()}, {random.unit(), 0, 0, 1}}};
        const std::array kinds{R"({"kind": "fighter", "weapon": "sword", "behaviour": "bot"})",
                               R"({"kind": "flyer", "script": [{"at": 0, "wander": true}]})",
                               R"({"kind": "launcher", "interval": 0.3, "blastDamage": 2})", R"({"kind": "prop"})"};
        const TiltyardSpawn spawn{sizeof spawn, kinds[random.below(kinds.size())], true, {nearby.x + 1, 0.5, nearby.z}};
        TiltyardActorId spawned = 0;
        switch (random.below(24)) {
        case 0:
            must(tiltyard_actor_spawn(game, &spawn, &spawned, &lastError));
            break;
        case 1:
            must(actors.size() > 4 ? tiltyard_actor_despawn(game, actor.id, &lastError) : TILTYARD_OK);
            break;
        case 2:
            game.place(actor.id, nearby, input.yaw);
            break;
        case 3:
        case 4:
            tiltyard_actor_place(game, actor.id, nullptr, nullptr);
            break;
        case 5:
            tiltyard_actor_damage(game, actor.id, &damage, nullptr);
            break;
        case 6:
            tiltyard_actor_change_meter(game, actor.id, tiltyard_name_id("poise"), random.between(-40, 20), nullptr);
            break;
        case 7:
            tiltyard_actor_set_pose(game, actor.id, &pose, random.below(2), nullptr);
            break;
        case 8:
            tiltyard_actor_input(game, actor.id, &input, nullptr);
            break;
        case 9:
            tiltyard_actor_lock_on(game, actor.id, actors[0].id, nullptr);
            break;
        default:
            break;
        }
    }

private slots:
    void membersAndEnumeratorsAreCounted() {
        struct Sample {
            Vec3 place;
            std::optional<bool> flag;
            std::string name;
            std::variant<int, Vec2> choice;
            std::array<int, 3> list;
        };
        QCOMPARE(runtime::countMembers<Sample>(), 5U);
        QCOMPARE(runtime::countEnumerators<Surface>(), choicesOf(Surface{}).size());
    }

    /// One world runs straight on. The other is thrown away before each tick, and loaded from its bytes.
    void everySampleGoesOnAlikeFromASnapshotOfEveryTick() {
        const QFileInfoList samples = QDir(sourceFile("resources/samples")).entryInfoList({"*.tiltyard"});
        QVERIFY(!samples.empty());
        for (const QFileInfo& sample : samples) {
            const BundlePointer bundle = bundleFrom(io::loadProject(sample.filePath())->project);
            for (std::size_t i = 0; const char* scenario = tiltyard_scenario_name(bundle.get(), i); ++i) {
                Game straight = Game::of(bundle, scenario);
                std::string snapshot = straight.save();
                for (int tick = 0; !tiltyard_world_finished(straight) && (full_ || tick < (i == 0 ? 240 : 30));
                     ++tick) {
                    Game loaded = Game::loaded(bundle, snapshot);
                    straight.log.clear();
                    straight.step();
                    loaded.step();
                    snapshot = loaded.save();
                    QCOMPARE(loaded.log, straight.log);
                    QCOMPARE(tiltyard_world_checksum(loaded), tiltyard_world_checksum(straight));
                }
            }
        }
    }

    /// Each snapshot is taken with the game's calls still waiting for the step.
    void aGameThatRollsBackOnEveryTickNeverDiverges() {
        const BundlePointer bundle = bundleFrom(moveSetProject());
        Game straight = Game::of(bundle);
        Game rolling = Game::of(bundle);
        std::deque<std::string> history;
        std::uint64_t last = 0;
        for (int tick = 0; tick < (full_ ? 6000 : 600); ++tick) {
            playOneTick(straight);
            playOneTick(rolling);
            history.push_back(rolling.save());
            if (history.size() > 4) {
                history.pop_front();
            }
            must(restore(rolling, history.front()));
            for (std::size_t replayed = 1; replayed < history.size(); ++replayed) {
                rolling.step();
                playOneTick(rolling);
            }
            straight.log = rolling.log = {};
            straight.step();
            rolling.step();
            QCOMPARE(rolling.log, straight.log);
            QCOMPARE(tiltyard_world_checksum(rolling), tiltyard_world_checksum(straight));
            QVERIFY(std::exchange(last, tiltyard_world_checksum(straight)) != tiltyard_world_checksum(straight));
        }
    }

    void aSnapshotIsRefusedByWhatIsWrongWithIt() {
        Project project = moveSetProject();
        Game game = Game::of(bundleFrom(project));
        game.step(5);
        const std::string bytes = game.save();
        for (std::size_t at = 0; at < bytes.size(); ++at) {
            std::string flipped = bytes;
            flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
            for (const std::string& damaged : {flipped, bytes.substr(0, at), bytes + '\0'}) {
                QCOMPARE(restore(game, damaged), TILTYARD_BAD_SNAPSHOT);
            }
        }
        std::string older = bytes;
        older[8] = static_cast<char>(~older[8]);
        runtime::sealSnapshot(older);
        QCOMPARE(restore(game, older), TILTYARD_OTHER_VERSION);
        project.attacks.edit(0).hitStop = 0.1;
        QCOMPARE(restore(Game::of(bundleFrom(project)), bytes), TILTYARD_OTHER_BUNDLE);
        QCOMPARE(game.save(), bytes);

        std::array<char, 8> small{};
        std::size_t size = 0;
        must(tiltyard_world_save(game, small.data(), small.size(), &size, &lastError));
        QVERIFY(size == bytes.size() && small[0] == 0);
    }

    /// The checksum is made right again, so that only the reader's own checks stand in the way.
    void aForgedSnapshotIsRefusedOrRuns() {
        Game game = Game::of(bundleFrom(moveSetProject()));
        Game victim = Game::of(bundleFrom(moveSetProject()));
        Random random(3);
        int refused = 0;
        const int rounds = full_ ? 40'000 : 1500;
        for (int round = 0; round < rounds; ++round) {
            if (round % (rounds / 300) == 0) {
                game.step();
                playOneTick(game);
            }
            std::string bytes = game.save();
            bytes[runtime::snapshotHeaderSize + random.below(bytes.size() - runtime::snapshotHeaderSize)] =
                static_cast<char>(random.next());
            runtime::sealSnapshot(bytes);
            if (restore(victim, bytes) == TILTYARD_OK) {
                QCOMPARE(victim.save(), bytes);
                victim.step(2);
            } else {
                QCOMPARE(lastError.status, TILTYARD_BAD_SNAPSHOT);
                ++refused;
            }
        }
        QVERIFY(refused > rounds / 10 && refused < rounds * 9 / 10);
    }
};

TILTYARD_TEST(RollbackTest)
#include "RollbackTest.moc"
