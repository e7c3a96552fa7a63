#include "widgets/scene/sound/SoundPlayer.h"

#include "core/io/QtText.h"
#include "core/sim/WorldDef.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/sound/SoundCue.h"

#include <QDir>
#include <QFile>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#endif

#include <algorithm>

namespace tiltyard::scene {

void SoundPlayer::play(const SceneSnapshot& snapshot, double from, const QString& folder) {
    const auto first = std::ranges::upper_bound(snapshot.events, from, {}, &Event::t);
    for (auto event = first; event != snapshot.events.end() && event->t <= snapshot.time; ++event) {
        const std::optional<SoundCue> cue = cueFor(*event, snapshot.worldDef.project());
        if (cue && !hasDevice_.has_value()) {
            hasDevice_ = hasAudioDevice();
        }
        if (cue && *hasDevice_) {
            playFile(fileOf(*cue, folder), cue->loudness);
        }
    }
}

QString SoundPlayer::fileOf(const SoundCue& cue, const QString& folder) {
    if (QString own = QDir(folder).filePath(io::toQt(cue.file)); !cue.file.empty() && QFileInfo(own).isFile()) {
        return own;
    }
    if (!builtIn_) {
        builtIn_.emplace();
    }
    QFile file(builtIn_->filePath(
        QStringLiteral("%1-%2.wav").arg(static_cast<int>(cue.kind)).arg(static_cast<int>(cue.surface))));
    if (builtIn_->isValid() && !file.exists() && file.open(QIODevice::WriteOnly)) {
        file.write(waveFile(synthesise(cue.kind, cue.surface)));
    }
    return file.fileName();
}

#ifdef QT_MULTIMEDIA_LIB

bool SoundPlayer::hasAudioDevice() {
    return !QMediaDevices::audioOutputs().isEmpty();
}

void SoundPlayer::playFile(const QString& file, double loudness) {
    constexpr qsizetype maxVoices = 3;
    QList<QSoundEffect*>& voices = voices_[file];
    const auto idle = std::ranges::find(voices, false, &QSoundEffect::isPlaying);
    if (idle == voices.end() && voices.size() == maxVoices) {
        return;
    }
    QSoundEffect* voice = idle != voices.end() ? *idle : voices.emplace_back(new QSoundEffect(&voicesOwner_));
    voice->setSource(QUrl::fromLocalFile(file));
    voice->setVolume(static_cast<float>(loudness));
    voice->play();
}

#else

bool SoundPlayer::hasAudioDevice() {
    return false;
}

void SoundPlayer::playFile(const QString& /*file*/, double /*loudness*/) {}

#endif

} // namespace tiltyard::scene
