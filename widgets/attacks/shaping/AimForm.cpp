#include "widgets/attacks/shaping/AimForm.h"

#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/NumberEdit.h"
#include "widgets/document/Document.h"

#include <QCheckBox>
#include <QFormLayout>

namespace tiltyard::attacks {

AimForm::AimForm(AttacksViewModel& viewModel, QWidget* parent)
    : QWidget(parent), viewModel_(viewModel), form_(new QFormLayout(this)), autoAim_(new QCheckBox(tr("Auto-aim"))) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(3);
    addAngle("pitch", tr("Pitch"), -90, 90, [](Attack& attack) { return &attack.aim.pitch; });
    addAngle("yaw", tr("Yaw"), -90, 90, [](Attack& attack) { return &attack.aim.yaw; });
    autoAim_->setObjectName("attacks.shape.autoAim");
    autoAim_->setToolTip(tr("Each swing adds the pitch that meets its target's height, within the limits below."));
    form_->addRow(autoAim_);
    addAngle("up", tr("Up"), 0, 60, [](Attack& attack) { return attack.autoAim ? &attack.autoAim->up : nullptr; });
    addAngle("down", tr("Down"), 0, 60,
             [](Attack& attack) { return attack.autoAim ? &attack.autoAim->down : nullptr; });
    connect(autoAim_, &QCheckBox::clicked, this, [this](bool on) {
        viewModel_.document().edit(tr("Change auto-aim"), changeOf([on](Attack& attack) {
                                       attack.autoAim = on ? std::optional(AutoAim{}) : std::nullopt;
                                   }));
    });
}

void AimForm::addAngle(const char* name, const QString& label, double min, double max, AngleOf angleOf) {
    auto* field = new controls::NumberEdit;
    field->setObjectName(QLatin1String("attacks.shape.") + QLatin1String(name));
    field->setAccessibleName(label);
    field->setRange({min, max});
    field->setUnit(Unit::Degrees);
    field->setStep(1);
    field->setMaximumWidth(9 * fontMetrics().horizontalAdvance(u'0'));
    form_->addRow(label, field);
    angles_.emplace_back(field, angleOf);
    const auto show = [this, angleOf](double value) {
        if (!drag_.active()) {
            drag_ = viewModel_.document().beginTransaction(tr("Aim swing"));
        }
        drag_.update(changeOf([angleOf, value](Attack& attack) {
            if (double* angle = angleOf(attack)) {
                *angle = value;
            }
        }));
    };
    connect(field, &controls::NumberEdit::dragged, this, show);
    connect(field, &controls::NumberEdit::dragCancelled, this, [this] { drag_.cancel(); });
    connect(field, &controls::NumberEdit::edited, this, [this, show](double value) {
        show(value);
        drag_.commit();
    });
    connect(&viewModel_.document(), &document::Document::transactionCancelled, field,
            &controls::NumberEdit::cancelDrag);
}

document::Change AimForm::changeOf(const std::function<void(Attack&)>& change) const {
    return [change, path = viewModel_.attack() ? viewModel_.movePath() : std::nullopt](Project& project) {
        if (path) {
            change(project.attacks.edit(path->index(1)));
        }
    };
}

void AimForm::refresh() {
    Attack attack = viewModel_.attack() ? *viewModel_.attack() : Attack{};
    autoAim_->setChecked(attack.autoAim.has_value());
    for (const auto& [field, angleOf] : angles_) {
        const double* angle = angleOf(attack);
        field->setEnabled(angle != nullptr);
        field->setValue(angle ? *angle : 0);
    }
}

} // namespace tiltyard::attacks
