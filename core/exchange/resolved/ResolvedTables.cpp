#include "core/exchange/resolved/ResolvedTables.h"

#include "core/model/Damage.h"
#include "core/model/Defaults.h"
#include "core/model/Rig.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// In seconds. A window this long is open to the end of any clip that an engine may have under that name.
constexpr double unknownClipLength = 600;

/// Where rigs differ it is the longest, so that the window covers each of them.
std::optional<double> clipLength(const std::string& name, const std::vector<Rig>& rigs) {
    std::optional<double> length;
    for (const Rig& rig : rigs) {
        if (const Clip* clip = rig.clip(name)) {
            length = std::max(length.value_or(0), clip->duration);
        }
    }
    return length;
}

} // namespace

WindowsByAttack windowsByAttack(const Project& project, const ModelSet& models, std::vector<Message>& notes) {
    std::vector<Rig> rigs;
    for (const Character& character : project.characters) {
        rigs.emplace_back(character, models);
    }
    const std::vector<Rig> builtIn{Rig(mannequin(), models)};
    WindowsByAttack windows;
    for (const Attack& attack : project.attacks) {
        if (attack.windows) {
            windows[attack.name] = *attack.windows;
            continue;
        }
        auto length = clipLength(attack.clip, rigs);
        length = length ? length : clipLength(attack.clip, builtIn);
        if (!length && !attack.trimTo) {
            notes.push_back(say(TY_TEXT("Export", "No character has the clip of attack \"%1\", so its window, which "
                                                  "is the whole clip, ends at %2 s."),
                                attack.name, unknownClipLength));
        }
        const double end = length.value_or(unknownClipLength);
        windows[attack.name] = {{attack.trimFrom, std::min(end, attack.trimTo.value_or(end))}};
    }
    return windows;
}

std::vector<ResolvedTable> resolveTables(const Project& project, const WindowsByAttack& windows) {
    std::vector<ResolvedTable> tables;
    for (const AttackTable& table : project.tables) {
        ResolvedTable& resolved = tables.emplace_back(ResolvedTable{table.name});
        for (const Cell& cell : attackCells(project.stances)) {
            const Stance& stance = *project.stances.find(cell.stance);
            AttackCellRow& row = resolved.attacks.emplace_back(
                AttackCellRow{cell, project.attacks.find(attackIn(table, cell)), stance.rate, stance.damageScale});
            if (row.attack) {
                row.playRate *= row.attack->rate;
                row.damageScale = Damage(nullptr, &stance, row.attack).total();
                std::ranges::copy_if(windows.at(row.attack->name), std::back_inserter(row.windows), isWeaponStrike);
            }
        }
        for (const Cell& cell : guardCells(project.stances)) {
            resolved.guards.push_back({cell, project.guards.find(guardIn(table, cell))});
        }
    }
    return tables;
}

} // namespace tiltyard::exchange
