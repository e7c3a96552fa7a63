#include "core/exchange/ExportNotes.h"

#include "core/model/ConstValueRef.h"
#include "core/model/Project.h"

#include <algorithm>

namespace tiltyard::exchange {

Message listOf(std::span<const Message> parts) {
    const std::size_t half = parts.size() / 2;
    return half == 0 ? parts.front()
                     : say(TY_TEXT("Export", "%1; %2"), listOf(parts.first(half)), listOf(parts.subspan(half)));
}

void noteLeftOutKeys(const Project& project, std::span<const std::string_view> exportedKeys,
                     std::vector<Message>& notes) {
    const ConstValueRef root(project);
    std::vector<Message> parts;
    for (const Field& field : Project::type().fields) {
        const ConstValueRef value = root.member(field);
        if (field.key == "note" || field.key == "settings" || field.key == "exports" ||
            std::ranges::count(exportedKeys, field.key) > 0 || value == root.defaultOf(field)) {
            continue;
        }
        parts.push_back(value.kind() == Kind::List
                            ? say(TY_TEXT("Export", "%1 (%2)"), field.label, static_cast<double>(value.count()))
                            : say(field.label));
    }
    if (!parts.empty()) {
        notes.insert(notes.begin(),
                     say(TY_TEXT("Export", "Left out, as this format does not hold them: %1."), listOf(parts)));
    }
}

} // namespace tiltyard::exchange
