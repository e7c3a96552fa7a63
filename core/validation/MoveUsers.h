#pragma once

#include "core/model/tables/Loadout.h"
#include "core/model/tables/TableSlice.h"

#include <map>

namespace tiltyard::validation {

/// The loadouts that use each attack and guard, for the checks that depend on a character's clips.
class MoveUsers {
public:
    MoveUsers(const Project& project, const ModelSet& models);

    /// The loadouts of the scenarios' fighters whose table names the move.
    std::vector<Loadout> loadoutsFor(RuleKind kind, const std::string& move) const;

    /// The rig of every character by name, and the mannequin's under the empty name.
    const std::map<std::string, Rig>& rigs() const { return rigs_; }

    /// Whether every character's models are loaded, so that a clip that none has is really missing.
    bool allModelsLoaded() const { return allModelsLoaded_; }

    /// The shortest clip of that name among those who play the move or, if nobody does, among all characters.
    const Clip* shortestClip(RuleKind kind, const std::string& move, const std::string& clip) const;

private:
    std::map<std::string, Rig> rigs_;
    std::map<std::pair<RuleKind, std::string>, std::vector<Loadout>> loadouts_;
    bool allModelsLoaded_ = true;
};

} // namespace tiltyard::validation
