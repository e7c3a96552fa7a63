#include "widgets/level/building/FootprintForm.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"
#include "widgets/level/building/Footprint.h"

#include <QFormLayout>
#include <QPushButton>

#include <algorithm>

namespace tiltyard::level {

FootprintForm::FootprintForm(document::Document& document, Path item, QAction* editCorners, QWidget* parent)
    : QWidget(parent), document_(document), item_(std::move(item)), rows_(new QFormLayout(this)) {
    setObjectName(QStringLiteral("footprint"));
    rows_->setContentsMargins(0, 0, 26, 6);
    rows_->setVerticalSpacing(3);
    rows_->addRow(controls::plainLabel(tr("Footprint"), controls::WidgetStyle::Heading),
                  controls::pushButtonFor(editCorners));
    height_ =
        makeNumber(QStringLiteral("footprint.height"), tr("Height"), [](authoring::Footprint footprint, double value) {
            footprint.top = footprint.bottom + value;
            return footprint;
        });
    height_->setRange({0.01, 10000});
    rows_->addRow(controls::plainLabel(tr("Height"), controls::WidgetStyle::Muted), height_);
    connect(&document, &document::Document::changed, this, &FootprintForm::refresh);
    refresh();
}

controls::NumberEdit* FootprintForm::makeNumber(const QString& objectName, const QString& name, const Edit& edit) {
    auto* number = new controls::NumberEdit;
    number->setObjectName(objectName);
    number->setAccessibleName(name);
    number->setUnit(Unit::Metres);
    const auto apply = [this, edit](double value) {
        const std::optional<authoring::Footprint> before = footprintAt(document_.project(), item_);
        if (const std::optional<authoring::Footprint> after = before ? edit(*before, value) : std::nullopt) {
            if (!transaction_.active()) {
                transaction_ = document_.beginTransaction(tr("Change footprint"));
            }
            transaction_.update([&](Project& project) { setFootprint(project, item_, *after); });
        }
    };
    connect(number, &controls::NumberEdit::dragged, this, apply);
    connect(number, &controls::NumberEdit::dragCancelled, this, [this] { transaction_.cancel(); });
    connect(number, &controls::NumberEdit::edited, this, [this, apply](double value) {
        apply(value);
        transaction_.commit();
        refresh();
    });
    return number;
}

void FootprintForm::addCornerRow() {
    const std::size_t corner = corners_.size();
    const QString title = tr("Corner %1").arg(corner + 1);
    auto* row = new QHBoxLayout;
    const auto addAxis = [&](int axis) {
        const QChar letter(u'X' + axis);
        controls::NumberEdit* number = makeNumber(
            QStringLiteral("footprint.corners[%1].%2").arg(corner).arg(letter.toLower()), title + u' ' + letter,
            [corner, axis](authoring::Footprint footprint, double value) -> std::optional<authoring::Footprint> {
                if (corner >= footprint.corners.size()) {
                    return std::nullopt;
                }
                Vec3 to = footprint.corners[corner];
                to[axis] = value;
                return authoring::withCornerMoved(std::move(footprint), corner, to);
            });
        number->setAxis(axis);
        number->setRange({-1e6, 1e6});
        number->setToolTip(tr("From the position. A value that makes the outline cross itself is not taken."));
        row->addWidget(number);
        return number;
    };
    controls::NumberEdit* first = addAxis(0);
    corners_.emplace_back(first, addAxis(2));
    rows_->addRow(controls::plainLabel(title, controls::WidgetStyle::Muted), row);
}

void FootprintForm::refresh() {
    constexpr std::size_t maxRows = 32;
    const std::optional<authoring::Footprint> footprint = footprintAt(document_.project(), item_);
    setVisible(footprint.has_value());
    if (!footprint) {
        return;
    }
    height_->setValue(footprint->top - footprint->bottom);
    while (corners_.size() < std::min(footprint->corners.size(), maxRows)) {
        addCornerRow();
    }
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const bool exists = i < footprint->corners.size();
        rows_->setRowVisible(static_cast<int>(i) + 2, exists);
        if (exists) {
            corners_[i].first->setValue(footprint->corners[i].x);
            corners_[i].second->setValue(footprint->corners[i].z);
        }
    }
}

} // namespace tiltyard::level
