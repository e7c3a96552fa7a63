#pragma once

#include "widgets/inspector/InspectedRecords.h"

#include <QPointer>
#include <QWidget>

#include <map>

class QLabel;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace tiltyard::controls {
class EmptyState;
class IconLabel;
} // namespace tiltyard::controls

namespace tiltyard::inspector {

class RecordForm;

/// The fields of what is selected, made from their descriptions. Several things edit together, in the fields that they
/// share. Each control's object name is its path from the record, such as `position.x` or `script[0].attack`.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(document::Document& document, QWidget* parent = nullptr);
    ~Inspector() override;

    /// What a workspace adds: a widget above the fields of one item, and lines under single fields.
    void setExtras(std::function<QWidget*(const Path&)> makeExtra, std::function<QString(const Path&)> remarkOn);

    void refresh();

    /// Scrolls to a field of the selected item and gives it the keyboard.
    void focusField(const Path& field);

private:
    QWidget* makeHeader();
    void showHeader();
    void showForm(const Type* type);
    void showExtra();

    document::Document& document_;
    InspectedRecords inspected_;
    std::function<QWidget*(const Path&)> makeExtra_;
    std::optional<Path> extraFor_;
    QPointer<QWidget> extra_;
    std::map<const Type*, RecordForm*> forms_; ///< Kept, so that a pick costs no more than an edit.
    RecordForm* form_ = nullptr;

    QWidget* header_ = nullptr;
    controls::IconLabel* icon_ = nullptr;
    QLabel* title_ = nullptr;
    QLabel* kind_ = nullptr;
    QToolButton* up_ = nullptr;
    QLabel* remark_ = nullptr;
    QScrollArea* scroll_ = nullptr;
    QVBoxLayout* column_ = nullptr;
    controls::EmptyState* empty_ = nullptr;
};

} // namespace tiltyard::inspector
