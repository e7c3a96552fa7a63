#pragma once

#include "core/model/tables/Loadout.h"

// Moves whose clips are keyed in the project.
namespace tiltyard::authoring {

/// A name that neither a keyed clip nor any clip of the project's models has.
std::string uniqueClipName(const Project& project, const ModelSet& models, std::string_view wanted);

/// Adds the clip under a unique name, and an attack that plays it and has its suggested strikes. Both come last.
void addKeyedMove(Project& project, const ModelSet& models, KeyedClip clip);

/// A second that starts and ends in the pose.
KeyedClip clipHolding(const KeyPose& pose, const std::string& name);

/// The keys of one of the rig's clips, under the same name. A built-in attack or guard gives those that it was made of.
/// Of a long take, only the part from `from` to `to` is keyed.
Result<KeyedClip> keysOfClip(const Rig& rig, const ModelSet& models, const std::string& clip, double from = 0,
                             std::optional<double> to = {});

/// The attack's windows with its strikes found afresh. They are found on the mannequin, so they do not depend on who
/// tries the move.
std::vector<HitWindow> suggestKeyedWindows(const Project& project, const ModelSet& models, const Attack& attack);

/// Keeps the windows of a keyed clip's attacks on the strike while its keys change, unless the designer has set them.
class WindowFollower {
public:
    WindowFollower() = default;

    /// Give it the project before the edit.
    WindowFollower(const Project& project, const ModelSet& models, const std::string& clip);

    /// An attack that the edit itself has changed or replaced stays as it is.
    void update(Project& edited);

private:
    Items<Attack> before_;
    std::vector<std::size_t> following_;
    ModelSet models_; ///< Holding them spares the document from baking the same clip again.
};

/// What a `WindowFollower` does, for each keyed clip whose keys differ from those `before`.
void followEditedKeys(const Project& before, const ModelSet& models, Project& edited);

} // namespace tiltyard::authoring
