#include "core/events/Event.h"
#include "core/model/Project.h"
#include "tests/support/Suites.h"
#include "widgets/scene/sound/SoundCue.h"

#include <QTest>

#include <set>

using namespace tiltyard;
using namespace tiltyard::scene;

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void everySoundIsShortDistinctAndEndsWithoutAClick() {
        std::set<std::vector<float>> sounds;
        for (const SoundKind kind : {SoundKind::WetFootstep, SoundKind::OtherWetFootstep, SoundKind::Splash,
                                     SoundKind::Hit, SoundKind::Block, SoundKind::Blast}) {
            sounds.insert(synthesise(kind));
        }
        for (const Surface surface : allValues<Surface>()) {
            sounds.insert(synthesise(SoundKind::Footstep, surface));
            sounds.insert(synthesise(SoundKind::Wall, surface));
        }
        QCOMPARE(sounds.size(), 6U + 2 * 11);
        for (const std::vector<float>& sound : sounds) {
            const auto [low, high] = std::ranges::minmax(sound);
            QVERIFY(low >= -1 && high <= 1 && high - low > 0.9F);
            QVERIFY(sound.size() < 2 * soundSampleRate && std::abs(sound.front()) + std::abs(sound.back()) < 0.01F);
        }
    }

    void aSplashIsAsLoudAsItsSizeAndPrefersItsVolumesOwnSound() {
        Project project;
        project.sounds.splash = "any.wav";
        project.volumes.add({.name = "lake", .entrySound = "in.wav"});
        const auto cue = [&](EventDetail detail) { return cueFor({0, "ball", std::move(detail)}, project); };
        QVERIFY(cue(SplashEvent{SplashPhase::Entry, 0.6, "lake"}) == SoundCue({SoundKind::Splash, {}, 0.6, "in.wav"}));
        QCOMPARE(cue(SplashEvent{SplashPhase::Exit, 0.3, "lake"})->file, "any.wav");
        QCOMPARE(cue(FootstepEvent{.wet = true, .sound = 1})->kind, SoundKind::OtherWetFootstep);
        QCOMPARE(cue(FootstepEvent{.surface = Surface::Snow})->surface, Surface::Snow);
        QVERIFY(!cue(SwingEvent{}));
    }
};

TILTYARD_TEST(SoundTest)
#include "SoundTest.moc"
