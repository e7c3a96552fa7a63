#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/ImportGuesses.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard::weapons {

/// A loaded model and what it is to become. It holds a guess for every kind, so that changing the kind loses nothing.
struct ImportPlan {
    ImportPlan(SharedModel loaded, const std::string& file, std::string stem);

    /// Takes one weapon out of a file of several, with the guesses for it. Empty is the whole model.
    void choosePart(const std::string& node);

    /// The scale for the current kind.
    double scale() const;
    void setScale(double scale);

    /// Adds it to the project under an unused name, and returns its path. Clips go to the character `clipCharacter`.
    Path addTo(Project& project) const;

    SharedModel model;
    std::string source;
    std::string name;
    io::ModelKind kind;
    Character character;
    Weapon weapon;
    bool suggestsBones = false;
    std::size_t clipCharacter = 0;
    double sceneryScale = 1;
};

} // namespace tiltyard::weapons
