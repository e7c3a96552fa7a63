#include "widgets/workspace/Suggestions.h"

#include "core/model/Slot.h"
#include "core/sim/Stage.h"
#include "widgets/document/Document.h"
#include "widgets/document/Following.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard {

std::optional<Path> suggestedField(Editor& editor) {
    const Event* event = editor.selectedEvent();
    if (event == nullptr || !event->reason.suggestion) {
        return std::nullopt;
    }
    return namesakeOf(event->reason.suggestion->field, editor.preview().stage().project(), editor.document().project());
}

std::optional<Path> takeSuggestion(Editor& editor, const QString& stepName) {
    std::optional<Path> field = suggestedField(editor);
    if (!field) {
        return field;
    }
    const double value = editor.selectedEvent()->reason.suggestion->value;
    editor.selectEvent(nullptr);
    editor.document().edit(stepName, [&](Project& project) {
        const std::optional<Slot> found = Slot(project).find(*field);
        if (!found) {
            return;
        }
        const Slot slot = found->present();
        if (slot.kind() == Kind::Integer) {
            slot.integer() = qRound(value);
        } else if (slot.kind() == Kind::Number) {
            slot.number() = value;
        } else if (slot.kind() == Kind::Flag) {
            slot.flag() = value != 0;
        }
    });
    return field;
}

} // namespace tiltyard
