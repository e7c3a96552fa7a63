#include "widgets/scene/Preview.h"

#include "core/sim/Recording.h"
#include "tests/support/Near.h"
#include "tests/support/Suites.h"
#include "tests/widgets/scene/Yard.h"
#include "widgets/document/Document.h"

#include <QSignalSpy>

using namespace tiltyard;

class PreviewTest : public QObject {
    Q_OBJECT

    int count(EventKind kind, std::string_view actor) const {
        return static_cast<int>(std::ranges::count_if(
            preview_->events(), [&](const Event& event) { return event.kind() == kind && event.actor == actor; }));
    }

    std::unique_ptr<Document> document_;
    std::unique_ptr<Preview> preview_;

private slots:
    void init() {
        document_ = std::make_unique<Document>(test::yard());
        document_->settle();
        preview_ = std::make_unique<Preview>(*document_);
    }

    void cleanup() { preview_.reset(); }

    void unevenFramesGiveTheEventsOfTheCommandLine() {
        for (Random random(3); preview_->time() < 2.9;) {
            preview_->advance(random.between(0.001, 0.09));
        }
        const std::vector<Event> expected = simulate(preview_->stage());
        QCOMPARE(count(EventKind::Hit, "red"), 1);
        QVERIFY(std::ranges::equal(preview_->events(), expected));
        QVERIFY(document_->project() == test::yard() && !document_->modified());
    }

    void aBodyMovesBetweenTicks() {
        preview_->seek(0.505);
        COMPARE_NEAR(preview_->time(), 0.505, 1e-12);
        COMPARE_NEAR(preview_->world().find("ball")->placeAt(0.505).position.y, 5.885 - 4.905 * 0.505 * 0.505, 2e-3);
    }

    void stepsGoByWholeTicksAndStopAtTheStart() {
        preview_->advance(0.025);
        preview_->step(1);
        COMPARE_NEAR(preview_->time(), 2.0 / 60, 1e-12);
        preview_->step(3);
        preview_->step(-1);
        COMPARE_NEAR(preview_->time(), 4.0 / 60, 1e-12);
        preview_->step(-100);
        QCOMPARE(preview_->time(), 0.0);
        QCOMPARE(preview_->world().tick, 0);
    }

    void itLoopsUnlessAPlayerIsInControl() {
        const QSignalSpy restarts(preview_.get(), &Preview::restarted);
        preview_->advance(3.25);
        COMPARE_NEAR(preview_->time(), 0.25, 1e-9);
        QCOMPARE(restarts.count(), 1);
        QCOMPARE(count(EventKind::Hit, "red"), 1);
        preview_->setLive(true);
        preview_->advance(4);
        COMPARE_NEAR(preview_->time(), 4.25, 1e-9);
        preview_->setLive(false);
        preview_->setLoopRange(TimeRange{1, 1.5});
        preview_->advance(0.1);
        COMPARE_NEAR(preview_->time(), 1.1, 1e-9);
    }

    void anEditShowsWithoutARestart() {
        preview_->advance(0.5);
        document_->edit("drain", [](Project& project) { project.volumes.edit(0).water = false; });
        preview_->advance(2);
        COMPARE_NEAR(preview_->time(), 2.5, 1e-9);
        QCOMPARE(count(EventKind::Splash, "ball"), 0);
        document_->undo();
        preview_->advance(2);
        QCOMPARE(count(EventKind::Splash, "ball"), 1);
    }

    void aGuestGetsTimeToFallAndIsGoneAfterTheLoop() {
        preview_->advance(2.9);
        QCOMPARE(preview_->addGuest({.name = "ball", .kind = ActorKind::Prop, .position = {7, 6, 1}}), "ball 2");
        preview_->advance(2);
        QCOMPARE(count(EventKind::Splash, "ball 2"), 1);
        QVERIFY(!document_->modified());
        preview_->advance(3.5);
        QVERIFY(preview_->time() < 1 && !preview_->world().find("ball 2"));
    }

    void aRehearsalFollowsEditsWhilePausedAndLeavesTheScenarioAlone() {
        preview_->advance(1.5);
        preview_->rehearse([](const Project& project) {
            return Rehearsal{project, {.actors = {{.name = "stone", .kind = ActorKind::Prop, .position = {0, 20, 0}}}}};
        });
        preview_->seek(1);
        document_->edit("moon", [](Project& project) { project.defaultVolume.gravity = {0, -2, 0}; });
        COMPARE_NEAR(preview_->world().find("stone")->position.y, 19.0, 1e-3);
        preview_->showDocument();
        COMPARE_NEAR(preview_->time(), 1.5, 1e-9);
        QVERIFY(preview_->stage().project() == document_->project());
    }

    void aValueOutOfRangeHaltsItUntilMended() {
        document_->edit("break", [](Project& project) { project.volumes.edit(0).shape = SphereShape{-1}; });
        QVERIFY(preview_->halted());
        QVERIFY(preview_->stage().project() == test::yard());
        document_->undo();
        QVERIFY(!preview_->halted());

        Project broken = test::yard();
        broken.settings.tickRate = 0;
        document_->reset(broken);
        preview_->advance(1);
        QVERIFY(preview_->halted() && preview_->world().bodies.empty());
    }

    void itIsSilentAndWorksWhateverAudioThereIs() {
        preview_->setAudible(true);
        preview_->advance(2);
        QCOMPARE(count(EventKind::Splash, "ball"), 1);
    }
};

TILTYARD_TEST(PreviewTest)
#include "PreviewTest.moc"
