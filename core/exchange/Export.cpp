#include "core/exchange/Export.h"

#include "core/exchange/formats/Formats.h"

#include <algorithm>

namespace tiltyard {
namespace {

template <std::size_t... formats>
auto exportersOf(std::index_sequence<formats...>) {
    return std::array{exporterFor<static_cast<ExportFormat>(formats)>()...};
}

} // namespace

const Exporter& exporterOf(ExportFormat format) {
    static const auto exporters = exportersOf(std::make_index_sequence<exportFormats.size()>());
    return exporters.at(static_cast<std::size_t>(format));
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
