#pragma once

class QWidget;

namespace tiltyard {

bool takesTyping(const QWidget* widget);

/// Has the focused field store what is half typed in it, as leaving it would.
void finishTyping();

} // namespace tiltyard
