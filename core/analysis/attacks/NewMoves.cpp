#include "core/analysis/attacks/NewMoves.h"

#include "core/analysis/attacks/SuggestTiming.h"
#include "core/analysis/attacks/TableSummary.h"
#include "core/animation/Words.h"
#include "core/model/Names.h"

#include <algorithm>

namespace tiltyard {

std::string moveNameFor(std::string_view clip) {
    std::string name;
    for (const std::string& word : wordsOf(clip.substr(clip.rfind('|') + 1))) {
        if (word != "melee" && word != "attack") {
            const bool countsHands = word == "h" && !name.empty() && name.back() >= '0' && name.back() <= '9';
            name.append(name.empty() || countsHands ? "" : " ").append(word);
        }
    }
    const bool saysSomething = name.find_first_not_of("0123456789 ") != std::string::npos;
    return saysSomething ? name : std::string(clip);
}

std::string likeliestClip(const Project& project, const Rig& rig, RuleKind kind) {
    const auto suits = [kind](const std::string& clip) {
        return std::ranges::any_of(wordsOf(clip), [kind](const std::string& word) {
            return kind == RuleKind::Attack ? word == "attack" || word == "slash" || word == "cut" || word == "thrust"
                                            : word.starts_with("block") || word == "guard" || word == "parry";
        });
    };
    std::vector<std::string> clips = unusedClips(project, rig);
    std::ranges::copy(rig.clipNames(), std::back_inserter(clips));
    const auto found = std::ranges::find_if(clips, suits);
    if (found != clips.end()) {
        return *found;
    }
    return clips.empty() ? "" : clips.front();
}

std::string addMove(Project& project, const Kit& kit, RuleKind kind, const std::string& clip) {
    const std::string name = freeName(project, Path(listKeyOf(kind)), moveNameFor(clip));
    if (kind == RuleKind::Guard) {
        Guard& guard = project.guards.add({.name = name, .clip = clip});
        guard.hold = suggestHold(kit, guard);
        return guard.name;
    }
    Attack& attack = project.attacks.add({.name = name, .clip = clip});
    if (std::vector<Window> windows = suggestWindows(kit, attack); !windows.empty()) {
        attack.windows = std::move(windows);
    }
    return attack.name;
}

std::string moveForClip(Project& project, const Kit& kit, RuleKind kind, const std::string& clip) {
    if (kind == RuleKind::Guard) {
        for (const Guard& guard : project.guards) {
            if (guard.clip == clip && !guard.mirror) {
                return guard.name;
            }
        }
    } else {
        for (const Attack& attack : project.attacks) {
            if (attack.clip == clip && !attack.mirror && !attack.reverse) {
                return attack.name;
            }
        }
    }
    return addMove(project, kit, kind, clip);
}

std::string addTable(Project& project) {
    const auto needsTable = [](const Weapon& weapon) { return weapon.table.empty() && !weapon.shield; };
    const auto first = std::ranges::find_if(project.weapons, needsTable);
    std::string name = freeName(project, Path("tables"), first == project.weapons.end() ? "table" : first->name);
    project.tables.add({.name = name});
    for (std::size_t i = 0; i < project.weapons.size(); ++i) {
        if (needsTable(project.weapons[i])) {
            project.weapons.edit(i).table = name;
        }
    }
    return name;
}

} // namespace tiltyard
