#include "core/retarget/PlayedClips.h"

#include "core/model/GaitSlots.h"
#include "core/model/Rig.h"
#include "core/tasks/SlowTask.h"

#include <set>
#include <string>

namespace tiltyard::retarget {
namespace {

/// Empty for a character that borrows no clips.
std::set<std::string> playedClipsOf(const Project& project, const Character& character) {
    std::set<std::string> names;
    if (character.clipSources.empty() && project.keyedClips.empty()) {
        return names;
    }
    for (const ClipRole role : allValues<ClipRole>()) {
        names.emplace(keyOf(role));
    }
    for (const GaitSlot& slot : gaitSlots) {
        names.insert(slot.in(character.gaits));
    }
    for (const Attack& attack : project.attacks) {
        names.insert(attack.clip);
    }
    for (const Guard& guard : project.guards) {
        names.insert(guard.clip);
    }
    return names;
}

} // namespace

void fitPlayedClips(const Project& project, const ModelSet& models) {
    tasks::SlowTask characters(project.characters.size());
    for (const Character& character : project.characters) {
        characters.step();
        const Rig rig(character, models);
        const std::set<std::string> names = playedClipsOf(project, character);
        tasks::SlowTask clips(names.size());
        for (const std::string& name : names) {
            clips.step();
            rig.clip(name);
        }
    }
}

bool arePlayedClipsFitted(const Project& project, const Character& character, const ModelSet& models) {
    // Only a clip that is not in the cache comes to a cancellation point.
    return tasks::runMonitored({.cancelled = [] { return true; }}, [&] {
        const Rig rig(character, models);
        for (const std::string& name : playedClipsOf(project, character)) {
            rig.clip(name);
        }
    });
}

} // namespace tiltyard::retarget
