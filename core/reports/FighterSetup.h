#pragma once

#include "core/reports/Report.h"

// The fighters that reports generate, and the flat arena that they fight in.
namespace tiltyard::melee {
class AttackTiming;
class MoveSet;
struct SwingPath;
} // namespace tiltyard::melee

namespace tiltyard::reports {

/// A character and its weapons, by name.
struct ReportLoadout {
    std::string character;
    std::string weapon; ///< If it is unarmed, the character's name, which reports show in the weapon's place.
    std::string offhand;
    bool unarmed = false;

    bool operator==(const ReportLoadout&) const = default;
};

/// One fighter of a simulated case. If `attack` or `guard` is set, it has only that move, and plays it standing still.
struct FighterSetup {
    ReportLoadout loadout;
    std::string stance;
    std::string attack;
    std::string guard;

    /// Identifies the setup in a job's key.
    std::string key() const;
};

/// One for each weapon that has a table, with the character and offhand of a fighter that carries it, preferably in the
/// chosen scenario. Then one for each character that has a table for empty hands.
std::vector<ReportLoadout> allLoadouts(const Project& project, const ReportOptions& options);

/// The chosen weapons, or else those of the scenario's fighters, or else all.
std::vector<ReportLoadout> chosenLoadouts(const Project& project, const ReportOptions& options);

/// The chosen stances or else all, in order. A project with none gives one with no name.
std::vector<std::string> chosenStances(const Project& project, const ReportOptions& options);

/// One for each move that a cell of that stance gives, for any button, or that links lead to from those. They are in
/// the order of the project's attacks.
std::vector<FighterSetup> movesIn(const Project& project, const ReportLoadout& loadout, const std::string& stance);

/// Whether the setup's move has a strike window, or is on the attack button with no window or link to do anything else.
bool isMeantToStrike(const Project& project, const FighterSetup& setup);

/// Those of `movesIn` that are meant to strike.
std::vector<FighterSetup> attackersIn(const Project& project, const ReportLoadout& loadout, const std::string& stance);

/// When the first parry or invulnerable window opens and the last closes. Both are the duration if there is none.
std::pair<double, double> defenceSecondsOf(const melee::AttackTiming& timing);

/// One for each move, attack or guard of the chosen weapons: in `medium` if that has it, else in the first that does.
std::vector<FighterSetup> distinctMoves(const Project& project, const ReportOptions& options);
std::vector<FighterSetup> distinctAttackers(const Project& project, const ReportOptions& options);
std::vector<FighterSetup> distinctDefenders(const Project& project, const ReportOptions& options);

/// A project with a floor, and only the items of `source` that these fighters use.
Project makeArena(const Project& source, std::span<const FighterSetup> setups);

/// The actor for `setups[index]` in an arena made from those setups.
Actor makeFighter(const Project& arena, std::span<const FighterSetup> setups, std::size_t index, std::string name);

/// The paths of the weapons and hitboxes that strike in a fighter's one attack. Empty if its character lacks the clip.
std::vector<melee::SwingPath> swingPathsOf(const Project& arena, const melee::MoveSet& moveSet, const Actor& fighter,
                                           const FighterSetup& setup);

} // namespace tiltyard::reports
