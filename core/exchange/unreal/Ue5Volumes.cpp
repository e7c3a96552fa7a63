#include "core/exchange/unreal/Ue5Volumes.h"

#include "core/codec/Csv.h"
#include "core/exchange/Identifiers.h"
#include "core/exchange/UnrealSpace.h"
#include "core/exchange/resolved/GameColumns.h"
#include "core/exchange/t3d/BrushText.h"
#include "core/exchange/unreal/UnrealHeaders.h"

namespace tiltyard::exchange {
namespace {

std::string ue5Actor(const ResolvedVolume& resolved, const std::string& name) {
    const Volume& volume = *resolved.volume;
    const bool hurts = volume.physics && volume.damagePerSecond != 0;
    const std::string type = hurts ? "PainCausingVolume" : volume.physics ? "PhysicsVolume" : "TriggerVolume";
    const std::string brush = "Brush=Model'\"" + name + "_Model\"'";
    std::vector<std::string> lines{
        "Begin Object Class=/Script/Engine.BrushComponent Name=\"BrushComponent0\"",
        "End Object",
        "Begin Object Name=\"BrushComponent0\"",
        "   " + brush,
        "   RelativeLocation=" + unrealVectorText(swapYZ(volume.position) * centimetresPerMetre),
        "End Object",
        std::string(codec::trimmed(brushBlockText(resolved.collisionShape, solids::restTransformOf(volume).rotation,
                                                  name + "_Model", centimetresPerMetre))),
        brush,
        "BrushComponent=BrushComponent0",
        "RootComponent=BrushComponent0",
        "ActorLabel=" + quotedOnOneLine(volume.name),
        "Tags(0)=\"" + name + '"'};
    if (volume.physics) {
        // Character movement applies half of a volume's fluid friction.
        lines.insert(lines.end(),
                     {"Priority=" + std::to_string(resolved.priority),
                      std::string("bWaterVolume=") + (volume.water ? "True" : "False"),
                      "FluidFriction=" + sixDecimals(2 * resolved.physics.fluidFriction),
                      "TerminalVelocity=" + sixDecimals(resolved.physics.terminalVelocity * centimetresPerMetre)});
    }
    if (hurts) {
        lines.push_back("DamagePerSec=" + sixDecimals(volume.damagePerSecond));
    }
    std::string text = "      Begin Actor Class=/Script/Engine." + type + " Name=" + name + '\n';
    for (const std::string& line : lines) {
        text += "         " + line + '\n';
    }
    return text + "      End Actor\n";
}

} // namespace

std::vector<GameTable> volumeTables(const Project& project, std::span<const ResolvedVolume> volumes) {
    const RowLayout layout{{"shape", "scale", "hidden", "locked", "unrealClass", "unrealProperties"}};
    GameTable table = emptyTable("volumes", "Volume", "A volume's values. Its actor has the row's name as its tag.",
                                 layout.columnsOf(Volume::type(), ReferenceKind::Volume));
    for (GameColumn& column : table.column.members) {
        column.help = Volume::type().find(column.key)->help.source; // None of them is left out.
    }
    for (const ResolvedVolume& resolved : volumes) {
        const Volume volume = withResolvedValues(resolved);
        layout.addRow(table, volume.name, {}, ConstValueRef(volume));
    }
    GameTable fallback = emptyTable("defaultVolume", "DefaultVolume", "The physics outside every volume.",
                                    layout.columnsOf(DefaultVolume::type()));
    layout.addRow(fallback, "DefaultVolume", {}, ConstValueRef(project.defaultVolume));
    return {std::move(table), std::move(fallback)};
}

std::string ue5VolumeActors(const Project& project, std::span<const ResolvedVolume> volumes,
                            std::vector<Message>& notes) {
    const NameMap names = identifiersFor(namesOf(project.volumes));
    std::string text = "Begin Map\n   Begin Level\n";
    for (const ResolvedVolume& resolved : volumes) {
        const Volume& volume = *resolved.volume;
        text += ue5Actor(resolved, names.at(volume.name));
        if (std::holds_alternative<SphereShape>(volume.shape) || std::holds_alternative<CylinderShape>(volume.shape)) {
            notes.push_back(
                say(TY_TEXT("Export", "Volume \"%1\" is round, and its brush has flat faces just inside it."),
                    volume.name));
        }
        if (!volume.mover.empty()) {
            notes.push_back(say(TY_TEXT("Export", "Volume \"%1\" is exported where it was placed, without its mover."),
                                volume.name));
        }
    }
    notes.push_back(say(TY_TEXT("Export", "An Unreal volume has no gravity, current, ground friction or location name. "
                                          "Those are in the Volumes table, for the game to apply.")));
    return text + "   End Level\nEnd Map\n";
}

} // namespace tiltyard::exchange
