#include "core/authoring/attacks/NewMoves.h"

#include "core/animation/NameWords.h"
#include "core/authoring/attacks/Strikes.h"
#include "core/authoring/attacks/SuggestTiming.h"
#include "core/authoring/attacks/TableSummary.h"
#include "core/model/Names.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::authoring {
namespace {

/// Sets up a move whose clip's name says that no weapon strikes in it. Returns whether it does say so.
bool setUpByClipName(Attack& attack, double duration) {
    const std::vector<std::string> words = wordsOf(attack.clip.substr(attack.clip.rfind('|') + 1));
    const auto says = [&words](std::initializer_list<std::string_view> any) {
        return std::ranges::find_first_of(words, any) != words.end();
    };
    const auto window = [duration](WindowKind kind, double from, double to) {
        return HitWindow{
            .from = std::round(from * duration * 100) / 100, .to = std::round(to * duration * 100) / 100, .kind = kind};
    };
    if (says({"kick"})) {
        attack.windows = {window(WindowKind::Strike, 0.33, 0.52)};
        attack.windows->front().hitbox = Hitbox{.joint = says({"left"}) ? "leftFoot" : "rightFoot", .radius = 0.2};
        return true;
    }
    if (says({"attack", "slash", "cut", "thrust", "stab", "chop", "strike"})) {
        return false;
    }
    if (says({"roll", "dodge", "evade"})) {
        attack.windows = {window(WindowKind::Invulnerable, 0.05, 0.6)};
    } else if (says({"parry"})) {
        attack.windows = {window(WindowKind::Parry, 0.1, 0.4)};
    } else if (says({"stagger", "knock", "knockdown", "flinch"}) || (!words.empty() && words.front() == "hit")) {
        attack.windows.emplace();
    } else {
        return false;
    }
    attack.rootMotion = RootMotion::Move;
    attack.moveScale = 0;
    return true;
}

} // namespace

std::string moveNameFor(std::string_view clip) {
    std::string name;
    for (const std::string& word : wordsOf(clip.substr(clip.rfind('|') + 1))) {
        if (word != "melee" && word != "attack") {
            const bool isHandCountSuffix = word == "h" && !name.empty() && name.back() >= '0' && name.back() <= '9';
            name.append(name.empty() || isHandCountSuffix ? "" : " ").append(word);
        }
    }
    const bool isMeaningful = name.find_first_not_of("0123456789 ") != std::string::npos;
    return isMeaningful ? name : std::string(clip);
}

std::string suggestClip(const Project& project, const Rig& rig, RuleKind kind) {
    const auto matchesKind = [kind](const std::string& clip) {
        return std::ranges::any_of(wordsOf(clip), [kind](const std::string& word) {
            return kind == RuleKind::Attack ? word == "attack" || word == "slash" || word == "cut" || word == "thrust"
                                            : word.starts_with("block") || word == "guard" || word == "parry";
        });
    };
    std::vector<std::string> clips = unusedClips(project, rig);
    std::ranges::copy(rig.clipNames(), std::back_inserter(clips));
    const auto found = std::ranges::find_if(clips, matchesKind);
    if (found != clips.end()) {
        return *found;
    }
    return clips.empty() ? "" : clips.front();
}

std::string addMove(Project& project, const ResolvedLoadout& loadout, RuleKind kind, const std::string& clip) {
    const std::string name = uniqueName(project, Path(listKeyOf(kind)), moveNameFor(clip));
    if (kind == RuleKind::Guard) {
        Guard& guard = project.guards.add({.name = name, .clip = clip});
        guard.hold = suggestHold(loadout, guard);
        return guard.name;
    }
    Attack& attack = project.attacks.add({.name = name, .clip = clip});
    if (const Clip* played = loadout.rig.clip(clip); played && setUpByClipName(attack, played->duration)) {
        return attack.name;
    }
    if (std::vector<HitWindow> windows = suggestWindows(loadout, attack); !windows.empty()) {
        attack.windows = std::move(windows);
    }
    return attack.name;
}

std::string moveForClip(Project& project, const ResolvedLoadout& loadout, RuleKind kind, const std::string& clip) {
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
    return addMove(project, loadout, kind, clip);
}

std::string addTable(Project& project) {
    const auto needsTable = [](const Weapon& weapon) { return weapon.table.empty() && !weapon.shield; };
    const auto first = std::ranges::find_if(project.weapons, needsTable);
    std::string name = uniqueName(project, Path("tables"), first == project.weapons.end() ? "table" : first->name);
    project.tables.add({.name = name});
    for (std::size_t i = 0; i < project.weapons.size(); ++i) {
        if (needsTable(project.weapons[i])) {
            project.weapons.edit(i).table = name;
        }
    }
    return name;
}

} // namespace tiltyard::authoring
