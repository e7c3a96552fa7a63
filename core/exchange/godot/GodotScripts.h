#pragma once

#include "core/exchange/Export.h"

// The scripts of the exported scenes. Their text is the same for every project.
namespace tiltyard::exchange {

enum class GodotScript : std::uint8_t {
    Volumes,       ///< On the root of the volumes: which one wins at a point.
    CharacterBody, ///< On the root of a character: its signals.
    Model,         ///< Shows a GLB file, once Godot's editor has imported it.
    CollisionMesh, ///< Shows the collision shape beside it.
};

std::string godotScriptFile(GodotScript script);

/// Adds the script's file, unless the export has it already.
void addGodotScript(Export& result, GodotScript script, int version);

/// What a volume's own script has after its variables: `contains(point)`.
std::string godotVolumeFunctions(int version);

} // namespace tiltyard::exchange
