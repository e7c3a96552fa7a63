#include "widgets/inspector/FieldEditor.h"

#include "core/io/QtText.h"

#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace tiltyard {

bool FieldLink::leftOut() const {
    return optional() &&
           std::ranges::all_of(inspected->stored(path), [](const View& value) { return value.count() == 0; });
}

void FieldEditor::hold(const QWidgetList& controls) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    QWidget* first = controls.front();
    if (first->objectName().isEmpty()) {
        first->setObjectName(toQt(link_.path.text()));
    }
    if (first->accessibleName().isEmpty()) {
        first->setAccessibleName(translated(link_.field->label));
        first->setAccessibleDescription(translated(link_.field->help));
    }
    setFocusProxy(first);
}

FieldEditor* makeFieldEditor(const FieldLink& link) {
    switch (link.valueType().kind) {
    case Kind::Flag:
    case Kind::Choice:
        return makeChoiceEditor(link);
    case Kind::String:
        return makeTextEditor(link);
    case Kind::List:
        return makeListEditor(link);
    case Kind::Record:
    case Kind::OneOf:
        return makeCompoundEditor(link);
    default:
        return makeNumberEditor(link);
    }
}

void retire(QWidget* widget) {
    if (widget == nullptr) {
        return;
    }
    for (QWidget* child : widget->findChildren<QWidget*>()) {
        child->setObjectName({});
        if (auto* line = qobject_cast<QLineEdit*>(child)) {
            line->setModified(false);
        }
    }
    widget->hide();
    widget->deleteLater();
}

} // namespace tiltyard
