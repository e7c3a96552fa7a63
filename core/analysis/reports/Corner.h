#pragma once

#include "core/analysis/reports/Report.h"

// The fighters that reports make up, and the bare ground that they meet on.
namespace tiltyard {

class Rig;
struct SwingPath;

/// A weapon with who carries it.
struct Loadout {
    std::string character;
    std::string weapon;
    std::string offhand;

    bool operator==(const Loadout&) const = default;
};

/// One fighter of a case. Given an attack or a guard, it has only that, and plays it standing still.
struct Corner {
    Loadout loadout;
    std::string stance;
    std::string attack;
    std::string guard;

    /// For a trial's name.
    std::string key() const;
};

/// Every weapon that has a table. It is carried as the scenario's fighters carry it, or else as any others do.
std::vector<Loadout> allLoadouts(const Project& project, const ReportOptions& options);

/// The chosen weapons, or else those of the scenario's fighters, or else all.
std::vector<Loadout> chosenLoadouts(const Project& project, const ReportOptions& options);

/// The chosen stances or else all, in order. A project with none gives one with no name.
std::vector<std::string> chosenStances(const Project& project, const ReportOptions& options);

/// One for each attack that a cell of that stance gives, in the order of the project's attacks.
std::vector<Corner> attackersIn(const Project& project, const Loadout& loadout, const std::string& stance);

/// One for each attack, or each guard, of the chosen weapons: in `medium` if that has it, else in the first that does.
std::vector<Corner> distinctAttackers(const Project& project, const ReportOptions& options);
std::vector<Corner> distinctDefenders(const Project& project, const ReportOptions& options);

/// A floor, and of `source` only what these fighters use.
Project arenaFor(const Project& source, std::span<const Corner> corners);

/// The fighter of the corner with that index in an arena.
Actor fighterIn(const Project& arena, std::span<const Corner> corners, std::size_t index, std::string name);

/// The paths of the weapons that strike in a fighter's one attack. Empty if its character lacks the clip.
std::vector<SwingPath> pathsOf(const Project& arena, const Rig& rig, const Actor& fighter, const Corner& corner);

} // namespace tiltyard
