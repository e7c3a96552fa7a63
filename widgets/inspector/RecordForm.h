#pragma once

#include "widgets/inspector/FieldEditor.h"

class QCheckBox;
class QLabel;
class QToolButton;

namespace tiltyard::inspector {

/// One field: its label, its editor, the button that resets it and a line for a remark or a problem.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    explicit FieldRow(const FieldBinding& binding);

    FieldEditor& editor() const { return *editor_; }

    /// `records` are those that hold the field.
    void refresh(const std::vector<ConstValueRef>& records);

private:
    QWidget* makeLabel();
    void showRemark();

    FieldEditor* editor_;
    QCheckBox* isSet_ = nullptr;
    QToolButton* reset_ = nullptr;
    QLabel* remark_ = nullptr;
};

/// The fields of a record, under their headings. It shows those that every inspected record has and that apply to it.
class RecordForm : public QWidget {
    Q_OBJECT

public:
    RecordForm(InspectedRecords& inspected, Path path, const Type& type);

    void refresh();

    /// The widget to focus for the value at `relativePath`, a path from the inspected record. Null if it is not shown.
    QWidget* reveal(const Path& relativePath);

private:
    struct Section {
        QToolButton* heading = nullptr; ///< Null for the fields before the first heading.
        std::vector<FieldRow*> rows;
    };

    bool shows(const Field& field, const std::vector<ConstValueRef>& records) const;

    /// A key that a step's actor ignores is shown only while it is set, so that it can be taken out.
    bool isIgnoredAndUnset(const Field& field, const std::vector<ConstValueRef>& steps) const;

    InspectedRecords& inspected_;
    Path path_;
    std::vector<Section> sections_;
};

/// A heading that expands and collapses what is under it.
QToolButton* foldButton(const QString& text, bool open);

} // namespace tiltyard::inspector
