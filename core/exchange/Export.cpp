#include "core/exchange/Export.h"

#include "core/exchange/ExportNotes.h"
#include "core/exchange/ValidItems.h"
#include "core/exchange/formats/Formats.h"

#include <algorithm>
#include <set>

namespace tiltyard::exchange {
namespace {

template <std::size_t... formats>
auto exportersOf(std::index_sequence<formats...>) {
    return std::array{exporterFor<static_cast<ExportFormat>(formats)>()...};
}

std::vector<Message> withoutRepeats(std::vector<Message> notes) {
    std::set<std::string> seen;
    std::erase_if(notes, [&](const Message& note) { return !seen.insert(toString(note)).second; });
    return notes;
}

} // namespace

const Exporter& exporterOf(ExportFormat format) {
    static const auto exporters = exportersOf(std::make_index_sequence<exportFormats.size()>());
    return exporters.at(static_cast<std::size_t>(format));
}

Export makeExport(ExportFormat format, const Project& project, const ModelSet& models) {
    const Exporter& exporter = exporterOf(format);
    const std::vector<Problem> errors = validation::errorsIn(project, models);
    Export failure{.errors = errors};
    std::erase_if(failure.errors, [&](const Problem& error) {
        return !exporter.inputKeys.empty() && error.path.key(0) != "settings" &&
               !isExportedUnder(exporter.inputKeys, error.path);
    });
    if (!failure.errors.empty()) {
        return failure;
    }
    ValidItems valid = validItemsOf(project, models, exporter.optionalKeys, errors);
    Export result = exporter.make({project, valid.project, models});
    result.skipped = std::move(valid.skipped);
    if (!exporter.inputKeys.empty()) {
        noteLeftOutKeys(project, joinedKeys({exporter.inputKeys, exporter.optionalKeys, exporter.notedKeys}),
                        result.notes);
    }
    result.notes = withoutRepeats(std::move(result.notes));
    return result.errors.empty() ? result : Export{.errors = std::move(result.errors)};
}

} // namespace tiltyard::exchange
