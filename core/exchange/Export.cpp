#include "core/exchange/Export.h"

#include "core/exchange/ExportNotes.h"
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
    Export failure;
    failure.errors = validation::errorsIn(project, models);
    std::erase_if(failure.errors, [&](const Problem& error) {
        const std::string_view key = error.path.key(0);
        const bool isInTest = key == "scenarios" && (error.path.key(2) == "expect" || error.path.key(2) == "blasts");
        return !exporter.inputKeys.empty() && key != "settings" &&
               (isInTest || std::ranges::count(exporter.inputKeys, key) == 0);
    });
    if (!failure.errors.empty()) {
        return failure;
    }
    Export result = exporter.make(project, models);
    if (!exporter.inputKeys.empty()) {
        noteLeftOutKeys(project, joinedKeys({exporter.inputKeys, exporter.notedKeys}), result.notes);
    }
    result.notes = withoutRepeats(std::move(result.notes));
    return result.errors.empty() ? result : Export{.errors = std::move(result.errors)};
}

} // namespace tiltyard::exchange
