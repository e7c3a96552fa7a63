#include "core/exchange/t3d/UnrealVolumes.h"

#include "core/exchange/Identifiers.h"

#include <algorithm>
#include <cmath>

namespace tiltyard::exchange {
namespace {

bool isTransformOrDerived(const std::string& key) {
    static const std::set<std::string> keys{"location",
                                            "rotation",
                                            "prepivot",
                                            "postpivot",
                                            "mainscale",
                                            "postscale",
                                            "tempscale",
                                            "drawscale",
                                            "drawscale3d",
                                            "oldlocation",
                                            "collocation",
                                            "brush",
                                            "name",
                                            "level",
                                            "xlevel",
                                            "region",
                                            "touching",
                                            "bselected",
                                            "physicsvolume",
                                            "nextphysicsvolume",
                                            "blightchanged",
                                            "lastrendertime",
                                            "staticmeshinstance"};
    return keys.contains(key);
}

bool isClassName(const std::string& text) {
    return !text.empty() && std::ranges::all_of(text, [](char letter) {
        return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') || letter == '_' || letter == '.';
    });
}

/// The quoted names of the first few volumes that pass the test. Empty if none does.
template <class Test>
std::string namesWhere(std::span<const Volume* const> volumes, const Test& test) {
    constexpr int maxNames = 5;
    std::string names;
    int count = 0;
    for (const Volume* volume : volumes) {
        if (volume->physics && test(*volume) && ++count <= maxNames) {
            names.append(count > 1 ? ", " : "").append(quotedOnOneLine(volume->name));
        }
    }
    return count > maxNames ? names + " (+" + std::to_string(count - maxNames) + ')' : names;
}

} // namespace

bool isKnownPhysicsClass(std::string_view className) {
    return equalsIgnoreCase(className, "PhysicsVolume") || equalsIgnoreCase(className, "WaterVolume") ||
           equalsIgnoreCase(className, "LavaVolume");
}

std::string exportedClassOf(const Volume& volume) {
    const std::string& own = volume.unrealClass;
    const bool lacksPhysics = equalsIgnoreCase(own, "Volume") || equalsIgnoreCase(own, "BlockingVolume");
    if (isClassName(own) && !(volume.physics ? lacksPhysics : isKnownPhysicsClass(own))) {
        return own;
    }
    if (!volume.physics) {
        return "Volume";
    }
    if (volume.water) {
        return "WaterVolume";
    }
    return volume.damagePerSecond > 0 && volume.clearsPickups ? "LavaVolume" : "PhysicsVolume";
}

std::string exportedClassOf(const Solid& solid) {
    return isClassName(solid.unrealClass) && solid.unrealClass.ends_with("Volume") ? solid.unrealClass
                                                                                   : "BlockingVolume";
}

std::string linesWithout(std::span<const std::string_view> lines, const std::set<std::string>& keys) {
    std::string kept;
    int depth = 0;
    for (const std::string_view line : lines) {
        const std::string key = t3dKeyOf(line);
        depth += key == "begin" ? 1 : key == "end" ? -1 : 0;
        if (!line.empty() && (depth > 0 || !(keys.contains(key) || isTransformOrDerived(key)))) {
            kept.append(kept.empty() ? "" : "\n").append(line);
        }
    }
    return kept;
}

std::vector<Message> physicsDifferences(std::span<const Volume* const> volumes, const DefaultVolume& defaults) {
    std::vector<Message> notes;
    const auto note = [&](Text sentence, const auto& test) {
        if (const std::string names = namesWhere(volumes, test); !names.empty()) {
            notes.push_back(say(sentence, names));
        }
    };
    note(TY_TEXT("T3d", "A current carries a body at its full speed here. In UT2004 it carries a walker or a swimmer "
                        "at 25 times the frame time of that, which is 0.42 at 60 frames a second: %1."),
         [](const Volume& volume) { return volume.current != Vec3(0); });
    note(TY_TEXT("T3d", "A swimmer feels all of the fluid friction here, and half of it in UT2004: %1."),
         [&](const Volume& volume) { return volume.water && physicsOf(volume, defaults).fluidFriction > 0; });
    note(TY_TEXT("T3d", "UT2004 cuts damage to a whole number, so less than 1 does nothing there: %1."),
         [](const Volume& volume) { return volume.damagePerSecond != std::trunc(volume.damagePerSecond); });
    return notes;
}

} // namespace tiltyard::exchange
