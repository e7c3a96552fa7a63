#include "core/exchange/t3d/MapGeometry.h"

#include "core/codec/Json.h"
#include "core/exchange/t3d/Csg.h"
#include "core/model/Names.h"
#include "core/model/fields/FieldBuilder.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// In Unreal units. UnrealEd takes a point within 0.25 of a plane to be on it. The odd digits keep ties away.
constexpr double coplanarUnits = 0.2571;

// Bits of `PolyFlags`.
constexpr std::uint32_t notSolidFlag = 0x8;
constexpr std::uint32_t semiSolidFlag = 0x20;
constexpr std::uint32_t portalFlag = 0x4000000;

/// The `unrealClass` of the solid that the brushes are built into.
constexpr std::string_view builtSolidClass = "Brush";

struct MapBrushes {
    std::vector<CsgBrush> ordered;
    int nonSolid = 0;
    int sheets = 0;
    int ignoredScales = 0;
};

bool isWithinWorld(const BrushPolygons& polygons) {
    const Bounds world = Bounds::around(Vec3(0), Vec3(fields::maxMetres));
    return std::ranges::all_of(polygons, [&](const std::vector<Vec3>& polygon) {
        return std::ranges::all_of(polygon, [&](const Vec3& corner) { return world.contains(corner); });
    });
}

Result<MapBrushes> readBrushes(std::span<const T3dActor> actors, const MapSpace& space, double tolerance,
                               std::vector<Error>& warnings) {
    MapBrushes brushes;
    std::vector<CsgBrush> semiSolids;
    for (const T3dActor& actor : actors) {
        if (!isCsgBrush(actor)) {
            continue;
        }
        ActorProperties properties(actor);
        const bool adds = equalsIgnoreCase(properties.text("csgoper", ""), "CSG_Add");
        // A subtractive brush carves whatever its flags say.
        const std::uint32_t flags = adds ? properties.bits("polyflags") | actor.commonPolygonFlags : 0;
        const BrushPolygons polygons = space.brushOf(actor, properties);
        const bool losesSheer = space.losesSheer(properties);
        brushes.ignoredScales += space.ignoresScale(properties) ? 1 : 0;
        if (properties.error) {
            return *properties.error;
        }
        if (!isWithinWorld(polygons)) {
            return Error{{},
                         t3dLocation(actor.line),
                         say(TY_TEXT("T3d", "The brush %1 reaches further than %2 m from the origin."), actor.name,
                             fields::maxMetres)};
        }
        std::optional<ClosedBrush> closed = closeBrush(polygons, tolerance);
        if (!closed || (flags & (notSolidFlag | portalFlag)) != 0) {
            ++(closed ? brushes.nonSolid : brushes.sheets);
            continue;
        }
        if (losesSheer) {
            warnings.push_back({{}, t3dLocation(actor.line), lostSheerWarning(actor)});
        }
        if (closed->hadHoles) {
            warnings.push_back(
                {{},
                 t3dLocation(actor.line),
                 say(TY_TEXT("T3d", "The brush %1 has missing or reversed polygons, and was closed."), actor.name)});
        }
        ((flags & semiSolidFlag) != 0 ? semiSolids : brushes.ordered)
            .push_back({std::move(*closed), adds ? Matter::Solid : Matter::Empty});
    }
    std::ranges::move(semiSolids, std::back_inserter(brushes.ordered));
    return brushes;
}

void noteUnusedBrushes(const MapBrushes& brushes, MapSummary& summary) {
    if (brushes.nonSolid > 0) {
        summary.add(MapRemark::Kind::Minor,
                    say(TY_PLURAL("T3d", "Left out: %n non-solid brush(es), which nothing collides with.")
                            .of(brushes.nonSolid)));
    }
    if (brushes.sheets > 0) {
        summary.add(MapRemark::Kind::Minor,
                    say(TY_PLURAL("T3d", "Left out: %n sheet(s), such as zone portals and water surfaces, which "
                                         "enclose no space.")
                            .of(brushes.sheets)));
    }
    if (brushes.ignoredScales > 0) {
        summary.add(MapRemark::Kind::Minor,
                    say(TY_PLURAL("T3d", "The MainScale or PostScale of %n brush(es) is ignored, as in UT2004.")
                            .of(brushes.ignoredScales)));
    }
}

