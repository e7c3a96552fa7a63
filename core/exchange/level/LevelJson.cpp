#include "core/exchange/level/LevelJson.h"

#include "core/exchange/resolved/ExportedCharacters.h"
#include "core/exchange/resolved/RecordJson.h"
#include "core/model/Defaults.h"
#include "core/model/MeshShapes.h"
#include "core/solids/CollisionShape.h"

#include <algorithm>
#include <set>

namespace tiltyard::exchange {
namespace {

template <class Struct>
codec::Json::Member fieldProperty(const char* key) {
    return {key, schemaOf(*Struct::type().find(key))};
}

codec::Json::Member plainProperty(const char* key, ColumnKind kind, const char* help) {
    return {key, schemaOfColumn({key, kind, help})};
}

bool hasMoreThanRoutes(const Scenario& scenario) {
    const auto isMore = [](const ScriptStep& step) {
        return step != ScriptStep{.at = step.at, .goal = step.goal, .patrol = step.patrol, .note = step.note};
    };
    return !scenario.blasts.empty() || !scenario.expect.empty() ||
           std::ranges::any_of(scenario.actors,
                               [&](const Actor& actor) { return std::ranges::any_of(actor.script, isMore); });
}

} // namespace

std::vector<ExportedRoute> routesOf(const Actor& actor) {
    std::vector<ExportedRoute> routes;
    for (const ScriptStep& step : actor.script) {
        if (const Vec3* point = step.goal ? std::get_if<Vec3>(&*step.goal) : nullptr) {
            routes.push_back({step.at, false, {*point}});
        } else if (step.goal) {
            routes.push_back({step.at, false, {}, std::get<std::string>(*step.goal)});
        }
        if (!step.patrol.empty()) {
            routes.push_back({step.at, true, step.patrol});
        }
    }
    std::ranges::stable_sort(routes, {}, &ExportedRoute::at);
    return routes;
}

codec::Json routeJson(const ExportedRoute& route) {
    return codec::Json::Object{{"at", route.at},
                               {"loops", route.loops},
                               {"points", codec::Json::arrayOf(route.points)},
                               {"target", route.target}};
}

codec::Json actorJson(const Project& project, Actor actor) {
    actor.radius = radiusOf(project, actor);
    actor.height = heightOf(project, actor);
    actor.buoyancy = buoyancyOf(project, actor);
    if (const Stance* stance = stanceOf(project, actor); stance && actor.kind == ActorKind::Fighter) {
        actor.stance = stance->name;
    }
    if (characterOf(project, actor) == &mannequin()) {
        actor.character = exportedMannequinName(project);
    }
    codec::Json::Array routes;
    std::ranges::transform(routesOf(actor), std::back_inserter(routes), routeJson);
    return jsonWithDefaults(ConstValueRef(actor), {"script"}).add("routes", std::move(routes));
}

codec::Json::Object levelJson(const Project& project, const LevelModels& levelModels) {
    codec::Json::Array solids;
    for (const Solid& solid : project.solids) {
        const LevelModel* model = levelModels.of(solid);
        solids.push_back(jsonWithDefaults(ConstValueRef(solid)).add("modelFile", model ? model->file : ""));
    }
    codec::Json::Array kit;
    for (std::size_t i = 0; i < project.kit.size(); ++i) {
        kit.push_back(jsonWithDefaults(ConstValueRef(project.kit[i])).add("modelFile", levelModels.all()[i].file));
    }
    codec::Json::Array starts;
    codec::Json::Array scenarios;
    for (const Scenario& scenario : project.scenarios) {
        codec::Json::Array actors;
        for (const Actor& actor : scenario.actors) {
            actors.push_back(actorJson(project, actor));
            if (actor.player) {
                starts.emplace_back(codec::Json::Object{{"scenario", scenario.name},
                                                        {"name", actor.name},
                                                        {"position", actor.position},
                                                        {"yaw", actor.yaw}});
            }
        }
        scenarios.emplace_back(codec::Json::Object{{"name", scenario.name}, {"actors", std::move(actors)}});
    }
    return {{"solids", std::move(solids)},
            {"kit", std::move(kit)},
            {"fluidSurfaces", jsonArrayWithDefaults(project.fluidSurfaces)},
            {"playerStarts", std::move(starts)},
            {"scenarios", std::move(scenarios)}};
}

codec::Json::Object levelSchema() {
    const codec::Json::Member modelFile =
        plainProperty("modelFile", ColumnKind::Text,
                      "Its file in the glTF export, and its key in collision.json. Empty if no model.");
    const codec::Json route =
        schemaOfObject({fieldProperty<ScriptStep>("at"),
                        plainProperty("loops", ColumnKind::Flag, "True for a patrol, and false for a goal."),
                        {"points", schemaOfList(schemaOfColumn({"", ColumnKind::Vector, "A point in the world."}))},
                        plainProperty("target", ColumnKind::Text, "The actor that it goes to, if it has no points.")});
    const codec::Json actor = schemaWithDefaults(Actor::type(), {{"routes", schemaOfList(route)}}, {"script"});
    return {{"solids", schemaOfList(schemaWithDefaults(Solid::type(), {modelFile}))},
            {"kit", schemaOfList(schemaWithDefaults(KitPiece::type(), {modelFile}))},
            {"fluidSurfaces", schemaOfList(schemaWithDefaults(FluidSurface::type()))},
            {"playerStarts",
             schemaOfList(schemaOfObject({plainProperty("scenario", ColumnKind::Text, "The scenario that it is in."),
                                          fieldProperty<Actor>("name"), fieldProperty<Actor>("position"),
                                          fieldProperty<Actor>("yaw")}))},
            {"scenarios",
             schemaOfList(schemaOfObject({fieldProperty<Scenario>("name"), {"actors", schemaOfList(actor)}}))}};
}

codec::Json collisionJson(const Project& project, const LevelModels& levelModels, const ModelSet& models) {
    codec::Json meshes = codec::Json::Object{};
    std::set<const LevelModel*> written;
    for (const Solid& solid : project.solids) {
        const LevelModel* model = levelModels.of(solid);
        if (!model || !written.insert(model).second) {
            continue;
        }
        const solids::CollisionShape shape(solid.shape, Vec3(1), models, solid.omittedMeshes);
        MeshShape mesh = meshShapeOf(shape.triangles());
        for (Vec3& vertex : mesh.vertices) {
            vertex = codec::roundToMillionth(vertex);
        }
        codec::Json::Array materials;
        for (int face = 0; face < std::ssize(mesh.faces); ++face) {
            materials.emplace_back(shape.materialOf(face));
        }
        meshes.add(model->file, jsonWithDefaults(ConstValueRef(mesh)).add("materials", std::move(materials)));
    }
    return meshes;
}

void noteScenarioLosses(const Project& project, std::vector<Message>& notes) {
    if (std::ranges::any_of(project.scenarios, hasMoreThanRoutes)) {
        notes.push_back(say(TY_TEXT("Export", "Left out of the scenarios: expectations, blasts, and the steps of "
                                              "scripts other than goals and patrols.")));
    }
}

} // namespace tiltyard::exchange
