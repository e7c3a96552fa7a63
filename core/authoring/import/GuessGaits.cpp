#include "core/authoring/import/GuessGaits.h"

#include "core/animation/NameWords.h"
#include "core/io/Armoury.h"
#include "core/model/GaitSlots.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace tiltyard::authoring {
namespace {

/// How many words of a clip's name say something else, or nothing if the clip is not for the slot.
std::optional<std::size_t> otherWordsFor(const GaitSlot& slot, const std::string& clip) {
    std::vector<std::string> words = wordsOf(clip);
    const auto take = [&words](std::initializer_list<std::string_view> wanted) {
        return std::erase_if(words, [&](const std::string& word) { return std::ranges::count(wanted, word) > 0; }) > 0;
    };
    const bool left = take({"left", "l"});
    const bool right = take({"right", "r"});
    const bool back = take({"back", "backward", "backwards", "bwd"});
    const bool crouches = take({"crouch", "crouched", "crouching", "sneak", "sneaking"});
    const bool walks = take({"walk", "walking"});
    const bool runs = take({"run", "running", "jog", "jogging", "strafe", "strafing"});
    const bool isOtherMove = take({"forward", "fwd", "diagonal", "turn", "start", "stop", "attack", "jump", "dodge",
                                   "roll", "hit", "death", "idle", "lean", "rm"});
    const std::string_view gait = crouches ? "crouchWalk" : walks ? "walk" : runs ? "run" : "";
    const std::string_view direction = left && !right && !back   ? "left"
                                       : right && !left && !back ? "right"
                                       : back && !left && !right ? "back"
                                                                 : "";
    const bool fits = !isOtherMove && gait == slot.gaitKey && direction == slot.directionKey;
    return fits ? std::optional(words.size()) : std::nullopt;
}

} // namespace

void guessGaits(Character& character, const Model& model) {
    const Character& builtIn = io::armoury().characters[0];
    const bool borrows = std::ranges::count(character.clipSources, builtIn.source) > 0;
    for (const GaitSlot& slot : gaitSlots) {
        std::string& name = slot.in(character.gaits);
        if (!name.empty() && name != slot.in(builtIn.gaits)) {
            continue;
        }
        name = borrows ? slot.in(builtIn.gaits) : name;
        std::optional<std::size_t> fewest;
        for (const Clip& clip : model.clips) {
            const std::optional<std::size_t> others = clip.duration > 0 ? otherWordsFor(slot, clip.name) : std::nullopt;
            if (others && (!fewest || *others < *fewest)) {
                fewest = others;
                name = clip.name;
            }
        }
    }
}

} // namespace tiltyard::authoring