bool isNewProjectGround(const Solid& solid) {
    return solid.shape == Shape(BoxShape{{40, 1, 40}}) && solid.position == Vec3(0, -0.5, 0) &&
           solid.rotation == Vec3(0) && (solid.locked || solid.name == "ground");
}

void removeNewProjectGround(Imported& imported) {
    const Items<Solid>& solids = imported.project.solids;
    if (const auto ground = std::ranges::find_if(solids, isNewProjectGround); ground != solids.end()) {
        imported.map->add(
            MapRemark::Kind::Note,
            say(TY_TEXT("T3d", "The default ground, \"%1\", is removed, since the map has its own floors."),
                ground->name));
        removeItem(imported.project, Path("solids") / static_cast<std::size_t>(std::distance(solids.begin(), ground)));
    }
}

void storeBuiltSolid(MeshShape mesh, Imported& imported) {
    Items<Solid>& solids = imported.project.solids;
    const auto earlier = std::ranges::find(solids, builtSolidClass, &Solid::unrealClass);
    if (earlier == solids.end()) {
        solids.add({.name = uniqueName(imported.project, Path("solids"), "map"),
                    .shape = std::move(mesh),
                    .locked = true,
                    .unrealClass = std::string(builtSolidClass)});
    } else if (Shape shape = std::move(mesh); earlier->shape != shape) {
        imported.map->add(
            MapRemark::Kind::Note,
            say(TY_TEXT("T3d", "The brushes replace those of the earlier import, the solid \"%1\"."), earlier->name));
        solids.edit(static_cast<std::size_t>(std::distance(solids.begin(), earlier))).shape = std::move(shape);
    }
}

} // namespace

bool isCsgBrush(const T3dActor& actor) {
    const ActorProperties properties(actor);
    const std::string operation = properties.text("csgoper", "");
    return actor.isA("Brush") && !equalsIgnoreCase(properties.text("bdeleteme", ""), "True") &&
           (equalsIgnoreCase(operation, "CSG_Add") || equalsIgnoreCase(operation, "CSG_Subtract"));
}

Status importBrushes(std::span<const T3dActor> actors, const MapSpace& space, const ImportOptions& options,
                     Imported& imported) {
    const double tolerance = std::max(coplanarUnits / space.unitsPerMetre(), 10 * weldDistance);
    const Result<MapBrushes> brushes = readBrushes(actors, space, tolerance, imported.warnings);
    if (!brushes) {
        return brushes.error();
    }
    MapSummary& summary = *imported.map;
    noteUnusedBrushes(*brushes, summary);
    if (brushes->ordered.empty()) {
        return {};
    }
    const bool carves = std::ranges::count(brushes->ordered, Matter::Empty, &CsgBrush::fill) > 0;
    const std::optional<BrushPolygons> surface =
        evaluateCsg(carves ? Matter::Solid : Matter::Empty, brushes->ordered, tolerance, options.onProgress);
    if (!surface) {
        return Error{{}, {}, say(TY_TEXT("T3d", "The import was cancelled."))};
    }
    MeshShape mesh = weldedMesh(*surface);
    if (mesh.faces.empty()) {
        summary.add(MapRemark::Kind::Missing,
                    say(TY_TEXT("T3d", "The brushes make no level: all that they carve is filled again.")));
        return {};
    }
    fixTJunctions(mesh);
    for (Vec3& vertex : mesh.vertices) {
        vertex = codec::roundToMillionth(vertex);
        summary.bounds.include(vertex);
    }
    const Vec3 size = summary.bounds.size();
    summary.add(MapRemark::Kind::Level,
                say(TY_PLURAL("T3d", "The level, built from %n brush(es): %1 by %2 m, and %3 m high.")
                        .of(brushes->ordered.size()),
                    Number{size.x, 1}, Number{size.z, 1}, Number{size.y, 1}));
    if (!carves) {
        summary.add(MapRemark::Kind::Note,
                    say(TY_TEXT("T3d", "No brush is subtractive, so the additive ones stand in empty space.")));
    } else {
        removeNewProjectGround(imported);
    }
    storeBuiltSolid(std::move(mesh), imported);
    imported.foundNothing = false;
    return {};
}

} // namespace tiltyard::exchange
