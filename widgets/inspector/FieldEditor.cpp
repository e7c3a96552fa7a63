#include "widgets/inspector/FieldEditor.h"

#include "core/io/QtText.h"

#include <QHBoxLayout>
#include <QLineEdit>

#include <algorithm>

namespace tiltyard::inspector {

bool FieldBinding::isUnset() const {
    return optional() && std::ranges::all_of(inspected->storedValues(path),
                                             [](const ConstValueRef& value) { return value.count() == 0; });
}

void FieldEditor::layOutControls(const QWidgetList& controls) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (QWidget* control : controls) {
        row->addWidget(control);
    }
    QWidget* first = controls.front();
    if (first->objectName().isEmpty()) {
        first->setObjectName(io::toQt(binding_.path.text()));
    }
    if (first->accessibleName().isEmpty()) {
        first->setAccessibleName(io::translated(binding_.field->label));
        first->setAccessibleDescription(io::translated(binding_.field->help));
    }
    setFocusProxy(first);
}

FieldEditor* makeFieldEditor(const FieldBinding& binding) {
    switch (binding.valueType().kind) {
    case Kind::Flag:
    case Kind::Choice:
        return makeChoiceEditor(binding);
    case Kind::String:
        return makeTextEditor(binding);
    case Kind::List:
        return makeListEditor(binding);
    case Kind::Record:
    case Kind::OneOf:
        return makeCompoundEditor(binding);
    default:
        return makeNumberEditor(binding);
    }
}

void disposeLater(QWidget* widget) {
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

} // namespace tiltyard::inspector
