#include "core/exchange/Export.h"

#include "core/exchange/formats/Formats.h"

#include <algorithm>

namespace tiltyard {

const Exporter& exporterOf(ExportFormat format) {
    static const std::vector<Exporter> exporters{
        {ExportFormat::Json,
         TY_TEXT("Export", "Weapons, resolved attack and guard tables, volumes and flyer types, with a JSON Schema."),
         {"weapons", "stances", "attacks", "guards", "tables", "flyers", "volumes", "defaultVolume", "movers"},
         exportJson},
        {ExportFormat::Csv,
         TY_TEXT("Export", "One file a list, for a spreadsheet. They can be imported again."),
         {},
         exportCsv},
    };
    const auto found = std::ranges::find(exporters, format, &Exporter::format);
    return found == exporters.end() ? exporters[0] : *found;
}

Export makeExport(ExportFormat format, const Project& project, const ModelSet& models) {
    const Exporter& exporter = exporterOf(format);
    Export stopped;
    stopped.errors = errorsIn(project, models);
    std::erase_if(stopped.errors, [&](const Problem& error) {
        const std::string_view key = error.path.key(0);
        return !exporter.holds.empty() && key != "settings" && std::ranges::count(exporter.holds, key) == 0;
    });
    return stopped.errors.empty() ? exporter.make(project, models) : stopped;
}

} // namespace tiltyard
