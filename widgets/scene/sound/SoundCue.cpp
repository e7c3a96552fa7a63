#include "widgets/scene/sound/SoundCue.h"

#include "core/events/Event.h"
#include "core/model/Project.h"

namespace tiltyard::scene {

std::optional<SoundCue> cueFor(const Event& event, const Project& project) {
    const Sounds& own = project.sounds;
    if (const auto* step = event.as<FootstepEvent>()) {
        if (!step->wet) {
            return SoundCue{SoundKind::Footstep, step->surface, 0.3, own.footstep};
        }
        return step->sound == 0 ? SoundCue{SoundKind::WetFootstep, {}, 0.45, own.wetFootstep}
                                : SoundCue{SoundKind::OtherWetFootstep, {}, 0.45, own.otherWetFootstep};
    }
    if (const auto* splash = event.as<SplashEvent>()) {
        const Volume* volume = project.volumes.find(splash->volume);
        const std::string ofVolume = !volume                               ? std::string()
                                     : splash->phase == SplashPhase::Entry ? volume->entrySound
                                                                           : volume->exitSound;
        return SoundCue{SoundKind::Splash, {}, splash->size, ofVolume.empty() ? own.splash : ofVolume};
    }
    if (const auto* wall = event.as<WallEvent>()) {
        return SoundCue{SoundKind::Wall, wall->surface, 0.7, own.wall};
    }
    switch (event.kind()) {
    case EventKind::Hit:
        return SoundCue{SoundKind::Hit, {}, 0.8, own.hit};
    case EventKind::Block:
        return SoundCue{SoundKind::Block, {}, 0.6, own.block};
    case EventKind::Parry:
        return SoundCue{SoundKind::Block, {}, 1, own.block};
    case EventKind::Blast:
        return SoundCue{SoundKind::Blast, {}, 0.9, {}};
    default:
        return std::nullopt;
    }
}

} // namespace tiltyard::scene
