#include "core/exchange/NameIndex.h"

#include "core/io/QtText.h"

namespace tiltyard::exchange {

NameIndex::NameIndex(const ConstValueRef& list) {
    for (std::size_t i = 0; i < list.count(); ++i) {
        const std::string_view name = list.at(i).name();
        exact_.emplace(name, i);
        if (const auto [entry, first] = loose_.emplace(foldedName(name), i); !first) {
            entry->second.reset();
        }
    }
}

std::optional<std::size_t> NameIndex::findExactly(const std::string& name) const {
    const auto found = exact_.find(name);
    return found == exact_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::size_t> NameIndex::find(const std::string& name) const {
    if (const auto exact = findExactly(name)) {
        return exact;
    }
    const auto found = loose_.find(foldedName(name));
    return found == loose_.end() ? std::nullopt : found->second;
}

const NameIndex& NameIndexes::of(const Path& list) {
    const auto [entry, first] = cache_.try_emplace(list);
    if (const auto items = first ? project_.find(list) : std::nullopt) {
        entry->second = NameIndex(*items);
    }
    return entry->second;
}

std::string foldedName(std::string_view name) {
    return io::toStd(io::toQt(name).trimmed().normalized(QString::NormalizationForm_C).toCaseFolded());
}

} // namespace tiltyard::exchange
