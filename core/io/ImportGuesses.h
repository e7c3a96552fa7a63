#pragma once

#include "core/animation/Model.h"
#include "core/model/Combat.h"

// What an import fills in, for the designer to confirm. The caller gives the item its name.
namespace tiltyard::io {

enum class ModelKind : std::uint8_t { Character, Clips, Weapon, Scenery };

/// What the model most likely is. `Clips` has animation and no mesh.
ModelKind guessKind(const Model& model, std::string_view source);

/// Scale, facing, capsule, sockets, upper body, clip roles, and the weapons and shields that it wears as
/// `hiddenMeshes`. Each socket is rotated so that a weapon along +Y stands out of the fist on the thumb's side.
Character guessCharacter(const Model& model, const std::string& source);

/// The character's `clips`: a clip for each role that one of `clipNames` seems to be for.
std::vector<ClipAlias> guessClipRoles(const std::vector<std::string>& clipNames);

/// Scale, grip, and whether it is a shield or two-handed, but no bones. `node` picks one weapon of several.
/// `packScale` is the scale of a character from the same asset pack, and is taken if it gives a likely length.
Weapon guessWeapon(const Model& model, const std::string& source, const std::string& node = {},
                   std::optional<double> packScale = {});

/// The joints that each hold one separate thing, in a file of several. Empty if there is only one.
std::vector<std::string> separatePartsOf(const Model& model);

} // namespace tiltyard::io
