#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ResolvedVolumes.h"
#include "core/exchange/t3d/Brush.h"
#include "core/exchange/t3d/T3dText.h"

#include <QByteArray>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

/// Such as `Vertex   +00320.000000,-00016.000000,+00000.000000`.
std::string polygonLine(const char* word, const Vec3& vector) {
    std::string line = std::string("             ") + word;
    line.resize(22, ' ');
    for (int axis = 0; axis < 3; ++axis) {
        const std::string digits = sixDecimals(std::abs(vector[axis]));
        line += sixDecimals(vector[axis]).starts_with('-') ? '-' : '+';
        line += std::string(12 - std::min<std::size_t>(12, digits.size()), '0') + digits + (axis < 2 ? ',' : '\n');
    }
    return line;
}

/// Rotation and scale are baked into the vertices, which are relative to the volume's position.
std::string brushText(const ResolvedVolume& resolved, const std::string& model, double units) {
    std::string text = "    Begin Brush Name=" + model + "\n       Begin PolyList\n";
    for (std::vector<Vec3>& polygon :
         brushOf(resolved.collisionShape, {Vec3(0), solids::restTransformOf(*resolved.volume).rotation})) {
        std::ranges::reverse(polygon);
        std::ranges::for_each(polygon, [&](Vec3& corner) { corner = swapYZ(corner) * units; });
        const Vec3 along = glm::normalize(polygon[1] - polygon[0]);
        const Vec3 normal = glm::normalize(glm::cross(along, polygon[2] - polygon[0]));
        text += "          Begin Polygon\n" + polygonLine("Origin", polygon[0]) + polygonLine("Normal", normal) +
                polygonLine("TextureU", along) + polygonLine("TextureV", glm::cross(normal, along));
        for (const Vec3& corner : polygon) {
            text += polygonLine("Vertex", corner);
        }
        text += "          End Polygon\n";
    }
    return text + "       End PolyList\n    End Brush\n    Brush=Model'myLevel." + model + "'\n";
}

const char* volumeClassOf(const Volume& volume) {
    if (!volume.physics) {
        return "Volume";
    }
    if (volume.water) {
        return "WaterVolume";
    }
    return volume.damagePerSecond > 0 && volume.clearsPickups ? "LavaVolume" : "PhysicsVolume";
}

/// Every property is written, so that none depends on a class's default.
std::string propertiesText(const ResolvedVolume& resolved, double units) {
    const Volume& volume = *resolved.volume;
    std::string text;
    const auto add = [&](const char* key, const std::string& value) { text += "    " + (key + ('=' + value)) + '\n'; };
    const auto flag = [](bool value) { return value ? "True" : "False"; };
    if (volume.physics) {
        add("Priority", std::to_string(resolved.priority));
        add("bWaterVolume", flag(volume.water));
        add("Gravity", unrealVectorText(swapYZ(resolved.physics.gravity) * units));
        add("GroundFriction", sixDecimals(resolved.physics.groundFriction));
        add("FluidFriction", sixDecimals(resolved.physics.fluidFriction));
        add("TerminalVelocity", sixDecimals(resolved.physics.terminalVelocity * units));
        add("ZoneVelocity", unrealVectorText(swapYZ(volume.current) * units));
        add("bPainCausing", flag(volume.damagePerSecond != 0));
        add("DamagePerSec", sixDecimals(volume.damagePerSecond));
        add("bNoInventory", flag(volume.clearsPickups));
        add("bMoveProjectiles", flag(volume.movesProjectiles));
    }
    add("LocationName", quotedOnOneLine(resolved.location.empty() ? "unspecified" : resolved.location));
    add("LocationPriority", std::to_string(resolved.locationPriority));
    add("Location", unrealVectorText(swapYZ(volume.position) * units));
    return text;
}

void addT3dLossNotes(const Volume& volume, std::vector<Message>& notes) {
    if (std::holds_alternative<SphereShape>(volume.shape) || std::holds_alternative<CylinderShape>(volume.shape)) {
        notes.push_back(say(TY_TEXT("Export", "Volume \"%1\" is round, and its brush has flat faces just inside it."),
                            volume.name));
    }
    if (!volume.mover.empty()) {
        notes.push_back(
            say(TY_TEXT("Export", "Volume \"%1\" is exported where it was placed, without its mover."), volume.name));
    }
}

Export exportT3d(const Project& project, const ModelSet& models) {
    Export result;
    const double units = project.settings.unreal2UnitsPerMetre;
    const NameMap names = identifiersFor(namesOf(project.volumes));
    noteNumberedNames(names, result.notes);
    std::string text = "Begin Map\n";
    for (const ResolvedVolume& resolved : resolveVolumes(project, models, result.notes)) {
        const Volume& volume = *resolved.volume;
        const std::string& name = names.at(volume.name);
        text += std::string("Begin Actor Class=") + volumeClassOf(volume) + " Name=" + name + '\n';
        if (name != volume.name) {
            text.append("    ").append(t3dNameComment);
            text += QByteArray::fromStdString(volume.name).toPercentEncoding().toStdString() + '\n';
        }
        text += propertiesText(resolved, units) + brushText(resolved, name + "_Model", units) + "End Actor\n";
        addT3dLossNotes(volume, result.notes);
    }
    result.files.push_back({"volumes.t3d", unreal2TextFile(text + "End Map\n")});
    result.notes.push_back(
        say(TY_TEXT("Export", "Solids, fluid surfaces and sounds are left out, and so is the default volume, "
                              "of which a map has its own. Ours has a gravity of %1."),
            unrealVectorText(swapYZ(project.defaultVolume.gravity) * units)));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::T3d>() {
    return {TY_TEXT("Export", "The volumes with their priorities, to paste into UnrealEd."), volumeKeys(), exportT3d};
}

} // namespace tiltyard::exchange
