#include "widgets/scene/sound/SoundPlayer.h"

#include "core/io/ProjectFile.h"
#include "core/sim/WorldDef.h"
#include "widgets/scene/SceneSnapshot.h"
#include "widgets/scene/sound/SoundCue.h"

#include <QFileInfo>

#include <algorithm>

namespace tiltyard::scene {

SoundPlayer::SoundPlayer() {
    idleTimer_.setInterval(10000);
    connect(&idleTimer_, &QTimer::timeout, this, [this] {
        if (output_->silent()) {
            idleTimer_.stop();
            output_.reset();
        }
    });
}

void SoundPlayer::play(const SceneSnapshot& snapshot, double from, const QString& folder) {
    const auto first = std::ranges::upper_bound(snapshot.events, from, {}, &Event::t);
    for (auto event = first; event != snapshot.events.end() && event->t <= snapshot.time; ++event) {
        const std::optional<SoundCue> cue = cueFor(*event, snapshot.worldDef.project());
        if (!cue || !openOutput()) {
            continue;
        }
        const SharedSound own = cue->file.empty() ? nullptr : fileSound(io::pathOnDisk(cue->file, folder));
        if (const SharedSound sound = own ? own : builtInSound(*cue)) {
            output_->play(sound, std::min(cue->loudness, 1.0));
        }
        idleTimer_.start();
    }
}

bool SoundPlayer::openOutput() {
    if (!output_ && !lacksDevice_) {
        if (auto opened = devices::AudioOutput::open()) {
            output_ = std::move(*opened);
        } else {
            lacksDevice_ = true;
            emit failed(opened.error());
        }
    }
    return output_ != nullptr;
}

SoundPlayer::SharedSound SoundPlayer::fileSound(const QString& path) {
    const QDateTime modified = QFileInfo(path).lastModified();
    const auto [file, added] = files_.try_emplace(path);
    if (added || file->second.modified != modified) {
        file->second = {modified, shareOrReport(devices::readSoundFile(path))};
    }
    return file->second.sound;
}

SoundPlayer::SharedSound SoundPlayer::builtInSound(const SoundCue& cue) {
    const auto [sound, added] = builtIn_.try_emplace({cue.kind, cue.surface});
    if (added) {
        sound->second = shareOrReport(devices::convertSound(synthesise(cue.kind, cue.surface), 1, soundSampleRate));
    }
    return sound->second;
}

SoundPlayer::SharedSound SoundPlayer::shareOrReport(Result<devices::Sound> sound) {
    if (!sound) {
        emit failed(sound.error());
        return nullptr;
    }
    return std::make_shared<const devices::Sound>(std::move(*sound));
}

} // namespace tiltyard::scene
