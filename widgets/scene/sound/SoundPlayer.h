#pragma once

#include "widgets/devices/AudioOutput.h"
#include "widgets/scene/sound/Synthesis.h"

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include <map>

namespace tiltyard::scene {

struct SoundCue;
struct SceneSnapshot;

/// Plays the sounds of events. It opens the audio device at the first sound, and closes it after a silence.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer();

    /// Plays what has happened since `from`. The designer's own files are looked for from `folder`.
    void play(const SceneSnapshot& snapshot, double from, const QString& folder);

signals:
    /// There is no audio device, or a file cannot be played and the built-in sound is used. Each is said once.
    void failed(const tiltyard::Error& error);

private:
    using SharedSound = std::shared_ptr<const devices::Sound>;

    struct LoadedFile {
        QDateTime modified;
        SharedSound sound; ///< Null if it cannot be read.
    };

    bool openOutput();
    SharedSound fileSound(const QString& path);
    SharedSound builtInSound(const SoundCue& cue);
    SharedSound shareOrReport(Result<devices::Sound> sound);

    std::unique_ptr<devices::AudioOutput> output_;
    bool lacksDevice_ = false;
    QTimer idleTimer_;
    std::map<QString, LoadedFile> files_;
    std::map<std::pair<SoundKind, Surface>, SharedSound> builtIn_;
};

} // namespace tiltyard::scene
