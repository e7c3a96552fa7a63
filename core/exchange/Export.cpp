#include "core/exchange/Export.h"

#include "core/exchange/formats/Formats.h"

#include <algorithm>

namespace tiltyard {

const Exporter& exporterOf(ExportFormat format) {
    using Keys = std::vector<std::string_view>;
    static const Keys tables{"weapons", "stances", "attacks", "guards", "tables", "flyers"};
    static const Keys volumes{"volumes", "defaultVolume", "movers"};
    static const Keys both = [] {
        Keys keys = tables;
        keys.insert(keys.end(), volumes.begin(), volumes.end());
        return keys;
    }();
    static const std::vector<Exporter> exporters{
        {ExportFormat::Json,
         TY_TEXT("Export", "Weapons, resolved attack and guard tables, volumes and flyer types, with a JSON Schema."),
         both, exportJson},
        {ExportFormat::Csv,
         TY_TEXT("Export", "One file a list, for a spreadsheet. They can be imported again."),
         {},
         exportCsv},
        {ExportFormat::Unreal,
         TY_TEXT("Export", "Data tables for Unreal Engine 4 and 5, with the C++ header of their rows."), tables,
         exportUnreal},
        {ExportFormat::UnrealScript, TY_TEXT("Export", "A UT2004 class with the tables as its default properties."),
         tables, exportUnrealScript},
        {ExportFormat::Godot,
         TY_TEXT("Export", "Typed resources with their scripts, and the volumes as a scene of areas."), both,
         exportGodot},
        {ExportFormat::Gltf,
         TY_TEXT("Export", "Each weapon as a model with a node for every bone."),
         {"weapons"},
         exportGltf},
        {ExportFormat::Psk, TY_TEXT("Export", "Each weapon as a skeletal mesh for UnrealEd."), {"weapons"}, exportPsk},
        {ExportFormat::T3d, TY_TEXT("Export", "The volumes with their priorities, to paste into UnrealEd."), volumes,
         exportT3d},
        {ExportFormat::ZScript,
         TY_TEXT("Export", "Flyer types as actors for GZDoom with the KAI library."),
         {"flyers"},
         exportZScript},
        {ExportFormat::Bundle,
         TY_TEXT("Export", "The whole project as one file for the runtime library."),
         {},
         exportBundle},
    };
    return *std::ranges::find(exporters, format, &Exporter::format);
}

Export makeExport(ExportFormat format, const Project& project, const ModelSet& models) {
    const Exporter& exporter = exporterOf(format);
    Export stopped;
    stopped.errors = errorsIn(project, models);
    std::erase_if(stopped.errors, [&](const Problem& error) {
        const std::string_view key = error.path.key(0);
        return !exporter.holds.empty() && key != "settings" && std::ranges::count(exporter.holds, key) == 0;
    });
    if (!stopped.errors.empty()) {
        return stopped;
    }
    Export made = exporter.make(project, models);
    return made.errors.empty() ? made : Export{.errors = std::move(made.errors)};
}

} // namespace tiltyard
