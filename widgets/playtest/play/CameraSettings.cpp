#include "widgets/playtest/play/CameraSettings.h"

#include <QSettings>

namespace tiltyard::playtest {

const std::array<CameraSettings::Number, 4> CameraSettings::numbers{{
    {"distance", &CameraSettings::distance, minDistance, maxDistance},
    {"height", &CameraSettings::height, 0.4, 1.6},
    {"offset", &CameraSettings::offset, 0, 2},
    {"fieldOfView", &CameraSettings::fieldOfView, 30, 90},
}};

CameraSettings CameraSettings::load() {
    QSettings stored;
    stored.beginGroup("playCamera");
    CameraSettings settings;
    for (const Number& number : numbers) {
        bool isNumber = false;
        const double value = stored.value(number.key).toDouble(&isNumber);
        if (isNumber && value >= number.min && value <= number.max) {
            settings.*number.member = value;
        }
    }
    settings.leftShoulder = stored.value("leftShoulder", settings.leftShoulder).toBool();
    settings.seeThrough = stored.value("seeThrough", settings.seeThrough).toBool();
    return settings;
}

void CameraSettings::save() const {
    QSettings stored;
    stored.beginGroup("playCamera");
    for (const Number& number : numbers) {
        stored.setValue(number.key, this->*number.member);
    }
    stored.setValue("leftShoulder", leftShoulder);
    stored.setValue("seeThrough", seeThrough);
}

} // namespace tiltyard::playtest
