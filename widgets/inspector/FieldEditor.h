#pragma once

#include "widgets/inspector/Inspected.h"

#include <QWidget>

namespace tiltyard {

/// What an editor is for: one value in each inspected record.
struct FieldLink {
    Inspected* inspected = nullptr;
    Path path;                    ///< From the record.
    const Field* field = nullptr; ///< Gives the label, unit, range and reference.
    const Type* type = nullptr;   ///< Of the value as stored, which may be an optional.

    bool optional() const { return type->kind == Kind::Optional; }
    const Type& valueType() const { return optional() ? *type->element : *type; }

    /// Whether it is an optional that no record has set.
    bool leftOut() const;

    FieldLink member(const Field& inner) const { return {inspected, path / inner.key, &inner, inner.type}; }
    FieldLink element(std::size_t index) const { return {inspected, path / index, field, valueType().element}; }
};

/// Shows and changes one field.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    explicit FieldEditor(FieldLink link) : link_(std::move(link)) {}

    /// Shows the present values. It is called only while every inspected record has the field.
    virtual void refresh() = 0;

    /// What goes under the label's line, at full width. The editor itself goes beside the label.
    virtual QWidget* body() const { return nullptr; }

    /// The widget to focus for a value at or below this one, after opening whatever hides it.
    virtual QWidget* open(const Path& /*inner*/) { return this; }

    const FieldLink& link() const { return link_; }

protected:
    /// Lays `controls` out in a row and names them for tests and screen readers. The first takes the focus.
    void hold(const QWidgetList& controls);

    void write(const Inspected::Write& change) const { link_.inspected->write(link_.path, change); }
    std::vector<View> values() const { return link_.inspected->inEffect(link_.path); }

private:
    FieldLink link_;
};

/// The editor for a field of any kind.
FieldEditor* makeFieldEditor(const FieldLink& link);

// One file each.
FieldEditor* makeNumberEditor(const FieldLink& link);
FieldEditor* makeChoiceEditor(const FieldLink& link);
FieldEditor* makeTextEditor(const FieldLink& link);
FieldEditor* makeListEditor(const FieldLink& link);
FieldEditor* makeCompoundEditor(const FieldLink& link);

/// Takes a widget out of use now and deletes it later, since it may be the sender of the edit that removed it.
void retire(QWidget* widget);

} // namespace tiltyard
