#include "widgets/workspace/Suggestions.h"

#include "core/model/ValueRef.h"
#include "core/sim/WorldDef.h"
#include "widgets/document/Document.h"
#include "widgets/document/PathRemap.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

namespace tiltyard::workspace {

std::optional<Path> suggestedField(Editor& editor) {
    const Event* event = editor.selectedEvent();
    if (event == nullptr || !event->reason.suggestion) {
        return std::nullopt;
    }
    return document::matchFieldByName(event->reason.suggestion->field, editor.preview().worldDef().project(),
                                      editor.document().project());
}

std::optional<Path> applySelectedSuggestion(Editor& editor, const QString& stepName) {
    std::optional<Path> field = suggestedField(editor);
    if (!field) {
        return field;
    }
    const double value = editor.selectedEvent()->reason.suggestion->value;
    editor.selectEvent(nullptr);
    editor.document().edit(stepName, [&](Project& project) {
        const std::optional<ValueRef> found = ValueRef(project).find(*field);
        if (!found) {
            return;
        }
        const ValueRef ref = found->getOrCreate();
        if (ref.kind() == Kind::Integer) {
            ref.integer() = qRound(value);
        } else if (ref.kind() == Kind::Number) {
            ref.number() = value;
        } else if (ref.kind() == Kind::Flag) {
            ref.flag() = value != 0;
        }
    });
    return field;
}

} // namespace tiltyard::workspace
