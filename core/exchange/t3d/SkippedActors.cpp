#include "core/exchange/t3d/SkippedActors.h"

#include "core/exchange/t3d/MapGeometry.h"
#include "core/exchange/t3d/PlayerStarts.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

struct ActorLoss {
    bool (*matches)(const T3dActor&);
    Plural sentence;
};

bool isUnreal1PhysicsZone(const T3dActor& actor) {
    const ActorProperties properties(actor);
    return actor.isA("WaterZone") || actor.isA("LavaZone") || actor.isA("SlimeZone") || actor.isA("NitrogenZone") ||
           actor.isA("TarZone") || equalsIgnoreCase(properties.text("bwaterzone", ""), "True") ||
           equalsIgnoreCase(properties.text("bpainzone", ""), "True");
}

/// The greatest loss first. An actor counts for the first that it matches.
constexpr std::array actorLosses{
    ActorLoss{isCsgBrush, TY_PLURAL("T3d", "Left out: %n brush(es), since the geometry was not asked for.")},
    ActorLoss{isPlayerStart, TY_PLURAL("T3d", "Left out: %n player start(s), since the geometry was not asked for.")},
    ActorLoss{[](const T3dActor& actor) { return actor.isA("TerrainInfo"); },
              TY_PLURAL("T3d", "Left out: %n terrain(s). A T3D file does not hold the heights, so that ground is "
                               "missing.")},
    ActorLoss{[](const T3dActor& actor) { return actor.isA("StaticMeshActor"); },
              TY_PLURAL("T3d", "Left out: %n static mesh(es). A T3D file only names them, so floors, stairs and walls "
                               "that are made of them are missing.")},
    ActorLoss{[](const T3dActor& actor) { return actor.classEndsWith("Mover"); },
              TY_PLURAL("T3d", "Left out: %n mover(s), so doors stand open and lifts are missing.")},
    ActorLoss{isUnreal1PhysicsZone,
              TY_PLURAL("T3d", "Left out: %n zone(s) of water or pain, which have no shape of their own. Tools > Fill "
                               "with Water makes a volume that fits one.")},
};

std::map<std::string, int> countByClass(const std::vector<const T3dActor*>& actors) {
    std::map<std::string, int> counts;
    for (const T3dActor* actor : actors) {
        ++counts[actor->className.empty() ? "?" : actor->className];
    }
    return counts;
}

/// Such as "Light (120), PathNode (45)", the commonest first.
std::string listOfClasses(const std::vector<const T3dActor*>& actors) {
    const std::map<std::string, int> counts = countByClass(actors);
    std::vector<std::pair<std::string, int>> classes(counts.begin(), counts.end());
    std::ranges::stable_sort(classes, std::ranges::greater(), &std::pair<std::string, int>::second);
    std::string list;
    for (const auto& [className, count] : classes) {
        list.append(list.empty() ? "" : ", ").append(className).append(" (" + std::to_string(count) + ')');
    }
    return list;
}

} // namespace

void describeSkipped(const std::vector<const T3dActor*>& skipped, bool geometry, Imported& imported) {
    std::vector<const T3dActor*> others = skipped;
    for (const ActorLoss& loss : actorLosses) {
        if (const std::size_t count =
                std::erase_if(others, [&](const T3dActor* actor) { return loss.matches(*actor); });
            count > 0) {
            imported.map->add(MapRemark::Kind::Missing, say(loss.sentence.of(count)));
        }
    }
    if (!geometry) {
        for (const auto& [className, count] : countByClass(skipped)) {
            imported.warnings.push_back(
                {{},
                 {},
                 say(TY_PLURAL("T3d", "Skipped %n actor(s) of class %1, which is not a volume.").of(count),
                     className)});
        }
        return;
    }
    // The editor's builder brush and its cameras are no part of the map.
    std::erase_if(others, [](const T3dActor* actor) { return actor->isA("Brush") || actor->isA("Camera"); });
    if (!others.empty()) {
        imported.map->add(
            MapRemark::Kind::Minor,
            say(TY_PLURAL("T3d", "Left out: %n other actor(s): %1.").of(others.size()), listOfClasses(others)));
    }
}

} // namespace tiltyard::exchange
