#include "widgets/shell/Typing.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace tiltyard::shell {

bool isTextInput(const QWidget* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr || qobject_cast<const QPlainTextEdit*>(widget) != nullptr;
}

void commitTyping() {
    QWidget* field = QApplication::focusWidget();
    const auto* line = qobject_cast<const QLineEdit*>(field);
    if (field != nullptr && field->testAttribute(Qt::WA_InputMethodEnabled) &&
        (line == nullptr || line->isModified())) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace tiltyard::shell
