#include "core/checks/moves/MoveChecks.h"
#include "core/previews/ComboLoops.h"
#include "core/previews/ComboSearch.h"
#include "core/previews/Sparring.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::checks {
namespace {

/// Frees the target just before the hit that the loop waits longest for.
Fix endlessComboFix(const Project& project, const previews::EndlessCombo& endless) {
    const previews::ComboHit hit = std::ranges::max(endless.loopHits, {}, &previews::ComboHit::interval);
    const double stun = std::max(0.0, std::floor(hit.interval * 100 - 1.5) / 100);
    const double cancelFrom = std::floor(hit.reactionClipTime * 100) / 100;
    std::string shortened;
    for (const previews::ComboInput& input : endless.loop) {
        if (project.attacks.find(input.attack)->hitStun > stun) {
            shortened += (shortened.empty() ? "" : ", ") + input.attack;
        }
    }
    return {hit.reaction.empty()
                ? say(TY_TEXT("Moves", "Shorten the hit stun of %1 to %2 s"), shortened, stun)
                : say(TY_TEXT("Moves", "Let the target cancel %1 from %2 s"), hit.reaction, cancelFrom),
            [moves = previews::movesOf(endless), reaction = hit.reaction, stun, cancelFrom](Project& fixed) {
                for (std::size_t i = 0; i < fixed.attacks.size(); ++i) {
                    if (moves.contains(fixed.attacks[i].name) && fixed.attacks[i].hitStun > stun) {
                        fixed.attacks.edit(i).hitStun = stun;
                    }
                    if (fixed.attacks[i].name == reaction) {
                        fixed.attacks.edit(i).cancelFrom = cancelFrom;
                    }
                }
            }};
}

/// Those of the scenarios' fighters or, if none uses the table, one that could.
std::vector<Loadout> comboLoadoutsFor(const Project& project, const ModelSet& models, const AttackTable& table) {
    std::vector<Loadout> loadouts = loadoutsUsing(project, table);
    if (loadouts.empty() && std::ranges::count(project.weapons, table.name, &Weapon::table) > 0) {
        loadouts.push_back(bestLoadoutFor(project, models, table));
    }
    return loadouts;
}

/// Adds a problem for each loop that shares no move with one in `reported`.
void addEndlessCombos(const Project& project, const previews::ComboPlayer& player,
                      const std::set<std::string>& candidates, std::set<std::string>& reported,
                      std::vector<Problem>& problems) {
    previews::ComboSearchOptions options{.maxMoves = 8, .maxPlayed = 40, .within = candidates, .loopsOnly = true};
    for (const std::string& opener : candidates) {
        std::erase_if(options.within, [&](const std::string& name) { return reported.contains(name); });
        if (reported.contains(opener) || !previews::hasWindow(*project.attacks.find(opener), WindowKind::Strike)) {
            continue;
        }
        for (const previews::EndlessCombo& endless : previews::searchCombos(player, opener, options).endless) {
            reported.merge(previews::movesOf(endless));
            problems.push_back({
                .message = say(TY_TEXT("Moves", "The combo %1 can be repeated for ever, and the target can never act."),
                               previews::describeMoves(endless.loop)),
                .path = Path("attacks") / *project.attacks.indexOf(endless.loop.back().attack),
                .fix = endlessComboFix(project, endless),
            });
        }
    }
}

} // namespace

std::vector<Problem> findEndlessCombos(const Project& project, const ModelSet& models) {
    // The fix for the quickest stance holds for the others.
    std::vector<Stance> stances(project.stances.begin(), project.stances.end());
    stances.resize(std::max<std::size_t>(1, stances.size()));
    std::ranges::stable_sort(stances, std::greater(), &Stance::rate);

    std::vector<Problem> problems;
    std::set<std::string> reported;
    for (const AttackTable& table : project.tables) {
        for (const Loadout& loadout : comboLoadoutsFor(project, models, table)) {
            const Rig rig(characterOf(project, loadout), models);
            for (const Stance& stance : stances) {
                const std::set<std::string> candidates = previews::endlessComboCandidates(project, rig, table, stance);
                if (!std::ranges::includes(reported, candidates)) {
                    const previews::ComboPlayer player(previews::onBareGround(project), models, loadout, stance.name);
                    addEndlessCombos(project, player, candidates, reported, problems);
                }
            }
        }
    }
    return problems;
}

} // namespace tiltyard::checks
