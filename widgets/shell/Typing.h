#pragma once

class QWidget;

namespace tiltyard::shell {

bool isTextInput(const QWidget* widget);

/// Makes the focused field commit its pending text, as losing the focus would.
void commitTyping();

} // namespace tiltyard::shell
