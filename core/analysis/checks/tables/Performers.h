#pragma once

#include "core/analysis/attacks/Page.h"
#include "core/analysis/attacks/Wielder.h"

#include <map>

namespace tiltyard {

/// Who plays each attack and guard of a project, for the checks that depend on a character's clips.
class Performers {
public:
    Performers(const Project& project, const ModelSet& models);

    /// The fighters of the scenarios whose table names the move.
    std::vector<Wielder> of(RuleKind kind, const std::string& move) const;

    /// The rig of every character by name, and the mannequin's under the empty name.
    const std::map<std::string, Rig>& rigs() const { return rigs_; }

    /// Whether every character's models are there, so that a clip that none has is really missing.
    bool complete() const { return complete_; }

    /// The shortest clip of that name among those who play the move or, if nobody does, among all characters.
    const Clip* shortestClip(RuleKind kind, const std::string& move, const std::string& clip) const;

private:
    std::map<std::string, Rig> rigs_;
    std::map<std::pair<RuleKind, std::string>, std::vector<Wielder>> wielders_;
    bool complete_ = true;
};

} // namespace tiltyard
