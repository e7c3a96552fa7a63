#include "widgets/scene/sound/Cue.h"

#include "core/events/Event.h"
#include "core/model/Project.h"

namespace tiltyard {

std::optional<Cue> cueFor(const Event& event, const Project& project) {
    const Sounds& own = project.sounds;
    if (const auto* step = event.as<FootstepEvent>()) {
        if (!step->wet) {
            return Cue{Noise::Footstep, step->surface, 0.3, own.footstep};
        }
        return step->sound == 0 ? Cue{Noise::WetFootstep, {}, 0.45, own.wetFootstep}
                                : Cue{Noise::OtherWetFootstep, {}, 0.45, own.otherWetFootstep};
    }
    if (const auto* splash = event.as<SplashEvent>()) {
        const Volume* volume = project.volumes.find(splash->volume);
        const std::string ofVolume = !volume                               ? std::string()
                                     : splash->phase == SplashPhase::Entry ? volume->entrySound
                                                                           : volume->exitSound;
        return Cue{Noise::Splash, {}, splash->size, ofVolume.empty() ? own.splash : ofVolume};
    }
    if (const auto* wall = event.as<WallEvent>()) {
        return Cue{Noise::Wall, wall->surface, 0.7, own.wall};
    }
    switch (event.kind()) {
    case EventKind::Hit:
        return Cue{Noise::Hit, {}, 0.8, own.hit};
    case EventKind::Block:
        return Cue{Noise::Block, {}, 0.6, own.block};
    case EventKind::Blast:
        return Cue{Noise::Blast, {}, 0.9, {}};
    default:
        return std::nullopt;
    }
}

} // namespace tiltyard
