#pragma once

#include "widgets/playtest/play/CameraSettings.h"

#include <QWidget>

#include <vector>

class QCheckBox;

namespace tiltyard::controls {
class NumberEdit;
} // namespace tiltyard::controls

namespace tiltyard::playtest {

/// The fields of the play camera's settings.
class CameraForm : public QWidget {
    Q_OBJECT

public:
    explicit CameraForm(QWidget* parent = nullptr);

    CameraSettings settings() const;
    void setSettings(const CameraSettings& settings);

private:
    std::vector<controls::NumberEdit*> numbers_; ///< In the order of `CameraSettings::numbers`.
    QCheckBox* leftShoulder_;
    QCheckBox* seeThrough_;
};

} // namespace tiltyard::playtest
