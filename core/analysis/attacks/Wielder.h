#pragma once

#include "core/model/Project.h"
#include "core/model/Rig.h"

// A table names only clips, so to see or check it somebody has to hold a weapon that uses it.
namespace tiltyard {

/// A character and what it holds, by name. No character is the mannequin.
struct Wielder {
    std::string character;
    std::string weapon;
    std::string offhand;

    bool operator==(const Wielder&) const = default;
};

/// The fighters of the scenarios whose main weapon uses the table, each combination once.
std::vector<Wielder> wieldersOf(const Project& project, const Table& table);

/// Whom to show the table on: the character that has most of its clips, with the weapons that a scenario gives it or
/// else the first weapon that uses the table.
Wielder likeliestWielder(const Project& project, const ModelSet& models, const Table& table);

/// A wielder with everything looked up. A weapon that is missing or has no trace gets a plain blade's bones.
struct Kit {
    Kit(const Project& project, const ModelSet& models, const Wielder& wielder);

    Rig rig;
    Weapon weapon;
    std::optional<Weapon> offhand;
};

const Character& characterOf(const Project& project, const Wielder& wielder);

} // namespace tiltyard
