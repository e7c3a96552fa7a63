#pragma once

#include "core/exchange/Export.h"
#include "core/exchange/resolved/ExportedCharacters.h"

// The scenes of the Godot export. Each function adds a scene with its scripts and models.
namespace tiltyard::exchange {

/// `volumes.tscn`.
void addGodotVolumes(Export& result, const Project& project, const ModelSet& models);

/// `level.tscn`, which has the volumes' scene in it.
void addGodotLevel(Export& result, const Project& project, const ModelSet& models);

/// `characters/NAME.tscn`.
void addGodotCharacter(Export& result, const ExportedCharacter& character, int version);

} // namespace tiltyard::exchange
