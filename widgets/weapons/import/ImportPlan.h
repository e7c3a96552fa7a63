#pragma once

#include "core/animation/ModelSet.h"
#include "core/io/Guesses.h"
#include "core/model/Path.h"
#include "core/model/Project.h"

namespace tiltyard {

/// A loaded model and what it is to become. It holds a guess for every kind, so that changing the kind loses nothing.
struct ImportPlan {
    ImportPlan(SharedModel loaded, const std::string& file, std::string stem);

    /// Takes one weapon out of a file of several, with the guesses for it. Empty is the whole model.
    void choosePart(const std::string& node);

    /// That of the present kind.
    double scale() const;
    void setScale(double scale);

    /// Adds it to the project, under a free name, and returns its place. Clips go to the character `clipsFor`.
    Path addTo(Project& project) const;

    SharedModel model;
    std::string source;
    std::string name;
    ModelKind kind;
    Character character;
    Weapon weapon;
    bool suggestsBones = false;
    std::size_t clipsFor = 0;
    double sceneryScale = 1;
};

} // namespace tiltyard
