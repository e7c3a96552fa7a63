#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/ImportGuesses.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard::authoring {

/// A loaded model and what it is to become. It holds a guess for every kind, so that changing the kind loses nothing.
struct ImportPlan {
    /// The guesses take account of what `project` has already. `projectModels` are its models.
    ImportPlan(SharedModel loaded, const std::string& file, const Project& project, ModelSet projectModels);

    /// Takes one weapon out of a file of several, with the guesses for it. Empty is the whole model.
    void choosePart(const std::string& node);

    /// The weapon's part, or the file's name without its extension.
    std::string defaultName() const;

    /// The scale for the current kind.
    double scale() const;
    void setScale(double scale);

    /// Whether the weapon has the scale of `packCharacter`.
    bool scaledLikePack() const;

    /// The roles that these clips would get in `target`. A role that it plays with a clip of its own stays as it is.
    std::vector<ClipAlias> newRolesFor(const Character& target) const;

    /// Adds it to the project under an unused name, and returns its path. Clips go to the character `clipCharacter`,
    /// or in a project with none to the mannequin.
    Path addTo(Project& project) const;

    SharedModel model;
    std::string source;
    ModelSet models;
    io::ModelKind kind;
    std::string name;
    Character character;
    Weapon weapon;
    std::optional<Character> packCharacter; ///< The project's character from the same asset pack.
    bool suggestsBones = true;
    std::size_t clipCharacter = 0;
    double sceneryScale = 1;
};

struct SharedJoints {
    int shared = 0;
    int animated = 0;
};

/// How many joints the clips of `clips` animate, and how many of those `target` has.
SharedJoints sharedJoints(const Model& clips, const SharedModel& target);

} // namespace tiltyard::authoring
