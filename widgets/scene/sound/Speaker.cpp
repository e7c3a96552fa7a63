#include "widgets/scene/sound/Speaker.h"

#include "core/io/QtText.h"
#include "core/sim/Stage.h"
#include "widgets/scene/Moment.h"
#include "widgets/scene/sound/SoundCue.h"

#include <QDir>
#include <QFile>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#endif

#include <algorithm>

namespace tiltyard {

void Speaker::play(const Moment& moment, double from, const QString& folder) {
    const auto first = std::ranges::upper_bound(moment.events, from, {}, &Event::t);
    for (auto event = first; event != moment.events.end() && event->t <= moment.time; ++event) {
        const std::optional<SoundCue> cue = cueFor(*event, moment.stage.project());
        if (cue && !hasDevice_.has_value()) {
            hasDevice_ = findsDevice();
        }
        if (cue && *hasDevice_) {
            playFile(fileOf(*cue, folder), cue->loudness);
        }
    }
}

QString Speaker::fileOf(const SoundCue& cue, const QString& folder) {
    if (QString own = QDir(folder).filePath(toQt(cue.file)); !cue.file.empty() && QFileInfo(own).isFile()) {
        return own;
    }
    if (!builtIn_) {
        builtIn_.emplace();
    }
    QFile file(builtIn_->filePath(
        QStringLiteral("%1-%2.wav").arg(static_cast<int>(cue.noise)).arg(static_cast<int>(cue.surface))));
    if (builtIn_->isValid() && !file.exists() && file.open(QIODevice::WriteOnly)) {
        file.write(waveFile(synthesise(cue.noise, cue.surface)));
    }
    return file.fileName();
}

#ifdef QT_MULTIMEDIA_LIB

bool Speaker::findsDevice() {
    return !QMediaDevices::audioOutputs().isEmpty();
}

void Speaker::playFile(const QString& file, double loudness) {
    constexpr qsizetype mostAtOnce = 3;
    QList<QSoundEffect*>& voices = voices_[file];
    const auto idle = std::ranges::find(voices, false, &QSoundEffect::isPlaying);
    if (idle == voices.end() && voices.size() == mostAtOnce) {
        return;
    }
    QSoundEffect* voice = idle != voices.end() ? *idle : voices.emplace_back(new QSoundEffect(&voicesOwner_));
    voice->setSource(QUrl::fromLocalFile(file));
    voice->setVolume(static_cast<float>(loudness));
    voice->play();
}

#else

bool Speaker::findsDevice() {
    return false;
}

void Speaker::playFile(const QString& /*file*/, double /*loudness*/) {}

#endif

} // namespace tiltyard
