#pragma once

#include "core/authoring/level/Footprint.h"
#include "core/model/Path.h"
#include "widgets/document/Transaction.h"

#include <QWidget>

#include <functional>

class QAction;
class QFormLayout;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::level {

/// The height and the corners of a footprint, for the inspector. It hides itself while the item has another shape.
class FootprintForm : public QWidget {
    Q_OBJECT

public:
    FootprintForm(document::Document& document, Path item, QAction* editCorners, QWidget* parent);

private:
    using Edit = std::function<std::optional<authoring::Footprint>(authoring::Footprint, double value)>;

    controls::NumberEdit* makeNumber(const QString& objectName, const QString& name, const Edit& edit);
    void addCornerRow();
    void refresh();

    document::Document& document_;
    Path item_;
    QFormLayout* rows_;
    controls::NumberEdit* height_ = nullptr;
    std::vector<std::pair<controls::NumberEdit*, controls::NumberEdit*>> corners_;
    document::Transaction transaction_;
};

} // namespace tiltyard::level
