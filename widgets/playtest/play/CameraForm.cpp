#include "widgets/playtest/play/CameraForm.h"

#include "widgets/controls/Buttons.h"
#include "widgets/controls/NumberEdit.h"

#include <QCheckBox>
#include <QGridLayout>

namespace tiltyard::playtest {

CameraForm::CameraForm(QWidget* parent)
    : QWidget(parent), leftShoulder_(new QCheckBox(tr("Look over the left shoulder"))),
      seeThrough_(new QCheckBox(tr("See through the fighter while it hides an opponent"))) {
    struct Row {
        QString label;
        QString help;
        QString suffix;
        double step;
    };
    const QString times(QChar(0xd7));
    const std::array<Row, std::tuple_size_v<decltype(CameraSettings::numbers)>> rows{{
        {tr("Distance"), tr("Times the character's height. The wheel changes it in play."), times, 0.1},
        {tr("Height"), tr("Times the character's height."), times, 0.05},
        {tr("Shoulder offset"), tr("At 1, an opponent in reach shows beside the fighter. 0 is straight behind."), times,
         0.1},
        {tr("Field of view"), tr("From the top of the view to the bottom."), QChar(0xb0), 1},
    }};
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const CameraSettings::Number& number = CameraSettings::numbers[i];
        auto* edit = numbers_.emplace_back(new controls::NumberEdit);
        edit->setObjectName(QLatin1String(number.key));
        edit->setAccessibleName(rows[i].label);
        edit->setRange({number.min, number.max});
        edit->setSuffix(rows[i].suffix);
        edit->setStep(rows[i].step);
        edit->setFixedWidth(100);
        const int row = static_cast<int>(i);
        grid->addWidget(controls::plainLabel(rows[i].label), row, 0);
        grid->addWidget(edit, row, 1);
        grid->addWidget(controls::plainLabel(rows[i].help, controls::WidgetStyle::Muted), row, 2);
    }
    leftShoulder_->setObjectName("leftShoulder");
    grid->addWidget(leftShoulder_, grid->rowCount(), 0, 1, 3);
    grid->addWidget(seeThrough_, grid->rowCount(), 0, 1, 3);
    grid->setRowStretch(grid->rowCount(), 1);
    grid->setColumnStretch(2, 1);
}

CameraSettings CameraForm::settings() const {
    CameraSettings settings{.leftShoulder = leftShoulder_->isChecked(), .seeThrough = seeThrough_->isChecked()};
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        settings.*CameraSettings::numbers[i].member = numbers_[i]->value();
    }
    return settings;
}

void CameraForm::setSettings(const CameraSettings& settings) {
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        numbers_[i]->setValue(settings.*CameraSettings::numbers[i].member);
    }
    leftShoulder_->setChecked(settings.leftShoulder);
    seeThrough_->setChecked(settings.seeThrough);
}

} // namespace tiltyard::playtest
