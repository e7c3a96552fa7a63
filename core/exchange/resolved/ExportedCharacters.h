#pragma once

#include "core/exchange/Identifiers.h"
#include "core/melee/CombatAssets.h"

#include <array>

// The characters that an export holds, and the animations that each one gets.
namespace tiltyard::exchange {

/// The nodes that an exported character has besides its own.
inline constexpr const char* actorRootNode = "actor_root";
inline constexpr std::array socketNodes{"socket_right", "socket_left"};
inline constexpr std::array weaponNodes{"weapon_main", "weapon_offhand"};

/// An attack at stance rate 1, a guard up to its hold, or a locomotion clip.
struct ExportedAnimation {
    std::string name; ///< Unique in its character.
    const Clip* clip = nullptr;
    std::string clipName; ///< What the project calls the clip.
    double duration = 0;

    const melee::ResolvedAttack* attack = nullptr;
    const Guard* guard = nullptr;
    std::string role; ///< Of a locomotion clip, such as `idle` or `runLeft`.
    bool loops = false;

    bool mirrored() const { return attack ? attack->attack->mirror : guard && guard->mirror; }

    /// Of an attack.
    const melee::AttackTiming& timing() const { return attack->timings.back(); }

    /// Between the animation's time and the clip's.
    double clipTimeAt(double time) const;
    double timeAt(double clipTime) const;
};

struct ExportedCharacter {
    Character character;  ///< With its sockets' joints, its locomotion and all its clip names filled in.
    std::string fileStem; ///< Such as `characters/knight`.
    std::vector<ExportedAnimation> animations;

    /// For each joint of its model: its own name, unless that is one of the added nodes'.
    std::vector<std::string> jointNames;

    std::shared_ptr<const melee::CombatAssets> assets; ///< Owns what the rest points to.
    const melee::MoveSet* moveSet = nullptr;

    const Rig& rig() const { return moveSet->rig(); }

    /// The added nodes' names and `jointNames`.
    std::vector<std::string> nodeNames() const;
};

/// The project's own, and then the mannequin if a fighter has no character, or if there are moves and no characters.
/// Adds a note for the moves that a character has no clip for.
std::vector<ExportedCharacter> exportedCharacters(const Project& project, const ModelSet& models,
                                                  std::vector<Message>& notes);

/// Adds a note on what a baked animation cannot hold, if there is any animation.
void noteUnbakedMotion(std::span<const ExportedCharacter> characters, std::vector<Message>& notes);

/// The name under which the mannequin is exported.
std::string exportedMannequinName(const Project& project);

} // namespace tiltyard::exchange
