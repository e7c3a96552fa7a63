#pragma once

#include "widgets/document/Transaction.h"

#include <QWidget>

#include <functional>
#include <vector>

class QCheckBox;
class QFormLayout;

namespace tiltyard::inline model {
struct Attack;
} // namespace tiltyard::inline model

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::attacks {

class AttacksViewModel;

/// The previewed attack's aim and the limits of its auto-aim.
class AimForm : public QWidget {
    Q_OBJECT

public:
    explicit AimForm(AttacksViewModel& viewModel, QWidget* parent = nullptr);

    void refresh();

private:
    /// Null where the attack has no such angle.
    using AngleOf = double* (*)(Attack&);

    void addAngle(const char* name, const QString& label, double min, double max, AngleOf angleOf);
    document::Change changeOf(const std::function<void(Attack&)>& change) const;

    AttacksViewModel& viewModel_;
    QFormLayout* form_;
    QCheckBox* autoAim_;
    std::vector<std::pair<controls::NumberEdit*, AngleOf>> angles_;
    document::Transaction drag_;
};

} // namespace tiltyard::attacks
