#include "core/codec/Csv.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/formats/Formats.h"
#include "core/exchange/resolved/ResolvedVolumes.h"
#include "core/exchange/t3d/BrushText.h"
#include "core/exchange/t3d/UnrealVolumes.h"

#include <QByteArray>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

using T3dProperties = std::vector<std::pair<std::string, std::string>>;

/// Every property that we model is written, so that none depends on a class's default.
T3dProperties modelledPropertiesOf(const ResolvedVolume& resolved, double units) {
    const Volume& volume = *resolved.volume;
    T3dProperties properties;
    const auto add = [&](const char* key, const std::string& value) { properties.emplace_back(key, value); };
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
        // A volume that a trigger switches on has its damage among its other properties.
        if (volume.damagePerSecond != 0 || volume.unrealProperties.find("DamagePerSec=") == std::string::npos) {
            add("DamagePerSec", sixDecimals(volume.damagePerSecond));
        }
        add("bNoInventory", flag(volume.clearsPickups));
        add("bMoveProjectiles", flag(volume.movesProjectiles));
    }
    // The engine passes over only an empty name. Its default, "unspecified", would hide that of another volume.
    add("LocationName", quotedOnOneLine(resolved.location));
    add("LocationPriority", std::to_string(resolved.locationPriority));
    return properties;
}

std::vector<std::string_view> trimmedLinesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(codec::trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

/// Of a volume or a solid.
template <class Item>
std::string t3dActorText(const Item& item, const std::string& name, const solids::CollisionShape& shape,
                         const T3dProperties& modelled, double units) {
    std::string text = "Begin Actor Class=" + exportedClassOf(item) + " Name=" + name + '\n';
    const auto addLine = [&](std::string_view line) { text.append("    ").append(line).append("\n"); };
    if (name != item.name) {
        addLine(std::string(t3dNameComment) + QByteArray::fromStdString(item.name).toPercentEncoding().toStdString());
    }
    std::set<std::string> written;
    for (const auto& [key, value] : modelled) {
        addLine(key + ('=' + value));
        written.insert(t3dKeyOf(key));
    }
    const std::string others = linesWithout(trimmedLinesOf(item.unrealProperties), written);
    std::ranges::for_each(trimmedLinesOf(others), addLine);
    addLine("Location=" + unrealVectorText(swapYZ(item.position) * units));
    return text + brushBlockText(shape, solids::restTransformOf(item).rotation, name + "_Model", units) +
           "    Brush=Model'myLevel." + name + "_Model'\nEnd Actor\n";
}

template <class Item>
void addT3dLossNotes(const Item& volume, std::vector<Message>& notes) {
    if (std::holds_alternative<SphereShape>(volume.shape) || std::holds_alternative<CylinderShape>(volume.shape)) {
        notes.push_back(say(TY_TEXT("Export", "Volume \"%1\" is round, and its brush has flat faces just inside it."),
                            volume.name));
    }
    if (!volume.mover.empty()) {
        notes.push_back(
            say(TY_TEXT("Export", "Volume \"%1\" is exported where it was placed, without its mover."), volume.name));
    }
}

/// The solids that are for collision only, under names that no volume has.
std::string blockingVolumesText(const Project& project, const ModelSet& models, const NameMap& volumeNames,
                                std::vector<Message>& notes) {
    std::vector<std::string> own;
    for (const Solid& solid : project.solids) {
        if (solid.collisionOnly) {
            own.push_back(solid.name);
        }
    }
    std::vector<std::string> taken;
    std::ranges::transform(volumeNames, std::back_inserter(taken), &NameMap::value_type::second);
    const NameMap names = identifiersFor(own, taken);
    noteNumberedNames(names, notes);
    std::string text;
    for (const Solid& solid : project.solids) {
        if (!solid.collisionOnly) {
            continue;
        }
        if (const solids::CollisionShape shape(solid.shape, solid.scale, models); shape.closed()) {
            text += t3dActorText(solid, names.at(solid.name), shape, {}, project.settings.unreal2UnitsPerMetre);
            addT3dLossNotes(solid, notes);
        } else {
            notes.push_back(
                say(TY_TEXT("Export", "Solid \"%1\" is left out, since a blocking volume needs a closed shape."),
                    solid.name));
        }
    }
    return text;
}

Export exportT3d(const ExportSource& source) {
    const Project& project = source.project;
    const ModelSet& models = source.models;
    Export result;
    result.notes.push_back(say(TY_TEXT("Export", "In UnrealEd, use File > Import into the open map. Do not paste: "
                                                 "that moves everything by 32 units on each axis.")));
    const double units = project.settings.unreal2UnitsPerMetre;
    const NameMap names = identifiersFor(namesOf(project.volumes));
    noteNumberedNames(names, result.notes);
    std::string text = "Begin Map\n";
    std::vector<const Volume*> volumes;
    for (const ResolvedVolume& resolved : resolveVolumes(project, models, result.notes)) {
        const Volume& volume = *resolved.volume;
        text += t3dActorText(volume, names.at(volume.name), resolved.collisionShape,
                             modelledPropertiesOf(resolved, units), units);
        addT3dLossNotes(volume, result.notes);
        if (!volume.unrealClass.empty() && exportedClassOf(volume) != volume.unrealClass) {
            result.notes.push_back(say(TY_TEXT("Export", "Volume \"%1\" cannot be a %2 as it is now, so it is a %3."),
                                       volume.name, volume.unrealClass, exportedClassOf(volume)));
        }
        volumes.push_back(&volume);
    }
    text += blockingVolumesText(source.valid, models, names, result.notes);
    result.files.push_back({"volumes.t3d", unreal2TextFile(text + "End Map\n"), true});
    std::ranges::move(physicsDifferences(volumes, project.defaultVolume), std::back_inserter(result.notes));
    result.notes.push_back(
        say(TY_TEXT("Export", "Visible solids, fluid surfaces and sounds are left out, and so is the default volume, "
                              "of which a map has its own. Ours has a gravity of %1."),
            unrealVectorText(swapYZ(project.defaultVolume.gravity) * units)));
    return result;
}

} // namespace

template <>
Exporter exporterFor<ExportFormat::T3d>() {
    return {.summary = TY_TEXT("Export", "The volumes with their priorities, to import into UnrealEd."),
            .make = exportT3d,
            .inputKeys = volumeKeys(),
            .optionalKeys = {"solids"},
            .notedKeys = {"fluidSurfaces", "sounds"},
            .remainingWork = {TY_TEXT("Export", "The map's geometry, player starts and paths.")}};
}

} // namespace tiltyard::exchange
