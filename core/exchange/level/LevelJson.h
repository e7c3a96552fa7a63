#pragma once

#include "core/codec/Json.h"
#include "core/exchange/level/LevelModels.h"

// The level as the JSON export gives it. The nodes of the glTF and Godot scenes carry the same objects.
namespace tiltyard::exchange {

/// A step of an actor's script that sends it somewhere.
struct ExportedRoute {
    double at = 0;
    bool loops = false;       ///< A patrol does, and a goal does not.
    std::vector<Vec3> points; ///< Empty if it follows `target`.
    std::string target;
};

std::vector<ExportedRoute> routesOf(const Actor& actor);
codec::Json routeJson(const ExportedRoute& route);

/// With its defaults resolved, and its routes in place of its script.
codec::Json actorJson(const Project& project, Actor actor);

/// The keys that the level adds to `tables.json`, and their schemas.
codec::Json::Object levelJson(const Project& project, const LevelModels& levelModels);
codec::Json::Object levelSchema();

/// The triangles of each model that a solid uses, unscaled, by its `modelFile`.
codec::Json collisionJson(const Project& project, const LevelModels& levelModels, const ModelSet& models);

/// Adds a note if scenarios have more than actors and routes.
void noteScenarioLosses(const Project& project, std::vector<Message>& notes);

} // namespace tiltyard::exchange
