#include "core/animation/NameWords.h"
#include "core/io/ImportGuesses.h"
#include "core/model/Rig.h"

#include <algorithm>

namespace tiltyard::io {
namespace {

/// A clip is for a role if its name has a word from each of `groups`.
struct RoleWords {
    ClipRole role;
    std::vector<std::vector<std::string_view>> groups;
};

/// Of two for one role, the earlier is the better.
const std::vector<RoleWords>& roleWords() {
    using enum ClipRole;
    static const std::vector<RoleWords> words = {
        {Idle, {{"idle"}}},
        {Idle, {{"stand", "standing", "breathing"}}},
        {Walk, {{"walk", "walking"}}},
        {Run, {{"run", "running", "jog", "jogging"}}},
        {Run, {{"sprint", "sprinting"}}},
        {Crouch, {{"crouch", "crouching", "crouched"}, {"idle"}}},
        {Crouch, {{"crouch", "crouching", "crouched"}}},
        {CrouchWalk, {{"crouch", "crouching", "crouched"}, {"walk", "walking", "fwd", "forward"}}},
        {CrouchWalk, {{"sneak", "sneaking"}}},
        {Jump, {{"jump", "jumping"}, {"start", "up"}}},
        {Jump, {{"jump", "jumping"}}},
        {Fall, {{"fall", "falling"}}},
        {Fall, {{"jump"}, {"idle", "loop", "air"}}},
        {Swim, {{"swim", "swimming"}, {"idle"}}},
        {Swim, {{"swim", "swimming", "treading"}}},
        {Hit, {{"hit", "hurt", "damage", "impact", "flinch"}}},
        {Death, {{"death", "die", "dying", "dead"}}},
    };
    return words;
}

/// How many words of the name say something else, or nothing if the name is not for the role.
std::optional<int> countExtraWords(const std::string& name, const RoleWords& wanted) {
    static const std::vector<std::string_view> neutral{"loop", "a", "fwd", "forward", "anim", "cycle", "1", "01"};
    static const std::vector<std::string_view> otherMoves{
        "attack", "block", "swim",   "swimming", "crouch",  "crouching", "jump",      "sit",  "sitting",
        "lie",    "pose",  "strafe", "left",     "right",   "back",      "backwards", "land", "death",
        "walk",   "run",   "roll",   "walking",  "running", "falling",   "crouched"};
    const auto among = [](const std::vector<std::string_view>& list, const std::string& word) {
        return std::ranges::find(list, word) != list.end();
    };
    std::vector<std::string> words = wordsOf(name);
    for (const std::vector<std::string_view>& group : wanted.groups) {
        if (std::erase_if(words, [&](const std::string& word) { return among(group, word); }) == 0) {
            return std::nullopt;
        }
    }
    if (std::ranges::any_of(words, [&](const std::string& word) { return among(otherMoves, word); })) {
        return std::nullopt;
    }
    return static_cast<int>(
        std::ranges::count_if(words, [&](const std::string& word) { return !among(neutral, word); }));
}

} // namespace

std::vector<ClipAlias> guessClipRoles(const std::vector<std::string>& clipNames) {
    std::vector<ClipAlias> roles;
    for (const RoleWords& wanted : roleWords()) {
        if (!roles.empty() && roles.back().name == keyOf(wanted.role)) {
            continue;
        }
        std::optional<std::pair<int, std::string>> best;
        for (const std::string& name : clipNames) {
            if (const std::optional<int> extraWords = countExtraWords(name, wanted);
                extraWords && (!best || *extraWords < best->first)) {
                best = {*extraWords, name};
            }
        }
        if (best) {
            roles.push_back({std::string(keyOf(wanted.role)), best->second});
        }
    }
    return roles;
}

} // namespace tiltyard::io
