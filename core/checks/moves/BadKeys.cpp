#include "core/checks/moves/MoveChecks.h"
#include "core/model/Names.h"
#include "core/posing/KeyEdits.h"

namespace tiltyard::checks {

std::vector<Problem> findBadKeys(const Project& project, const ModelSet& /*models*/) {
    std::vector<Problem> problems;
    for (std::size_t index = 0; index < project.keyedClips.size(); ++index) {
        const KeyedClip& clip = project.keyedClips[index];
        const Path keys = Path("keyedClips") / index / "keys";
        if (clip.keys.empty()) {
            problems.push_back(
                {.message = say(TY_TEXT("Moves", "It has no keys, so it is one frame of the ready stance. Add some.")),
                 .path = keys});
        }
        for (std::size_t key = 0; key < clip.keys.size() && problems.size() < maxProblemsPerCheck; ++key) {
            if (posing::keyAt(clip, clip.keys[key].at) != key) {
                problems.push_back({
                    .message = say(TY_TEXT("Moves", "Another key is at the same time, so this one has no effect.")),
                    .path = keys / key / "at",
                    .fix = Fix{say(TY_TEXT("Moves", "Remove the key")),
                               [path = keys / key](Project& fixed) { removeItem(fixed, path); }},
                });
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
