#pragma once

#include "widgets/inspector/InspectedRecords.h"

#include <QWidget>

namespace tiltyard::inspector {

/// Binds an editor to one value in each inspected record.
struct FieldBinding {
    InspectedRecords* inspected = nullptr;
    Path path;                    ///< From the record.
    const Field* field = nullptr; ///< Gives the label, unit, range and reference.
    const Type* type = nullptr;   ///< Of the value as stored, which may be an optional.

    bool optional() const { return type->kind == Kind::Optional; }
    const Type& valueType() const { return optional() ? *type->element : *type; }

    /// Whether it is an optional that no record has set.
    bool isUnset() const;

    FieldBinding member(const Field& child) const { return {inspected, path / child.key, &child, child.type}; }
    FieldBinding element(std::size_t index) const { return {inspected, path / index, field, valueType().element}; }
};

/// Shows and changes one field.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(FieldBinding binding) : binding_(std::move(binding)) {}

    /// Shows the current values. It is called only while every inspected record has the field.
    virtual void refresh() = 0;

    /// What goes under the label's line, at full width. The editor itself goes beside the label.
    virtual QWidget* body() const { return nullptr; }

    /// The widget to focus for a value at or below this one, after opening whatever hides it.
    virtual QWidget* reveal(const Path& /*relativePath*/) { return this; }

    const FieldBinding& binding() const { return binding_; }

protected:
    /// Lays `controls` out in a row and names them for tests and screen readers. The first takes the focus.
    void layOutControls(const QWidgetList& controls);

    void write(const InspectedRecords::Write& change) const { binding_.inspected->write(binding_.path, change); }
    std::vector<ConstValueRef> values() const { return binding_.inspected->effectiveValues(binding_.path); }

private:
    FieldBinding binding_;
};

/// The editor for a field of any kind.
FieldEditor* makeFieldEditor(const FieldBinding& binding);

// One file each.
FieldEditor* makeNumberEditor(const FieldBinding& binding);
FieldEditor* makeChoiceEditor(const FieldBinding& binding);
FieldEditor* makeTextEditor(const FieldBinding& binding);
FieldEditor* makeListEditor(const FieldBinding& binding);
FieldEditor* makeCompoundEditor(const FieldBinding& binding);

/// Takes a widget out of use now and deletes it later, since it may be the sender of the edit that removed it.
void disposeLater(QWidget* widget);

} // namespace tiltyard::inspector
