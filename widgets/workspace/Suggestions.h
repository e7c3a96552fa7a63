#pragma once

#include "core/model/Path.h"

#include <QString>

#include <optional>

namespace tiltyard::workspace {

class Editor;

/// The document's field that the selected event suggests a value for. The event may come from a generated project, so
/// its item is found by name. Nothing if there is no suggestion or no such item.
std::optional<Path> suggestedField(Editor& editor);

/// Sets that field, as one undo step, and returns it. The event is then no longer selected.
std::optional<Path> applySelectedSuggestion(Editor& editor, const QString& stepName);

} // namespace tiltyard::workspace
